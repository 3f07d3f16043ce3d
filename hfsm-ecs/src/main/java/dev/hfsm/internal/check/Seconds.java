package dev.hfsm.internal.check;

import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.internal.definition.Fixed;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Setting;
import org.jspecify.annotations.Nullable;

/** Checks a setting that is a length of time. */
final class Seconds {
  private Seconds() {}

  /** Returns the value, or 0 if it was left out or is wrong. */
  static float of(@Nullable Setting<Fixed> setting, String key, CodeChecker code) {
    return setting != null && code.fixed(setting.value(), ValueType.FLOAT) instanceof Float seconds
        ? of(new Setting<>(seconds, setting.place()), key, code.problems())
        : 0;
  }

  static float of(Setting<Float> setting, String key, Problems problems) {
    if (!Float.isFinite(setting.value()) || setting.value() < 0) {
      problems.error(
          setting.place(),
          "'"
              + key
              + "' is "
              + setting.value()
              + ". Give it a finite number of seconds, 0 or more.");
      return 0;
    }
    return Math.abs(setting.value());
  }
}
