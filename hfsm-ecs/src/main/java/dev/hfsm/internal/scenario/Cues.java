package dev.hfsm.internal.scenario;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.Lookups;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.internal.check.Actions;
import dev.hfsm.internal.check.Functions;
import dev.hfsm.internal.check.Snippets;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.load.Loader;
import dev.hfsm.internal.load.Recipe;
import dev.hfsm.internal.syntax.Syntax;
import dev.hfsm.internal.syntax.Words;
import dev.hfsm.runtime.internal.BoundMachine;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Checks the commands of a scenario's {@code do}, and turns each into what it does on a stage. */
public final class Cues {
  /** The commands that scenarios have besides a machine's actions, with their arguments. */
  public static final Map<String, String> USAGES =
      Collections.unmodifiableMap(
          new TreeMap<>(
              Map.ofEntries(
                  Map.entry("tick", "delta[, frames]"),
                  Map.entry("step", "delta"),
                  Map.entry("physicsStep", "delta"),
                  Map.entry("start", "[state]"),
                  Map.entry("activate", ""),
                  Map.entry("deactivate", ""),
                  Map.entry("delete", ""),
                  Map.entry("answer", "name, value"),
                  Map.entry("setVariable", "variable, value"),
                  Map.entry("succeedTask", "name"),
                  Map.entry("failTask", "name"),
                  Map.entry("saveAndLoad", ""),
                  Map.entry("interval", "frames"),
                  Map.entry("timeScale", "factor"))));

  private final BoundMachine machine;
  private final Snippets snippets;
  private final Set<String> called = new TreeSet<>();
  private final List<String> tasks;

  Cues(BoundMachine machine) {
    this.machine = machine;
    snippets = new Snippets(Recipe.of(machine).define(new Problems()), Loader.NO_GAME);
    machine.bindings.keySet().forEach(key -> called.add(Tracer.name(key)));
    tasks = Uses.tasks(machine.chart);
  }

  /** Gives null after an error. */
  @Nullable Consumer<Stage> read(Text text, Problems problems) {
    int before = problems.errorCount();
    Consumer<Stage> cue = new Reading(text, problems).cue();
    return problems.errorCount() > before ? null : cue;
  }

  /** One command while it is checked. */
  private final class Reading {
    /** Takes the place of an argument that has an error, so that the others are checked too. */
    private static final Expr WRONG = new Expr.Constant(ValueType.INT, 0);

    private final Text text;
    private final Problems problems;

    Reading(Text text, Problems problems) {
      this.text = text;
      this.problems = problems;
    }

    @Nullable Consumer<Stage> cue() {
      Syntax syntax = snippets.parse(text, problems);
      if (syntax instanceof Syntax.Name name && USAGES.containsKey(name.name())) {
        error(syntax, "a command is a call. Write " + usage(name.name()) + ".");
        return null;
      }
      if (syntax instanceof Syntax.Call call && USAGES.containsKey(call.name())) {
        return hasArity(call) ? command(call) : null;
      }
      Statement statement = syntax == null ? null : snippets.action(text, problems);
      if (syntax == null || statement == null) {
        return null;
      }
      if (statement instanceof Statement.Call call) {
        requireUsed(call.invocation(), syntax);
      }
      statement.operands().forEach(operand -> requireUsed(operand, syntax));
      return stage -> OutsideCalls.make(statement, stage);
    }

    private boolean hasArity(Syntax.Call call) {
      String usage = USAGES.getOrDefault(call.name(), "");
      int most = usage.isEmpty() ? 0 : usage.split(",", -1).length;
      int least = usage.contains("[") ? most - 1 : most;
      int given = call.arguments().size();
      if (given < least || given > most) {
        error(
            call,
            String.format(
                "'%s' cannot take %s. Write %s.%s",
                call.name(),
                given == 1 ? "1 argument" : given + " arguments",
                usage(call.name()),
                call.tightComma() ? " " + Words.DECIMAL_COMMA : ""));
        return false;
      }
      return true;
    }

    private static String usage(String command) {
      return command + "(" + USAGES.get(command) + ")";
    }

    private @Nullable Consumer<Stage> command(Syntax.Call call) {
      return switch (call.name()) {
        case "tick" -> tick(call);
        case "step" -> timed(call, Stage::step);
        case "physicsStep" ->
            timed(call, (stage, delta) -> stage.hfsm().physicsStep(stage.entity(), delta));
        case "timeScale" ->
            timed(call, (stage, scale) -> stage.hfsm().setTimeScale(stage.entity(), scale));
        case "interval" -> {
          Expr frames = argument(call, 0, ValueType.INT);
          yield stage -> stage.hfsm().setInterval(stage.entity(), stage.whole(frames));
        }
        case "start" -> start(call);
        case "activate" -> stage -> stage.hfsm().activate(stage.entity());
        case "deactivate" -> stage -> stage.hfsm().deactivate(stage.entity());
        case "delete" -> Stage::delete;
        case "saveAndLoad" -> Stage::saveAndLoad;
        case "answer" -> answer(call);
        case "setVariable" -> setVariable(call);
        case "succeedTask" -> answerTask(call, true);
        case "failTask" -> answerTask(call, false);
        default -> throw new IllegalArgumentException(call.name());
      };
    }

