package dev.hfsm.internal.definition;

import dev.hfsm.chart.VariableType;
import dev.hfsm.runtime.Parameter;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a name of the game's stands for, without its code.
 *
 * @param batch whether one call serves many entities
 * @param type what a field gives; null for any other kind
 */
public record Word(
    Kind kind,
    List<Argument> parameters,
    boolean batch,
    @Nullable VariableType type,
    String comment) {
  /** What a field can give. */
  public static final List<VariableType> FIELD_TYPES =
      List.of(VariableType.BOOL, VariableType.INT, VariableType.FLOAT);

  public static Word of(Kind kind, Parameter... parameters) {
    return new Word(kind, Stream.of(parameters).map(Argument::new).toList(), false, null, "");
  }

  public static Word field(VariableType type) {
    return new Word(Kind.FIELD, List.of(), false, type, "");
  }

  public Word asBatch() {
    return new Word(kind, parameters, true, type, comment);
  }

  public Word withComment(String text) {
    return new Word(kind, parameters, batch, type, text);
  }

  /** Puts an argument of an enum before the others. */
  public Word withChoice(Enum<?>[] choices) {
    Argument first =
        new Argument(
            Parameter.STRING,
            Stream.of(choices).map(each -> Text.java(each.name()).value()).toList());
    return new Word(
        kind, Stream.concat(Stream.of(first), parameters.stream()).toList(), batch, type, comment);
  }

  /** Where a name can stand. */
  public enum Kind {
    ACTION("an action"),
    CONDITION("a condition"),
    MEASURE("a measure"),
    BEHAVIOR("a behaviour"),
    TASK("a task"),
    FIELD("a field"),
    COMPONENT("a component");

    public final String phrase;

    Kind(String phrase) {
      this.phrase = phrase;
    }
  }

  /**
   * What an argument must be.
   *
   * @param choices the constants of its enum, of which the code gets the ordinal; else empty
   */
  public record Argument(Parameter type, List<String> choices) {
    public Argument(Parameter type) {
      this(type, List.of());
    }
  }
}
