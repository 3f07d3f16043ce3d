package dev.hfsm.files;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import dev.hfsm.Conditional;
import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineFile;
import dev.hfsm.StateBuilder;
import dev.hfsm.Vocabulary;
import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.chart.History;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.Priority;
import dev.hfsm.chart.ProcessType;
import dev.hfsm.chart.Resume;
import dev.hfsm.chart.Selection;
import dev.hfsm.chart.StateType;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.runtime.Parameter;
import dev.hfsm.runtime.internal.BoundMachine;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The builder and a file give the same chart. */
class SameChartTest {
  static final class Moving extends Component {}

  static final class Health extends Component {
    public float hp;
  }

  private static final Vocabulary WORDS =
      new Vocabulary()
          .components(Health.class, Moving.class)
          .task("findPath", (agent, ticket) -> {}, Parameter.FLOAT)
          .action("drop", agent -> {}, Parameter.STRING);

  @Test
  void theGuard() {
    MachineBuilder guard = new MachineBuilder("guard");
    guard.comment("Patrols, looks into noises, fights, flees when hurt, and respawns.");
    guard.floatVar("health", 100);
    guard.comment(guard.floatVar("distance", 40), "to the nearest enemy");
    guard.intVar("ammo", 5);
    guard.trigger("noise");

    StateBuilder alive = guard.state("alive").onEnter("health = 100");
    alive.to("dead").when("health <= 0");
    guard.state("dead").to("alive").after(3);

    StateBuilder calm = alive.state("calm");
    calm.to("combat").when("distance < 10").to("alert").when("noise");
    calm.state("idle").to("patrol").after(1);
    calm.state("patrol").onUpdate("move(1)").to("rest").after(3);
    calm.state("rest").to("idle").after(0.5f);

    StateBuilder alert = alive.state("alert");
    alert.to("combat").when("distance < 10").to("calm").after(4);
    alert.state("investigate").to("search").after(1.5f);
    alert.state("search").onUpdate("move(0.5)");

    StateBuilder combat = alive.state("combat");
    combat.to("flee").when("health < 20").to("alert").when("distance > 15");
    combat
        .state("chase")
        .onUpdate("move(2)")
        .to("attack")
        .when("distance < 4")
        .when("ammo > 0")
        .to("reload")
        .when("ammo == 0");
    StateBuilder attack = combat.state("attack");
    attack.to("chase").when("distance >= 5 or ammo == 0");
    attack.state("windup").to("strike").after(0.3f);
    attack.state("strike").onEnter("ammo = ammo - 1").to("recover").when("updates(1)");
    attack.state("recover").to("windup").after(0.5f);
    combat.state("reload").onEnter("ammo = 5").to("chase").after(1);
    alive.state("flee").onUpdate("move(-3)").to("calm").when("distance > 30 or after(5)");

    MachineBuilder file = MachineFile.load(Checked.GUARD);
    Stream.of(guard, file).forEach(each -> each.action("move", agent -> {}, Parameter.FLOAT));
    assertThat(((BoundMachine) guard.build()).chart.spec)
        .isEqualTo(((BoundMachine) file.build()).chart.spec);
  }

  @Test
  void everyKey() throws IOException {
    MachineBuilder knight =
        new MachineBuilder("knight")
            .comment("Uses every key.")
            .process(ProcessType.PHYSICS)
            .priority(Priority.INNER_FIRST)
            .forceResetVariables(true)
            .forceResetNested(false);
    Event hit = knight.event("hit");
    knight.event("calm");
    knight.comment(knight.floatVar("health", 100), "left");
    knight.intVar("combo", 2);
    knight.boolVar("armed", true);
    knight.stringVar("mood", "calm");
    knight.entityVar("foe");
    knight.markTransient(knight.objectVar("brain", Object.class));
    knight.trigger("jump", 0.15f);
    knight.trigger("poke");
    knight
        .onInit("combo = 0")
        .handle(hit, "health = health - payload()", "consume()")
        .initial("idle");
    knight.any().push("stunned").on(hit).reenter().label("long");

    StateBuilder stunned = knight.state("stunned").blocks("idle", "fight");
    stunned.label("long").waitFor(2).run("waitUntil(foe == none)", "pop()");
    stunned.pop().after(1);

    StateBuilder idle =
        knight
            .state("idle")
            .comment("at ease")
            .animation(new AnimationSettings("sway", 0.25f, 2, true));
    idle.behavior("gravity(9.8)")
        .behavior("footsteps")
        .onEnter("playSound(sigh, 0.5)")
        .onExit("trigger(poke)");
    idle.onPause("cancel(calm)").onResume("send(calm, 1, 2)").onUpdate("mood = 'bored'");
    idle.onPhysicsUpdate("armed = not armed").onLateUpdate("health = random(1, 2)");
    idle.to("fight")
        .when("jump or poke")
        .history(History.DEEP)
        .clear()
        .run("combo = combo + 1")
        .comment("go");
    idle.to("decide").when("seesFoe()").every(0.25f).force();
    idle.to("idle").after(0.7f).carry();

    knight
        .state("decide")
        .type(StateType.CHOICE)
        .to("fight")
        .when("since(fight) > 3 and brain != none")
        .to("idle")
        .when("true");

    StateBuilder fight =
        knight.state("fight").history(History.SHALLOW).resetVariables(false).resetNested(true);
    fight.select(Selection.BEST).leaveWhen("animationFinished()").floatVar("rage", 0);
    fight.state("slash").weight("rage * 2");
    fight.state("both").type(StateType.PARALLEL).state("legs");
    fight.state("both").state("arms");
    fight.state("done").type(StateType.EXIT);

    String text = Files.readString(Checked.EVERY_KEY);
    assertThat(((ChartModel) knight.chart()).spec).isEqualTo(Checked.chart(text).spec);
  }

