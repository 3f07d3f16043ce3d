package dev.hfsm.internal.definition;

import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.runtime.Parameter;
import java.util.ArrayList;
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
    List<Argument> all = new ArrayList<>(parameters);
    all.add(0, Argument.of(choices));
    return new Word(kind, List.copyOf(all), batch, type, comment);
  }

  /** Makes one of its arguments that of an enum. */
  public Word withChoiceAt(int position, Enum<?>[] choices) {
    List<Argument> all = new ArrayList<>(parameters);
    all.set(position, Argument.of(choices));
    return new Word(kind, List.copyOf(all), batch, type, comment);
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

    static Argument of(Enum<?>[] choices) {
      return new Argument(
          Parameter.STRING, Stream.of(choices).map(each -> Names.normalize(each.name())).toList());
    }
  }
}
