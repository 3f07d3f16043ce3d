package dev.hfsm.bench.world;

import com.badlogic.gdx.ai.fsm.State;
import com.badlogic.gdx.ai.msg.Telegram;

/**
 * A gdx-ai state whose unused hooks do nothing.
 *
 * @param <E> the machine's owner
 */
public interface GdxState<E> extends State<E> {
  @Override
  default void enter(E owner) {}

  @Override
  default void update(E owner) {}

  @Override
  default void exit(E owner) {}

  @Override
  default boolean onMessage(E owner, Telegram telegram) {
    return false;
  }
}
