package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.Hook;
import dev.hfsm.runtime.Behavior;

/** What the running callback is, as faults name it. The first are the hooks, in their order. */
public enum Activity {
  INIT("init"),
  ENTER("enter"),
  EXIT("exit"),
  PAUSE("pause"),
  RESUME("resume"),
  UPDATE("update"),
  PHYSICS_UPDATE("physicsUpdate"),
  LATE_UPDATE("lateUpdate"),
  HANDLE("handle"),
  WHEN("when"),
  DO("do"),
  WEIGHT("weight"),
  LEAVE_WHEN("leaveWhen"),
  ANIMATION("animation"),
  OUTCOME("succeedWhen or failWhen"),
  TASK("task"),
  COMPONENTS("components"),
  LISTENER("a listener"),
  DEFERRED_WORK("deferred work");

  private static final Activity[] ALL = values();

  /** For a hook, its key in files and its method in a {@link Behavior}. */
  public final String word;

  Activity(String word) {
    this.word = word;
  }

  public static Activity of(Hook hook) {
    return ALL[hook.ordinal()];
  }

  public static Activity at(int ordinal) {
    return ALL[ordinal];
  }
}
