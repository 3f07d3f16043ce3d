package dev.hfsm.internal.load;

import dev.hfsm.chart.Hook;
import dev.hfsm.internal.syntax.Words;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The keys of machine files. A test holds the JSON Schema and the manual to these lists. */
public final class Keys {
  /** The newest format that this version reads. */
  public static final int FORMAT = 2;

  private static final List<String> SHARED =
      Stream.of(
              Stream.of("states", "initial", "select", "type", "variables", "constants"),
              Stream.of("use", "remove", "tags", "components", "defer"),
              Stream.of("task", "fails", "succeedWhen", "failWhen", "onResume"),
              Arrays.stream(Hook.values()).map(Words::key),
              Stream.of("handle", "labels", "any", "behavior", "comment"))
          .flatMap(keys -> keys)
          .toList();

  public static final List<String> MACHINE =
      withShared(
          "format",
          "name",
          "extends",
          "events",
          "process",
          "priority",
          "forceResetVariables",
          "forceResetNested",
          "layout");
  public static final List<String> STATE =
      withShared(
          "before",
          "transitions",
          "history",
          "resetVariables",
          "resetNested",
          "blocks",
          "animation",
          "weight",
          "leaveWhen");
  public static final List<String> TRANSITION =
      List.of(
          "to", "push", "pop", "when", "event", "do", "label", "history", "reenter", "clear",
          "force", "every", "carry", "first", "comment");
  public static final List<String> VARIABLE =
      List.of("type", "default", "hold", "from", "transient", "comment");
  public static final List<String> IF = List.of("if", "then", "else");
  public static final List<String> ANIMATION = List.of("name", "blend", "speed", "backwards");

  private Keys() {}

  private static List<String> withShared(String... own) {
    return Stream.concat(Stream.of(own), SHARED.stream()).toList();
  }
}
