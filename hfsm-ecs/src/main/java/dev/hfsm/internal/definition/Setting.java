package dev.hfsm.internal.definition;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A value that was given, and where. */
public record Setting<T>(T value, Place place) {
  public static <T> Setting<T> java(T value) {
    return new Setting<>(Objects.requireNonNull(value), Place.JAVA);
  }

  /** Returns the value of a setting that may have been left out. */
  public static <T> T or(@Nullable Setting<T> setting, T fallback) {
    return setting == null ? fallback : setting.value;
  }
}
