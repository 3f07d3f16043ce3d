package dev.hfsm;

import java.io.IOException;

/**
 * Turns a game's messages and the values of its {@code object} variables into bytes and back. It
 * never gets null, and gets an object once in a save however many places hold it; after loading
 * they share one object again. It is called on the world's thread, and must not change the world.
 */
public interface Codec {
  /** Returns the bytes from which {@link #decode} makes the value again. */
  byte[] encode(Object value) throws IOException;

  /** Returns the value that some bytes stand for. Whatever it throws refuses the save. */
  Object decode(byte[] bytes) throws IOException;
}
