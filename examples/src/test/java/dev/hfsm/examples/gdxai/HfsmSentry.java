package dev.hfsm.examples.gdxai;

import com.artemis.ComponentMapper;
import dev.hfsm.MachineBuilder;
import dev.hfsm.StateBuilder;
import dev.hfsm.chart.Event;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Behavior;
import dev.hfsm.runtime.Machine;

/** A sentry's mind in hfsm-ecs. */
final class HfsmSentry {
  private HfsmSentry() {}

  static Machine machine() {
    MachineBuilder sentry = new MachineBuilder("sentry");
    sentry.floatVar("distance", 40);
    Event noise = sentry.event("noise");

    StateBuilder calm = sentry.state("calm");
    calm.to("chase").when("distance < 10");
    calm.to("search").on(noise);
    calm.state("patrol").to("rest").after(3);
    calm.state("rest").to("patrol").after(1);

    sentry.state("search").to("calm").after(2);
    sentry.state("chase").behavior(Shout.class).to("search").when("distance > 15");
    return sentry.build();
  }

  public static final class Shout implements Behavior {
    private ComponentMapper<Sentry> sentries;

    @Override
    public void enter(Agent agent) {
      sentries.get(agent.entity()).shouts++;
    }
  }
}
