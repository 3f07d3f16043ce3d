package dev.hfsm.examples.crowd;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.chart.Trigger;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;

/** Tells each guard's machine about the intruder, and lets distant guards think less often. */
@All(Guard.class)
@SuppressWarnings("NullAway.Init") // Artemis injects the fields.
final class SenseSystem extends IteratingSystem {
  private static final float HARMFUL_WITHIN = 8;
  private static final float HARM_PER_SECOND = 900;

  boolean levelOfDetail = true;

  private ComponentMapper<Guard> guards;
  private Intruder intruder;
  private Hfsm hfsm;
  private FloatVar distance;
  private FloatVar health;
  private Trigger noise;
  private Machine machine;
  private boolean blind;

  /** Returns whether the machine, which a person may have edited, lacks a variable to write to. */
  boolean isBlind() {
    return blind;
  }

  @Override
  protected boolean checkProcessing() {
    Machine current = hfsm.machines().get(0);
    if (!current.equals(machine)) {
      machine = current;
      try {
        distance = machine.floatVar("distance");
        health = machine.floatVar("health");
        noise = machine.trigger("noise");
        blind = false;
      } catch (IllegalArgumentException missing) {
        blind = true;
      }
    }
    return !blind;
  }

  @Override
  protected void process(int entity) {
    Guard guard = guards.get(entity);
    float metres = guard.distanceTo(intruder.x, intruder.y);
    hfsm.set(entity, distance, metres);
    if (metres < HARMFUL_WITHIN) {
      float harm = HARM_PER_SECOND * world.getDelta() / (1 + metres * metres);
      hfsm.set(entity, health, Math.max(0, hfsm.get(entity, health) - harm));
    }
    if (intruder.isHeardBy(guard)) {
      hfsm.trigger(entity, noise);
    }
    hfsm.setInterval(entity, !levelOfDetail || metres < 20 ? 1 : metres < 40 ? 3 : 8);
  }
}
