package dev.hfsm.internal.lint;

import dev.hfsm.internal.check.Actions;
import dev.hfsm.internal.check.Functions;
import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.TransitionDef;
import dev.hfsm.internal.syntax.Parser;
import dev.hfsm.internal.syntax.Syntax;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A call as it stands in a state's text, for the flaws that lie in how something is written.
 *
 * @param builtIns the names of the built-ins that could stand in its place
 */
record WrittenCall(Syntax.Call syntax, List<String> builtIns, Code.Source source) {
  String name() {
    return syntax.name();
  }

  Place place() {
    return source.text().placeOf(syntax.offset());
  }

  boolean isBound() {
    return source.origin().bindings.containsKey(name());
  }

  boolean isBuiltIn() {
    return builtIns.contains(name()) && !isBound();
  }

  /** Returns every call in a state's own keys, those inside arguments too. */
  static Stream<WrittenCall> allIn(StateDef state) {
    Stream<Code> steps = state.labels.values().stream().flatMap(label -> label.code().stream());
    Stream<@Nullable Code> queries =
        Stream.concat(
            Stream.of(
                state.parent == null ? null : state.weight,
                state.leaveWhen,
                state.succeedWhen,
                state.failWhen),
            transitions(state).flatMap(transition -> transition.when.stream()));
    return Stream.of(
            Stream.concat(actionLists(state).flatMap(List::stream), steps)
                .flatMap(code -> in(code, Actions.NAMES)),
            Stream.concat(state.behaviors.stream(), Stream.of(state.task))
                .flatMap(code -> in(code, List.of())),
            queries.flatMap(code -> in(code, Functions.NAMES)))
        .flatMap(calls -> calls);
  }

  /** Returns the lists of actions that each run in one go, which those of labels do not. */
  static Stream<List<Code>> actionLists(StateDef state) {
    return Stream.concat(
        Stream.concat(state.hooks.values().stream(), state.handlers.values().stream())
            .map(StateDef.Block::code),
        transitions(state).map(transition -> transition.actions));
  }

  private static Stream<TransitionDef> transitions(StateDef state) {
    // The transitions of one list of events share their text.
    return Stream.concat(state.transitions.stream(), state.any.stream())
        .filter(each -> each.twin == null);
  }

  /** Returns the calls in an action or expression, the outer ones first. */
  static Stream<WrittenCall> in(@Nullable Code code, List<String> builtIns) {
    if (code instanceof Code.If action) {
      return Stream.concat(
          in(action.condition(), Functions.NAMES),
          Stream.concat(action.then().stream(), action.otherwise().stream())
              .flatMap(inner -> in(inner, builtIns)));
    }
    return code instanceof Code.Source source
        ? in(Parser.action(source.text().value()), builtIns, source)
        : Stream.empty();
  }

  @SuppressWarnings("ReferenceEquality") // Only the outermost call can be an action.
  private static Stream<WrittenCall> in(Syntax syntax, List<String> builtIns, Code.Source source) {
    return syntax
        .parts()
        .filter(Syntax.Call.class::isInstance)
        .map(
            call ->
                new WrittenCall(
                    (Syntax.Call) call, call == syntax ? builtIns : Functions.NAMES, source));
  }

  /** Returns whether conditions name a constant that a state sees, which checking has folded. */
  static boolean namesConstant(List<Code> conditions, StateDef state) {
    return conditions.stream()
        .anyMatch(
            code ->
                code instanceof Code.Source source
                    && Parser.action(source.text().value())
                        .parts()
                        .anyMatch(part -> isConstant(part, state)));
  }

  private static boolean isConstant(Syntax syntax, StateDef state) {
    for (StateDef above = state; above != null; above = above.parent) {
      if (syntax instanceof Syntax.Name name && above.constants.containsKey(name.name())) {
        return true;
      }
    }
    return false;
  }
}
