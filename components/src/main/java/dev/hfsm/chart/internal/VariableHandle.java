package dev.hfsm.chart.internal;

import dev.hfsm.chart.BoolVar;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.chart.IntVar;
import dev.hfsm.chart.ObjectVar;
import dev.hfsm.chart.StringVar;
import dev.hfsm.chart.Trigger;
import dev.hfsm.chart.Variable;
import dev.hfsm.chart.VariableType;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Names a variable. A builder hands these out before there is a chart, and they outlive a reload,
 * so they hold names.
 */
public abstract class VariableHandle implements Variable {
  /** Stands for the name of whichever machine the handle is used with. No machine has it. */
  public static final String ANY_MACHINE = "";

  private static final AtomicInteger MADE = new AtomicInteger();

  /** The keys are interned, so an entry stays for as long as any handle has its key. */
  private static final Map<String, Integer> SERIALS =
      Collections.synchronizedMap(new WeakHashMap<>());

  /** Is the same for equal handles, and otherwise counts up from 1, for caches to index by. */
  public final int serial;

  final String machine;
  private final String statePath;
  private final String name;
  private final VariableType type;
  private final String key;

  private VariableHandle(String machine, String statePath, String name, VariableType type) {
    this.machine = machine;
    this.statePath = Names.normalize(statePath);
    this.name = Names.normalize(name);
    this.type = type;
    key = String.join("\0", machine, this.statePath, this.name, type.name()).intern();
    serial = SERIALS.computeIfAbsent(key, absent -> MADE.incrementAndGet());
  }

  /** Makes the handle, which has the interface of its type. */
  public static VariableHandle of(
      String machine, String statePath, String name, VariableType type) {
    return switch (type) {
      case TRIGGER -> new OfTrigger(machine, statePath, name);
      case BOOL -> new OfBool(machine, statePath, name);
      case INT -> new OfInt(machine, statePath, name);
      case FLOAT -> new OfFloat(machine, statePath, name);
      case STRING -> new OfString(machine, statePath, name);
      case ENTITY -> new OfEntity(machine, statePath, name);
      case OBJECT -> new OfObject<>(machine, statePath, name, Object.class);
    };
  }

  /** Makes the handle of the root's variable of a name, in every machine. */
  public static VariableHandle ofAnyMachine(String name, VariableType type) {
    return of(ANY_MACHINE, "/", name, type);
  }

  /** Throws unless the variable is of the type that a caller takes it for. */
  public static void requireType(Variable variable, VariableType expected) {
    if (variable.type() != expected) {
      throw new IllegalArgumentException(
          String.format(
              "The variable %s has the type %s, not %s. Use it as a %2$s, or change its type.",
              variable, word(variable.type()), word(expected)));
    }
  }

  private static String word(VariableType type) {
    return type.name().toLowerCase(Locale.ROOT);
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final String statePath() {
    return statePath;
  }

  @Override
  public final VariableType type() {
    return type;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof VariableHandle that && key.equals(that.key);
  }

  @Override
  public final int hashCode() {
    return key.hashCode();
  }

  @Override
  public final String toString() {
    return "'"
        + StatePaths.join(statePath, name).substring(1)
        + (machine.equals(ANY_MACHINE) ? "' of any machine" : "' of machine '" + machine + "'");
  }

  private static final class OfTrigger extends VariableHandle implements Trigger {
    OfTrigger(String machine, String statePath, String name) {
      super(machine, statePath, name, VariableType.TRIGGER);
    }
  }

  private static final class OfBool extends VariableHandle implements BoolVar {
    OfBool(String machine, String statePath, String name) {
      super(machine, statePath, name, VariableType.BOOL);
    }
  }

  private static final class OfInt extends VariableHandle implements IntVar {
    OfInt(String machine, String statePath, String name) {
      super(machine, statePath, name, VariableType.INT);
    }
  }

  private static final class OfFloat extends VariableHandle implements FloatVar {
    OfFloat(String machine, String statePath, String name) {
      super(machine, statePath, name, VariableType.FLOAT);
    }
  }

  private static final class OfString extends VariableHandle implements StringVar {
    OfString(String machine, String statePath, String name) {
      super(machine, statePath, name, VariableType.STRING);
    }
  }

  private static final class OfEntity extends VariableHandle implements EntityVar {
    OfEntity(String machine, String statePath, String name) {
      super(machine, statePath, name, VariableType.ENTITY);
    }
  }

  /** The handle of an {@code object} variable. */
  public static final class OfObject<T> extends VariableHandle implements ObjectVar<T> {
    private final Class<T> valueClass;

    public OfObject(String machine, String statePath, String name, Class<T> valueClass) {
      super(machine, statePath, name, VariableType.OBJECT);
      this.valueClass = valueClass;
    }

    @Override
    public Class<T> valueClass() {
      return valueClass;
    }
  }
}
