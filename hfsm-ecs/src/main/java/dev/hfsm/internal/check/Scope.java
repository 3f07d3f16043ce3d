package dev.hfsm.internal.check;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.definition.ConstantDef;
import dev.hfsm.internal.definition.InputLimits;
import dev.hfsm.internal.definition.Origin;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.definition.VariableDef;
import dev.hfsm.internal.syntax.Syntax;
import dev.hfsm.internal.syntax.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One piece of text, and what its names mean where it stands.
 *
 * @param holder the state whose variables and labels it sees
 * @param amongChildren whether a state reference prefers the holder's children to its siblings
 * @param defining the constant whose value it is, if any
 */
record Scope(
    Symbols symbols,
    StateDef holder,
    boolean amongChildren,
    Site site,
    Code.Source source,
    @Nullable ConstantDef defining,
    Problems problems) {
  Scope at(Site other) {
    return new Scope(symbols, holder, amongChildren, other, source, defining, problems);
  }

  /** Returns a scope whose errors nobody sees. */
  Scope muted() {
    return new Scope(symbols, holder, amongChildren, site, source, defining, new Problems());
  }

  /** Returns a visible variable. Text in a subtree sees none of its host's. */
  @Nullable VariableDef find(String name) {
    for (StateDef state = holder; state != null; state = above(state)) {
      VariableDef variable = state.variables.get(name);
      if (variable != null) {
        return variable;
      }
    }
    return null;
  }

  /** Returns a visible constant, which may not have been worked out yet. */
  @Nullable ConstantDef findConstant(String name) {
    for (StateDef state = holder; state != null; state = above(state)) {
      ConstantDef constant = state.constants.get(name);
      if (constant != null && sees(constant, state)) {
        return constant;
      }
    }
    return null;
  }

  private boolean sees(ConstantDef constant, StateDef state) {
    Origin writer = source.origin();
    Origin declarer = constant.declarer;
    if (!declarer.isWithin(writer)) {
      return false;
    } else if (defining == null) {
      return true;
    }
    // A value that the host gives to a used file's constant sees none of that file's.
    boolean ofThePart =
        defining.declarer != writer
            && declarer != writer
            && (declarer.isWithin(defining.declarer) || defining.declarer.isWithin(declarer));
    return !ofThePart && (state != holder || constant.precedes(defining));
  }

  /** Returns whether a bare word means something here, and so is not text. */
  boolean declares(String name) {
    return find(name) != null || findConstant(name) != null;
  }

  /** Returns the names of the constants of the states around it that it sees. */
  List<String> constantNames() {
    List<String> names = new ArrayList<>();
    for (StateDef state = holder; state != null; state = above(state)) {
      for (ConstantDef constant : state.constants.values()) {
        if (sees(constant, state)) {
          names.add(constant.name.value());
        }
      }
    }
    return names;
  }

  private @Nullable StateDef above(StateDef state) {
    return state == source.origin().top ? null : state.parent;
  }

  VariableDef variable(String name, int offset) {
    VariableDef variable = find(name);
    if (variable == null && problems.isFull()) {
      throw new Abandoned();
    } else if (variable == null && findConstant(name) != null) {
      throw fail(
          offset,
          Problems.quote(name)
              + " is a constant, which never changes. Declare it under 'variables' to set it.");
    } else if (variable == null) {
      String what = site == Site.CONSTANT ? "constant " : "variable ";
      throw fail(offset, "there is no " + what + Problems.quote(name) + " here. " + remedy(name));
    }
    if (variable.damaged) {
      throw new Abandoned();
    }
    return variable;
  }

  private String remedy(String name) {
    List<String> visible = constantNames();
    for (StateDef state = holder; state != null && site != Site.CONSTANT; state = above(state)) {
      visible.addAll(state.variables.keySet());
    }
    if (ForeignNames.NOTHING.contains(name)) {
      return "No entity or object is written 'none'.";
    }
    if (bound(name) != null || Functions.NAMES.contains(name)) {
      return "To call it, write '" + name + "()'.";
    }
    for (StateDef state : symbols.outline.states) {
      if (state.variables.containsKey(name) || state.constants.containsKey(name)) {
        return outOfSight(state, state.constants.get(name));
      }
    }
    if (symbols.events.containsKey(name)) {
      return "That is an event; a transition names it under 'event'.";
    }
    String unit = Words.unitRemedy(name);
    if (unit != null) {
      return unit;
    }
    String nearest = name.length() > InputLimits.NAME_LENGTH ? null : Names.nearest(name, visible);
    return nearest != null
        ? "Did you mean '" + nearest + "'?"
        : site == Site.CONSTANT
            ? "Declare it under 'constants', or put text in quotes."
            : "Declare it under 'variables', or put text in quotes. If it is the game's code, call it: "
                + Problems.quote(name + "()")
                + ".";
  }

  private String outOfSight(StateDef state, @Nullable ConstantDef constant) {
    if (!state.contains(holder)) {
      return "That of "
          + state.path()
          + " is visible only within that state; declare it further out.";
    } else if (constant == null) {
      return "A subtree or used file sees no variable of its host. Pass a constant, or declare a field variable in both.";
    } else if (!constant.declarer.isWithin(source.origin()) || defining == null) {
      return "A subtree or used file sees only the constants that it declares. Declare it there too, and give it the host's value beside 'use'.";
    } else if (constant == defining
        && constant.original != null
        && constant.declarer == source.origin()) {
      return "A new value cannot use the one that it replaces. Write the number, or give the base a factor as a constant of its own.";
    }
    return defining.declarer == source.origin()
        ? "A value can use only the constants before its own. Move that one up, or write the number."
        : "A value for a used file's constant sees only the host's constants. Declare it in the host.";
  }

  Origin.@Nullable Bound bound(String name) {
    return source.origin().bindings.get(name);
  }

  /** Returns the state that an argument names. */
  StateDef state(Syntax.Call call, int position) {
    StateDef state =
        symbols.outline.resolve(
            new Code.Source(word(call, position), source.origin()),
            holder,
            amongChildren,
            problems);
    if (state == null) {
      throw new Abandoned();
    }
    return state;
  }

  /** Returns an argument as a name. */
  Text word(Syntax.Call call, int position) {
    return new Text(
        call.word(position), source.text().placeOf(call.arguments().get(position).offset()), 0);
  }

  /** Requires a number of arguments; the usage is shown if it is another. */
  void arity(Syntax.Call call, int least, int most, String usage) {
    int given = call.arguments().size();
    if (given < least || given > most) {
      throw wrongArity(call, usage, "");
    }
  }

  /** Reports a wrong number of arguments, with a further remedy that may be empty. */
  Abandoned wrongArity(Syntax.Call call, String usage, String alternative) {
    int given = call.arguments().size();
    return fail(
        call.offset(),
        Problems.quote(call.name())
            + " cannot take "
            + given
            + (given == 1 ? " argument" : " arguments")
            + ". Write "
            + call.name()
            + "("
            + usage
            + ")"
            + alternative
            + "."
            + (call.tightComma() ? " " + Words.DECIMAL_COMMA : ""));
  }

  /** Reports an error. Text from Java has no line to look at, so it is quoted. */
  Abandoned fail(int offset, String message) {
    Text text = source.text();
    problems.error(
        text.placeOf(offset),
        text.place().line() == 0 ? "in " + Problems.quote(text.value()) + ", " + message : message);
    return new Abandoned();
  }

  /** Gives up a part of the text after its error has been reported. */
  static final class Abandoned extends RuntimeException {
    private static final long serialVersionUID = 1;

    Abandoned() {
      super(null, null, false, false);
    }
  }

  /** Checks parts one by one, so that an error in one does not hide those in the others. */
  static List<Expr> each(int count, IntFunction<Expr> part) {
    List<Expr> parts = new ArrayList<>();
    for (int position = 0; position < count; position++) {
      try {
        parts.add(part.apply(position));
      } catch (Abandoned reported) {
        // The count below gives up the whole.
      }
    }
    if (parts.size() < count) {
      throw new Abandoned();
    }
    return List.copyOf(parts);
  }
}
