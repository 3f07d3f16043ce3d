package dev.hfsm.bench.crowd;

import dev.hfsm.bench.world.Simulation;
import java.util.Locale;

/** The ways to run a crowd. Each loads its classes only when asked, so a fork holds just one. */
public enum Contender {
  HFSM,
  GDX_AI,
  HAND_WRITTEN,
  STATELESS4J,
  HFSM_TUNED,
  INPUTS_ONLY;

  /** Finds the contender of a benchmark method, such as {@code gdxAi}. */
  public static Contender named(String method) {
    return valueOf(method.replaceAll("([A-Z])", "_$1").toUpperCase(Locale.ROOT));
  }

  /** Makes a crowd with its inputs. */
  public Simulation simulation(int agents, Load load) {
    if (load == Load.ASLEEP) {
      return sleepers(agents)::process;
    }
    Guards guards = guards(agents);
    Inputs inputs = new Inputs(agents, load);
    return () -> {
      inputs.writeNext(guards);
      guards.process();
    };
  }

  Guards guards(int agents) {
    return switch (this) {
      case HFSM -> new HfsmGuards(agents);
      case GDX_AI -> new GdxAiGuards(agents).populate();
      case HAND_WRITTEN -> new HandWrittenGuards(agents).populate();
      case STATELESS4J -> new Stateless4jGuards(agents).populate();
      case HFSM_TUNED -> new TunedGuards(agents);
      case INPUTS_ONLY -> new InputsOnly(agents);
    };
  }

  Agents sleepers(int agents) {
    return switch (this) {
      case HFSM, HFSM_TUNED -> new HfsmSleepers(agents);
      case GDX_AI -> new GdxAiSleepers().populate(agents);
      case HAND_WRITTEN -> new HandWrittenSleepers().populate(agents);
      case STATELESS4J -> new Stateless4jSleepers().populate(agents);
      case INPUTS_ONLY -> new InputsOnly(agents);
    };
  }
}
