package dev.hfsm.internal.lint;

import dev.hfsm.chart.internal.Names;
import dev.hfsm.internal.check.Actions;
import dev.hfsm.internal.check.Functions;
import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.TransitionDef;
import dev.hfsm.internal.syntax.Parser;
import dev.hfsm.internal.syntax.Syntax;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds slips in the names of built-ins, which pass for the game's code while none is bound. */
final class Misspellings {
  /** Ordinary words that are one edit from a long built-in. */
  private static final Set<String> WORDS =
      Set.of(
          "alter",
          "sine",
          "singe",
          "updated",
          "excited",
          "exiled",
          "ransom",
          "rise",
          "rinse",
          "setsentry",
          "exitstage");

  private final Problems problems;

  private Misspellings(Problems problems) {
    this.problems = problems;
  }

  static void check(StateDef state, Problems problems) {
    Misspellings search = new Misspellings(problems);
    Stream.of(state.hooks, state.handlers, state.labels)
        .flatMap(blocks -> blocks.values().stream())
        .flatMap(block -> block.code().stream())
        .forEach(code -> search.in(code, Actions.NAMES));
    state.behaviors.forEach(code -> search.in(code, List.of()));
    if (state.parent != null) {
      search.in(state.weight, Functions.NAMES);
    }
    search.in(state.leaveWhen, Functions.NAMES);
    for (List<TransitionDef> list : List.of(state.transitions, state.any)) {
      for (TransitionDef transition : list) {
        transition.when.forEach(code -> search.in(code, Functions.NAMES));
        transition.actions.forEach(code -> search.in(code, Actions.NAMES));
      }
    }
  }

  private void in(@Nullable Code code, List<String> builtIns) {
    if (code instanceof Code.Source source) {
      in(Parser.action(source.text().value()), builtIns, source);
    }
  }

  private void in(Syntax syntax, List<String> builtIns, Code.Source source) {
    if (syntax instanceof Syntax.Call call) {
      call(call, builtIns, source);
      call.arguments().forEach(argument -> in(argument, Functions.NAMES, source));
    } else if (syntax instanceof Syntax.Assign assign) {
      in(assign.value(), Functions.NAMES, source);
    } else if (syntax instanceof Syntax.Unary unary) {
      in(unary.operand(), Functions.NAMES, source);
    } else if (syntax instanceof Syntax.Binary binary) {
      in(binary.left(), Functions.NAMES, source);
      in(binary.right(), Functions.NAMES, source);
    }
  }

  private void call(Syntax.Call call, List<String> builtIns, Code.Source source) {
    String name = call.name();
    if (builtIns.contains(name) || source.origin().bindings.containsKey(name)) {
      return;
    }
    for (String builtIn : builtIns) {
      if (isSlip(name.toLowerCase(Locale.ROOT), builtIn.toLowerCase(Locale.ROOT))) {
        problems.warning(
            source.text().placeOf(call.offset()),
            Problems.quote(name)
                + " looks like a misspelt built-in, and would call the game's code. Write '"
                + builtIn
                + "', unless the game binds this name.");
        return;
      }
    }
  }

  /** Another first letter, an added ending, or another letter in a short name makes a new word. */
  private static boolean isSlip(String typed, String builtIn) {
    if (typed.startsWith(builtIn)) {
      String ending = typed.substring(builtIn.length());
      return ending.isEmpty()
          || (builtIn.length() > 4 && ending.length() == 1 && builtIn.endsWith(ending));
    }
    return typed.charAt(0) == builtIn.charAt(0)
        && Math.abs(typed.length() - builtIn.length()) <= 1
        && Names.editDistance(typed, builtIn) == 1
        && (builtIn.length() > 4 ? !WORDS.contains(typed) : hasSameLetters(typed, builtIn));
  }

  private static boolean hasSameLetters(String a, String b) {
    return Arrays.equals(a.chars().sorted().toArray(), b.chars().sorted().toArray());
  }
}