    private Consumer<Stage> tick(Syntax.Call call) {
      if (call.tightComma() && call.word(0).equals("0")) {
        error(call, "this would be frames with no time. " + Words.DECIMAL_COMMA);
      }
      Expr delta = argument(call, 0, ValueType.FLOAT);
      Expr frames =
          call.arguments().size() > 1
              ? argument(call, 1, ValueType.INT)
              : new Expr.Constant(ValueType.INT, 1);
      return stage -> stage.tick(stage.number(delta), stage.whole(frames));
    }

    private Consumer<Stage> timed(Syntax.Call call, BiConsumer<Stage, Float> use) {
      Expr number = argument(call, 0, ValueType.FLOAT);
      return stage -> use.accept(stage, stage.number(number));
    }

    private @Nullable Consumer<Stage> start(Syntax.Call call) {
      Integer state =
          call.arguments().isEmpty() ? Integer.valueOf(0) : snippets.state(text, call, 0, problems);
      return state == null
          ? null
          : stage -> stage.hfsm().start(stage.entity(), machine.chart.states[state], null);
    }

    private @Nullable Consumer<Stage> setVariable(Syntax.Call call) {
      try {
        return set(new Lookups(machine.chart).variable(call.word(0)), call.arguments().get(1));
      } catch (IllegalArgumentException unknown) {
        error(call.arguments().get(0), String.valueOf(unknown.getMessage()));
        return null;
      }
    }

    private Consumer<Stage> set(VariableNode variable, Syntax written) {
      ValueType type =
          switch (variable.spec.type()) {
            case TRIGGER, BOOL -> ValueType.BOOL;
            case INT -> ValueType.INT;
            case FLOAT -> ValueType.FLOAT;
            case STRING -> ValueType.STRING;
            case ENTITY -> ValueType.ENTITY;
            case OBJECT -> {
              error(written, "an object belongs to the game's code. Remove this command.");
              yield null;
            }
          };
      Expr value = expression(written, type);
      return stage -> OutsideCalls.set(variable, stage.evaluate(value), stage);
    }

    private Consumer<Stage> answerTask(Syntax.Call call, boolean success) {
      Syntax task = call.arguments().get(0);
      String name = task instanceof Syntax.Call asked ? asked.name() : call.word(0);
      if (!tasks.contains(name)) {
        // A script may serve machines that differ, so this only explains a failure.
        problems.warning(
            text.placeOf(task.offset()),
            "the machine has no task " + Problems.quote(name) + ". " + remedy(name, tasks));
      }
      return stage -> stage.answerTask(name, success);
    }

    private static String remedy(String name, Collection<String> known) {
      return known.isEmpty() ? "Remove the answer." : Names.suggest(name, new TreeSet<>(known));
    }

    private @Nullable Consumer<Stage> answer(Syntax.Call call) {
      Syntax question = call.arguments().get(0);
      String name = question instanceof Syntax.Call asked ? asked.name() : call.word(0);
      Expr value = argument(call, 1, null);
      if (value.type() != ValueType.BOOL
          && value.type() != ValueType.INT
          && value.type() != ValueType.FLOAT) {
        error(call.arguments().get(1), "this is no answer. Give a bool or a number.");
      }
      if (Functions.NAMES.contains(name)) {
        error(question, "'" + name + "' is a built-in. Only the game's code can be answered.");
        return null;
      }
      if (!called.contains(name)) {
        problems.warning(
            text.placeOf(question.offset()),
            "the machine never calls " + Problems.quote(name) + ". " + remedy(name, called));
      }
      if (!(question instanceof Syntax.Call asked) || asked.arguments().isEmpty()) {
        return stage -> stage.game.stubs().set(name, answerOf(value, stage));
      }
      Expr checked = snippets.expression(text, question, ValueType.FLOAT, problems);
      List<Expr> arguments = checked == null ? List.of() : checked.operands();
      arguments.forEach(argument -> requireUsed(argument, question));
      return stage ->
          stage
              .game
              .stubs()
              .set(
                  name,
                  arguments.stream()
                      .map(each -> Objects.requireNonNullElse(stage.evaluate(each), EntityVar.NONE))
                      .toList(),
                  answerOf(value, stage));
    }

    private static float answerOf(Expr value, Stage stage) {
      if (value.type() == ValueType.BOOL) {
        return Objects.equals(stage.evaluate(value), true) ? 1 : 0;
      }
      return stage.number(value);
    }

    private Expr argument(Syntax.Call call, int position, @Nullable ValueType type) {
      return expression(call.arguments().get(position), type);
    }

    private Expr expression(Syntax syntax, @Nullable ValueType type) {
      Expr expr = snippets.expression(text, syntax, type, problems);
      if (expr == null) {
        return WRONG;
      }
      requireUsed(expr, syntax);
      return expr;
    }

    private void requireUsed(Expr expr, Syntax at) {
      expr.parts()
          .forEach(
              part -> {
                if (part instanceof Expr.Call call) {
                  requireUsed(call.invocation(), at);
                }
              });
    }

    /** Stubbing any name here would let a misspelt command pass as the game's code. */
    private void requireUsed(Invocation invocation, Syntax at) {
      if (!called.contains(invocation.word())) {
        List<String> known = new ArrayList<>(USAGES.keySet());
        known.addAll(Actions.NAMES);
        known.addAll(called);
        error(
            at,
            Problems.quote(invocation.name())
                + " is no command, and the machine never calls it. "
                + (invocation.name().equals("broadcast")
                    ? "A scenario has one entity: write send(event)."
                    : Names.suggest(invocation.name(), known)));
      }
    }

    private void error(Syntax at, String message) {
      problems.error(text.placeOf(at.offset()), message);
    }
  }
}
