package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Hook;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.internal.plan.Overrides;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A world's listeners, sorted by the signals that they override. */
public final class Listeners {
  private final List<Listener> all = new ArrayList<>();

  /** Replaced and never changed, so that a listener may add or remove one while it is called. */
  private final Listener[][] bySignal = new Listener[Signal.values().length][0];

  private final List<Listener> inspectors = new ArrayList<>();
  private boolean needEveryChange;
  private boolean needEveryEntry;

  /**
   * Adds a listener that needs only the changes which {@link Watched} singles out, so that all
   * others may still be taken in batches, unheard.
   */
  public void addInspector(Listener listener) {
    inspectors.add(listener);
    add(listener);
  }

  public void add(Listener listener) {
    all.add(Objects.requireNonNull(listener, "listener"));
    sort();
  }

  public void remove(Listener listener) {
    all.remove(listener);
    inspectors.remove(listener);
    sort();
  }

  Listener[] of(Signal signal) {
    return bySignal[signal.ordinal()];
  }

  boolean hear(Signal signal) {
    return of(signal).length > 0;
  }

  public boolean hear(Hook hook) {
    return hear(Signal.after(hook));
  }

  public boolean needEveryChange() {
    return needEveryChange;
  }

  boolean needEveryEntry() {
    return needEveryEntry;
  }

  private void sort() {
    for (Signal signal : Signal.values()) {
      bySignal[signal.ordinal()] =
          all.stream()
              .filter(listener -> Overrides.has(listener.getClass(), Listener.class, signal.method))
              .toArray(Listener[]::new);
    }
    needEveryChange = isNeeded(Signal.EXITED) || isNeeded(Signal.TRANSITED);
    needEveryEntry = isNeeded(Signal.ENTERED);
  }

  private boolean isNeeded(Signal signal) {
    return Stream.of(of(signal)).anyMatch(listener -> !inspectors.contains(listener));
  }

  /** The methods of a listener. The first follow the hooks, in their order. */
  enum Signal {
    AFTER_INIT(""),
    ENTERED("entered"),
    EXITED("exited"),
    PAUSED("paused"),
    RESUMED("resumed"),
    UPDATED("updated"),
    PHYSICS_UPDATED("physicsUpdated"),
    AFTER_LATE_UPDATE(""),
    INITED("inited"),
    TRANSITED("transited"),
    DELIVERED("delivered"),
    IGNORED("ignored"),
    REFUSED("refused"),
    FAULTED("faulted");

    private static final Signal[] ALL = values();

    private final String method;

    Signal(String method) {
      this.method = method;
    }

    static Signal after(Hook hook) {
      return ALL[hook.ordinal()];
    }
  }
}
