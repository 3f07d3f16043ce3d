package dev.hfsm.runtime.internal;

import dev.hfsm.chart.Hook;
import dev.hfsm.runtime.Listener;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A world's listeners, sorted by the signals that they override. */
public final class Listeners {
  private final List<Listener> all = new ArrayList<>();

  /** Replaced and never changed, so that a listener may add or remove one while it is called. */
  private final Listener[][] bySignal = new Listener[Signal.values().length][0];

  public void add(Listener listener) {
    all.add(Objects.requireNonNull(listener, "listener"));
    sort();
  }

  public void remove(Listener listener) {
    all.remove(listener);
    sort();
  }

  Listener[] of(Signal signal) {
    return bySignal[signal.ordinal()];
  }

  private void sort() {
    for (Signal signal : Signal.values()) {
      bySignal[signal.ordinal()] =
          all.stream()
              .filter(listener -> Overrides.has(listener, Listener.class, signal.method))
              .toArray(Listener[]::new);
    }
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
