package dev.hfsm.internal.check;

import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.definition.InputLimits;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Origin;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Word;
import dev.hfsm.internal.syntax.Words;
import dev.hfsm.runtime.internal.Binding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the game's code behind names, and gives what a machine uses its keys. */
final class Bindings {
  final Map<String, Binding> used = new HashMap<>();

  private final MachineDef machine;
  private final Binding.@Nullable OfStub stub;
  private final Problems problems;
  private final Map<Code.Java, String> generatedNames = new HashMap<>();
  private final Map<Binding.OfComponent, String> componentKeys = new HashMap<>();

  /** The stub serves every name that is not bound, unless a vocabulary lists them all. */
  Bindings(MachineDef machine, Binding.@Nullable OfStub stub, Problems problems) {
    this.machine = machine;
    this.stub = machine.vocabulary == null ? stub : null;
    this.problems = problems;
  }

  /** Returns the code of a name that must be of one of some kinds, or null after an error. */
  @Nullable Binding find(
      String name,
      Origin origin,
      List<Word.Kind> wanted,
      List<String> builtIns,
      Consumer<String> error) {
    Origin.Bound bound = origin.bindings.get(name);
    if (bound == null) {
      if (stub == null && !problems.isFull()) {
        error.accept(unbound(name, origin, wanted, builtIns));
      }
      return stub;
    } else if (!wanted.contains(bound.word().kind())) {
      error.accept(
          Problems.quote(name)
              + " is bound as "
              + bound.word().kind().phrase
              + ", which cannot stand here. "
              + howToBind(wanted)
              + ", or move it.");
      return null;
    }
    return bound.binding();
  }

  private String unbound(
      String name, Origin origin, List<Word.Kind> wanted, List<String> builtIns) {
    String foreign = ForeignNames.CALLS.get(name);
    Stream<String> fitting =
        origin.bindings.entrySet().stream()
            .filter(each -> wanted.contains(each.getValue().word().kind()))
            .map(Map.Entry::getKey)
            .sorted();
    String nearest = Names.nearest(name, Stream.concat(fitting, builtIns.stream()).toList());
    return Problems.quote(name)
        + (machine.vocabulary == null
            ? " is not bound. "
            : " is not in " + machine.vocabulary + ". ")
        + (foreign != null
            ? foreign + " "
            : nearest == null ? "" : "Did you mean '" + nearest + "'? ")
        + howToBind(wanted)
        + ".";
  }

  private String howToBind(List<Word.Kind> wanted) {
    String methods = wanted.stream().map(Words::of).collect(Collectors.joining(" or "));
    if (machine.vocabulary != null) {
      return "Declare the " + methods + " in the game's Vocabulary and write that file again";
    } else if (wanted.contains(Word.Kind.FIELD)) {
      return "Declare the field in a Vocabulary, and bind that: components(Health.class) declares the public bools and numbers but long, and floatField takes any getter";
    } else if (wanted.contains(Word.Kind.COMPONENT)) {
      return "Declare the component in a Vocabulary, as components(Health.class) does, and bind that";
    }
    return "Bind it with the builder's " + methods + " method";
  }

  /**
   * Returns the key of a call's binding. Each use of a subtree has its own, since the same code
   * reads other variables there, and a pass must not take one answer for the other.
   */
  String use(String name, Origin origin, Binding binding) {
    String key = origin.top.parent == null ? name : origin.top.path() + Invocation.SEPARATOR + name;
    used.put(key, binding);
    return key;
  }

  /** Names code that has no name, so that no text can mean it. */
  Invocation use(Code.Java code) {
    String stem =
        code.binding() instanceof Binding.OfBehavior behavior
            ? behavior.type().getSimpleName()
            : "java";
    int next = generatedNames.size() + 1;
    String name = generatedNames.computeIfAbsent(code, absent -> stem + "#" + next);
    used.put(name, code.binding());
    return new Invocation(name, List.of());
  }

  /** Returns the key of a component, which is one for each class, or null after an error. */
  @Nullable String component(Code code, Problems here) {
    Binding binding =
        code instanceof Code.Java java
            ? java.binding()
            : named((Code.Source) code, Word.Kind.COMPONENT, here);
    if (binding instanceof Binding.OfComponent component) {
      String name =
          code instanceof Code.Source source
              ? source.text().value()
              : component.type().getSimpleName();
      return componentKeys.computeIfAbsent(component, absent -> plainKey(name, component));
    }
    return binding != null && code instanceof Code.Source source
        ? plainKey(source.text().value(), binding)
        : null;
  }

  /** Returns the key of a field that a variable of a type reads, or null after an error. */
  @Nullable String field(Code.Source from, VariableType type, Problems here) {
    String name = from.text().value();
    Binding binding = named(from, Word.Kind.FIELD, here);
    Origin.Bound bound = from.origin().bindings.get(name);
    VariableType gives = bound == null ? null : bound.word().type();
    if (gives != null
        && gives != type
        && !(gives == VariableType.INT && type == VariableType.FLOAT)) {
      here.error(
          from.place(),
          String.format(
              "the field %s has the type %s, and the variable %s. Write 'type: %2$s'.",
              Problems.quote(name), Words.of(gives), Words.of(type)));
    }
    return binding == null ? null : plainKey(name, binding);
  }

  private @Nullable Binding named(Code.Source source, Word.Kind kind, Problems here) {
    String name = source.text().value();
    if (name.length() > InputLimits.NAME_LENGTH) {
      here.error(source.place(), Spelling.tooLong(name));
      return null;
    } else if (!Words.isQualifiedName(name)) {
      here.error(
          source.place(),
          Problems.quote(name)
              + " is not the name of "
              + kind.phrase
              + ". Write one name of letters, digits, '_' and '.', like "
              + (kind == Word.Kind.FIELD ? "Health.hp." : "Burning; several go in a list."));
      return null;
    }
    return find(
        name, source.origin(), List.of(kind), List.of(), why -> here.error(source.place(), why));
  }

  /**
   * The key is the name, unless a subtree or Java code means something else by it than the host.
   */
  private String plainKey(String name, Binding binding) {
    Origin.Bound hosts = machine.origin.bindings.get(name);
    boolean free =
        (hosts == null || hosts.binding().equals(binding))
            && used.getOrDefault(name, binding).equals(binding);
    String key = free ? name : name + "#" + used.size();
    used.put(key, binding);
    return key;
  }
}
