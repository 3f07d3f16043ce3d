package dev.hfsm.internal.bind;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.annotations.DelayedComponentRemoval;
import com.artemis.utils.Bag;
import dev.hfsm.chart.VariableType;
import dev.hfsm.runtime.internal.FieldReader;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A public field of a component, which a field variable can read.
 *
 * @param getter takes a component as an object, and gives a double, a bool as 1 or 0
 */
public record PublicField(
    Class<? extends Component> owner, String name, VariableType type, MethodHandle getter) {
  private static final Map<Class<?>, VariableType> TYPES =
      Map.of(
          boolean.class, VariableType.BOOL,
          byte.class, VariableType.INT,
          short.class, VariableType.INT,
          int.class, VariableType.INT,
          float.class, VariableType.FLOAT,
          double.class, VariableType.FLOAT);

  /** Returns those of a class and its superclasses whose values a variable can hold. */
  public static List<PublicField> allOf(Class<? extends Component> owner) {
    return Stream.of(owner.getFields())
        .filter(
            field -> !Modifier.isStatic(field.getModifiers()) && TYPES.containsKey(field.getType()))
        .map(field -> of(owner, field))
        .toList();
  }

  private static PublicField of(Class<? extends Component> owner, Field field) {
    VariableType type = Objects.requireNonNull(TYPES.get(field.getType()));
    try {
      // The field is public, but its class need not be.
      field.setAccessible(true);
      MethodHandle getter = MethodHandles.lookup().unreflectGetter(field);
      MethodType shape = MethodType.methodType(double.class, Object.class);
      return new PublicField(
          owner, field.getName(), type, MethodHandles.explicitCastArguments(getter, shape));
    } catch (IllegalAccessException | RuntimeException closed) {
      throw new IllegalArgumentException(
          "The field "
              + field
              + " may not be read from here. Export its package, or declare a getter in the vocabulary.",
          closed);
    }
  }

  public FieldReader readerIn(World world) {
    ComponentMapper<? extends Component> mapper = world.getMapper(owner);
    boolean lingers =
        world.isAlwaysDelayComponentRemoval()
            || owner.isAnnotationPresent(DelayedComponentRemoval.class);
    Bag<?> components = componentsOf(mapper);
    return new Reader(mapper, components, components.getData().getClass(), name, getter, lingers);
  }

  /** The mapper's own {@code get} adds a check of the type, which slows a read by a sixth. */
  private static Bag<?> componentsOf(ComponentMapper<?> mapper) {
    try {
      Field components = ComponentMapper.class.getDeclaredField("components");
      components.setAccessible(true);
      return (Bag<?>) components.get(mapper);
    } catch (ReflectiveOperationException renamed) {
      throw new IllegalStateException(
          "Field variables need Artemis-odb 2.3.0 with its names unchanged. If the game is shrunk, apply the rules in this library's jar.",
          renamed);
    }
  }

  /**
   * In a record, the JIT takes the handle for a constant and compiles it to a plain load.
   *
   * @param arrayType of the bag's array. One check of that, outside a loop, spares one of each
   *     component
   * @param lingers whether the mapper still gives a component that has been removed
   */
  private record Reader(
      ComponentMapper<?> mapper,
      Bag<?> components,
      Class<?> arrayType,
      String name,
      MethodHandle getter,
      boolean lingers)
      implements FieldReader {
    /** Each vocabulary has its own handle. */
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Reader reader && reader.mapper == mapper && reader.name.equals(name);
    }

    @Override
    public int hashCode() {
      return Objects.hash(mapper, name);
    }

    @Override
    public boolean isHarmless() {
      return true;
    }

    @Override
    public double read(int entity, double absent) {
      try {
        Object component = ((Object[]) arrayType.cast(components.getData()))[entity];
        return component == null || (lingers && !mapper.has(entity))
            ? absent
            : (double) getter.invokeExact(component);
      } catch (RuntimeException | Error unchecked) {
        throw unchecked;
      } catch (Throwable impossible) {
        throw new IllegalStateException(impossible);
      }
    }
  }
}
