package dev.hfsm.runtime.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lets the library's other packages call a constructor that is no part of the API. The public class
 * hands it over in its static initializer, which the shrinker rules must keep.
 *
 * @param <C> the constructor, as a function
 */
public final class Door<C> {
  private final Class<?> owner;
  private volatile @Nullable C constructor;

  public Door(Class<?> owner) {
    this.owner = owner;
  }

  public void open(C hidden) {
    constructor = hidden;
  }

  public C constructor() {
    try {
      Class.forName(owner.getName(), true, owner.getClassLoader());
    } catch (ClassNotFoundException impossible) {
      throw new AssertionError(impossible);
    }
    return Objects.requireNonNull(constructor);
  }
}
