package dev.hfsm.internal.bind;

import com.artemis.BaseSystem;
import com.artemis.World;
import java.lang.reflect.Constructor;

/** Finds the object of a class in which a world's part of the game's code lives. */
public final class Hosts {
  private Hosts() {}

  /** Gives the world's system of a class, or its registered object, or else a new injected one. */
  public static <S> S find(Class<S> type, World world) {
    if (BaseSystem.class.isAssignableFrom(type)) {
      return system(type, world);
    }
    S registered = world.getRegistered(type);
    return registered != null ? registered : create(type, world);
  }

  private static <S> S system(Class<S> type, World world) {
    BaseSystem found = world.getSystem(type.asSubclass(BaseSystem.class));
    for (int i = 0; found == null && i < world.getSystems().size(); i++) {
      BaseSystem system = world.getSystems().get(i);
      found = type.isInstance(system) ? system : null;
    }
    if (found == null) {
      throw new IllegalArgumentException(
          "The vocabulary has code on the system "
              + type.getName()
              + ", which this world lacks. Add it with WorldConfigurationBuilder.with.");
    }
    return type.cast(found);
  }

  private static <S> S create(Class<S> type, World world) {
    try {
      Constructor<S> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      S host = constructor.newInstance();
      world.inject(host, false);
      return host;
    } catch (ReflectiveOperationException cause) {
      throw new IllegalArgumentException(
          "The vocabulary has code on "
              + type.getName()
              + ", which cannot be made. Register one with WorldConfiguration.register, or make it a top-level or static class whose constructor takes no arguments and does not throw.",
          cause);
    }
  }
}