  @Test
  void partsAndJobs() {
    MachineBuilder job =
        new MachineBuilder("gather").type(StateType.SEQUENCE).onResume(Resume.RESTART);
    job.constant("speed", 1).constant("seconds", "4 / speed").tags("working");
    job.from(job.floatVar("hp", 10), "Health.hp");
    job.state("plan").task("findPath(speed)");
    job.state("walk").components("Moving").succeedWhen("after(seconds)").failWhen("hp < 2");

    MachineBuilder worker = new MachineBuilder("worker");
    Event order = worker.event("order");
    Event bell = worker.event("bell");
    worker.constant("speed", 2).constant("full", 10).constant("tool", "axe");
    worker.constant("patience", 0.5f).constant("brave", false);
    FloatVar hp = worker.floatVar("hp", 0);
    worker.from(hp, "Health.hp").defaultValue(hp, "full");
    worker.comment(worker.intVar("load", 1), "carried").hold(worker.trigger("call"), "patience");
    worker.any().push("flee").when("hp < 5 and not brave").every("patience");
    Conditional mood = Conditional.of("brave").then("succeed()").otherwise("fail()");
    StateBuilder idle = worker.state("idle");
    idle.conditional(
        Hook.ENTER, Conditional.of("load > 0").then("load = 0", "drop(tool)").otherwise(mood));
    idle.to("gather").on(order, bell).to("nap").when("call");
    StateBuilder gather =
        worker.state("gather").constant("speed", "speed").subtree(job.bind(WORDS).build());
    gather.to("idle").when("succeeded() or failed()");
    StateBuilder flee = worker.state("flee").defer(order).select(Selection.BEST);
    flee.state("run").weight("hp > 1").to("caught").when("after(3)");
    flee.state("caught").type(StateType.EXIT).fails(true).weight("0");
    flee.pop().when("reached(caught)");
    worker.state("nap");

    MachineBuilder miner = new MachineBuilder("miner", worker.bind(WORDS).build());
    miner.constant("speed", 4).constant("tool", "pick").remove("nap").intVar("load", 3);
    miner.state("gather").tags("underground").to("idle").when("call").first();
    miner.state("gather").state("light").before("walk").succeedWhen("true");

    assertThat(((BoundMachine) miner.build()).chart.spec)
        .isEqualTo(
            ((BoundMachine) MachineFile.load(Checked.VARIANT).bind(WORDS).build()).chart.spec);
  }

  @Test
  void theFilesOfTheseTestsHaveEveryKey() throws IOException {
    StringBuilder text = new StringBuilder(Files.readString(Checked.EVERY_KEY));
    for (String part : List.of("miner.yaml", "worker.yaml", "jobs/gather.yaml")) {
      text.append(Files.readString(Checked.PARTS.resolve(part)));
    }
    assertThat(Checked.keys())
        .allSatisfy(key -> assertThat(text).containsPattern("\\b" + key + ":"));
  }

  @Test
  void anAliasIsTheSameAsACopy() {
    String gun =
        "{variables: {ammo: int}, states: {aim: {transitions: {to: fire, when: ammo > 0}}, fire: }}";
    ChartModel aliased = Checked.chart("states: {left: &gun " + gun + ", right: *gun}");
    assertThat(aliased).isEqualTo(Checked.chart("states: {left: " + gun + ", right: " + gun + "}"));
    assertThat(aliased.state("right/aim").transitions().get(0).target().path())
        .isEqualTo("/right/fire");
  }

  @Test
  void anAnimationIsNamedAfterItsState() {
    ChartModel chart =
        Checked.chart("states: {walk: {animation: {speed: 2}}, run: {animation: dash}}");
    assertThat(chart.states[1].spec.animation())
        .isEqualTo(new AnimationSettings("walk", 0, 2, false));
    assertThat(chart.states[2].spec.animation()).isEqualTo(new AnimationSettings("dash"));
  }
}
