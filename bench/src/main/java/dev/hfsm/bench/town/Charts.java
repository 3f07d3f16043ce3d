package dev.hfsm.bench.town;

import static dev.hfsm.runtime.Parameter.FLOAT;

import dev.hfsm.MachineBuilder;
import dev.hfsm.StateBuilder;
import dev.hfsm.Vocabulary;
import dev.hfsm.runtime.Condition;
import java.util.function.Function;

/** The town's one chart, in the ways that a game might write it. */
final class Charts {
  private Charts() {}

  /** The conditions that can be written in Java, over measures or over field variables. */
  enum Conditions {
    JAVA("threatened(%s)", "safe(%s)", "hungry(%s)", "laden(%s)", "fed()"),
    MEASURES("range() < %s", "range() > %s", "craving() > %s", "weight() >= %s", "craving() <= 0"),
    FIELDS("threat < %s", "threat > %s", "hunger > %s", "load >= %s", "hunger <= 0");

    private final String threatened;
    private final String safe;
    private final String hungry;
    private final String laden;
    private final String fed;

    Conditions(String threatened, String safe, String hungry, String laden, String fed) {
      this.threatened = threatened;
      this.safe = safe;
      this.hungry = hungry;
      this.laden = laden;
      this.fed = fed;
    }
  }

  /** Writes a kind's numbers as text, and shares one vocabulary among the kinds. */
  static Function<Kind, MachineBuilder> withWords(Conditions conditions) {
    Vocabulary words = words();
    return kind -> chart(kind, conditions).bind(words);
  }

  /** Gives each kind lambdas of its own, which have captured its numbers. */
  static MachineBuilder withLambdas(Kind kind, Life life) {
    MachineBuilder folk = new MachineBuilder("kind" + kind.number());
    Condition hungry = a -> life.hungry(a.entity(), kind.appetite());
    StateBuilder calm = folk.state("calm");
    calm.to("flee").when(a -> life.threatened(a.entity(), kind.sight()));
    calm.state("idle").to("eat").when(hungry).to("walk").after(kind.rest());
    calm.state("walk")
        .onEnter(a -> life.pickGoal(a.entity()))
        .onUpdate(a -> life.walk(a.entity(), kind.speed(), a.delta()))
        .to("work")
        .when(a -> life.arrived(a.entity()));
    calm.state("work")
        .onUpdate(a -> life.work(a.entity(), kind.skill(), a.delta()))
        .onExit(a -> life.deliver(a.entity()))
        .to("eat")
        .when(hungry)
        .to("idle")
        .when(a -> life.laden(a.entity(), kind.capacity()));
    calm.state("eat")
        .onUpdate(a -> life.eat(a.entity(), a.delta()))
        .to("idle")
        .when(a -> life.fed(a.entity()));
    folk.state("flee")
        .onEnter(a -> life.takeFright(a.entity()))
        .onUpdate(a -> life.run(a.entity(), kind.speed(), a.delta()))
        .to("calm")
        .when(a -> life.safe(a.entity(), kind.safety()));
    return folk;
  }

  private static MachineBuilder chart(Kind kind, Conditions is) {
    MachineBuilder folk = new MachineBuilder("kind" + kind.number());
    if (is == Conditions.FIELDS) {
      folk.from(folk.floatVar("threat", 0), "Senses.threat");
      folk.from(folk.floatVar("hunger", 0), "Needs.hunger");
      folk.from(folk.floatVar("load", 0), "Pack.load");
    }
    String hungry = is.hungry.formatted(kind.appetite());
    StateBuilder calm = folk.state("calm");
    calm.to("flee").when(is.threatened.formatted(kind.sight()));
    calm.state("idle").to("eat").when(hungry).to("walk").after(kind.rest());
    calm.state("walk").onEnter("pickGoal()").onUpdate("walk(" + kind.speed() + ")");
    calm.state("walk").to("work").when("arrived()");
    calm.state("work").onUpdate("work(" + kind.skill() + ")").onExit("deliver()");
    calm.state("work").to("eat").when(hungry).to("idle").when(is.laden.formatted(kind.capacity()));
    calm.state("eat").onUpdate("eat()").to("idle").when(is.fed);
    folk.state("flee").onEnter("takeFright()").onUpdate("run(" + kind.speed() + ")");
    folk.state("flee").to("calm").when(is.safe.formatted(kind.safety()));
    return folk;
  }

  private static Vocabulary words() {
    Vocabulary words = new Vocabulary().components(Senses.class, Needs.class, Pack.class);
    words
        .on(Life.class)
        .threadSafe()
        .condition(
            "threatened", (life, a) -> life.threatened(a.entity(), a.floatArgument(0)), FLOAT)
        .condition("safe", (life, a) -> life.safe(a.entity(), a.floatArgument(0)), FLOAT)
        .condition("hungry", (life, a) -> life.hungry(a.entity(), a.floatArgument(0)), FLOAT)
        .condition("laden", (life, a) -> life.laden(a.entity(), a.floatArgument(0)), FLOAT)
        .condition("fed", (life, a) -> life.fed(a.entity()))
        .condition("arrived", (life, a) -> life.arrived(a.entity()))
        .measure("range", (life, a) -> life.senses.get(a.entity()).threat)
        .measure("craving", (life, a) -> life.needs.get(a.entity()).hunger)
        .measure("weight", (life, a) -> life.packs.get(a.entity()).load)
        .action("pickGoal", (life, a) -> life.pickGoal(a.entity()))
        .action("deliver", (life, a) -> life.deliver(a.entity()))
        .action("takeFright", (life, a) -> life.takeFright(a.entity()))
        .action("walk", (life, a) -> life.walk(a.entity(), a.floatArgument(0), a.delta()), FLOAT)
        .action("work", (life, a) -> life.work(a.entity(), a.floatArgument(0), a.delta()), FLOAT)
        .action("run", (life, a) -> life.run(a.entity(), a.floatArgument(0), a.delta()), FLOAT)
        .action("eat", (life, a) -> life.eat(a.entity(), a.delta()));
    return words;
  }
}
