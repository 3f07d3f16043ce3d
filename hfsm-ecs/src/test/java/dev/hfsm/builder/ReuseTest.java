package dev.hfsm.builder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineFile;
import dev.hfsm.StateBuilder;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.IntVar;
import dev.hfsm.chart.State;
import dev.hfsm.chart.StateType;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Subtrees and derived machines. */
class ReuseTest {
  private final List<String> log = new ArrayList<>();
  private final MachineBuilder gunBuilder = new MachineBuilder("gun");
  private final IntVar ammo = gunBuilder.intVar("ammo", 1);
  private final Event pull = gunBuilder.event("pull");
  private final Machine gun = gun();

  private Machine gun() {
    gunBuilder.condition("loaded", agent -> agent.get(ammo) > 0);
    gunBuilder.action("bang", agent -> log.add("bang " + agent.state().path()));
    gunBuilder.state("idle").to("/firing").on(pull).when("loaded()").to("jammed").on(pull);
    gunBuilder.state("firing").onEnter("ammo = ammo - 1", "bang()").to("idle").after(0.25f);
    gunBuilder.state("jammed");
    return gunBuilder.build();
  }

  @Test
  void aSubtreeTwiceOverHasItsOwnVariablesReferencesAndAnswers() {
    MachineBuilder tank = new MachineBuilder("tank");
    StateBuilder guns = tank.state("guns").type(StateType.PARALLEL);
    guns.state("left").subtree(gun);
    guns.state("right").subtree(gun).intVar("ammo", 2);
    Machine machine = tank.build();
    IntVar rightAmmo = machine.intVar("right/ammo");

    Solo solo = new Solo(machine);
    solo.hfsm.raise(solo.entity, pull);
    solo.frames(2);
    assertThat(solo.hfsm.get(solo.entity, rightAmmo)).isEqualTo(1);
    solo.hfsm.raise(solo.entity, pull);
    assertThat(log)
        .containsExactly(
            "bang /guns/left/firing", "bang /guns/right/firing", "bang /guns/right/firing");
    assertThat(solo.hfsm.isIn(solo.entity, "left/jammed")).isTrue();
  }

  @Test
  void theHostKeepsItsOwnNamesBindingsAndTransitions() {
    MachineBuilder host = new MachineBuilder("host").action("bang", agent -> log.add("host"));
    StateBuilder armed = host.state("armed").subtree(gun).onExit("bang()");
    armed.state("firing").to("/idle").on(pull).when("ammo == 0");
    host.state("idle");
    Solo solo = new Solo(host.build());
    solo.hfsm.raise(solo.entity, pull);
    solo.hfsm.raise(solo.entity, pull);
    assertThat(solo.hfsm.path(solo.entity)).isEqualTo("/idle");
    assertThat(log).containsExactly("bang /armed/firing", "host");
  }

  @Test
  void subtreesNestAndSeeNoVariableOfTheirHost() {
    MachineBuilder inner =
        MachineFile.parse("{enter: say(hello), states: {a: {enter: goTo(/b)}, b: }}", "inner.yaml");
    inner.action("say", agent -> log.add(agent.stringArgument(0)), Parameter.STRING);
    MachineBuilder middle = new MachineBuilder("middle");
    middle.state("in").subtree(inner.build());
    middle.state("b");
    MachineBuilder outer = new MachineBuilder("outer");
    outer.stringVar("hello", "wrong");
    outer.state("mid").subtree(middle.build());
    assertThat(new Solo(outer.build()).frames(1)).isEqualTo("/mid/in/b");
    assertThat(log).containsExactly("hello");
  }

  @Test
  void clashesWithTheHostAreErrors() {
    MachineBuilder host = new MachineBuilder("host");
    host.intVar("ammo", 0);
    host.state("a").state("idle");
    host.state("a").subtree(gun).subtree(gun);
    assertThatThrownBy(host::build)
        .hasMessageContainingAll(
            "has a state 'idle'", "already holds the machine 'gun'", "hides that of /");
  }

  @Test
  void aDerivedMachineAddsAndRemovesStatesAndKeepsTheBasesHandles() {
    MachineBuilder rifle = new MachineBuilder("rifle", gun);
    rifle.remove("jammed");
    rifle.state("idle").to("reloading").when("ammo == 0");
    rifle.state("reloading").onExit("ammo = 5").to("idle").after(1);
    rifle.action("bang", agent -> log.add("crack"));

    Machine machine = rifle.build();
    assertThat(machine.state("idle").transitions())
        .extracting(each -> each.target().name())
        .containsExactly("firing", "reloading");
    Solo solo = new Solo(machine);
    solo.hfsm.raise(solo.entity, pull);
    assertThat(solo.frames(2)).isEqualTo("/reloading");
    assertThat(solo.frames(4)).isEqualTo("/idle");
    assertThat(solo.hfsm.get(solo.entity, ammo)).isEqualTo(5);
    assertThat(log).containsExactly("crack");
    assertThat(gun.states()).extracting(State::name).contains("jammed").doesNotContain("reloading");
  }

  @Test
  void removingAStateClearsSettingsButNotExpressions() {
    Machine base =
        MachineFile.parse(
                "{initial: b, states: {a: {blocks: b}, b: , c: {leaveWhen: in(a)}}}", "base.yaml")
            .build();
    assertThat(new Solo(new MachineBuilder("m", base).remove("b").build()).frames(1))
        .isEqualTo("/a");
    assertThatThrownBy(new MachineBuilder("m", base).remove("a").remove("cc")::build)
        .hasMessageContainingAll(
            "there is no state 'a'", "no child to remove named 'cc'. Did you mean 'c'?");
  }
}
