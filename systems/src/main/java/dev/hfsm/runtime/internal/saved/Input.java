package dev.hfsm.runtime.internal.saved;

import java.nio.ByteBuffer;
import java.util.List;

/** Reads what {@link Output} wrote, and believes no size that the bytes left cannot hold. */
public final class Input {
  private final ByteBuffer bytes;

  public Input(byte[] bytes, int from, int to) {
    this.bytes = ByteBuffer.wrap(bytes, from, to - from);
  }

  public long count() {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 7) {
      byte next = need(1).get();
      value |= (long) (next & 0x7f) << shift;
      if (next >= 0) {
        return value;
      }
    }
    throw malformed("a number is too long");
  }

  public int count(int least, int most, String what) {
    long value = count();
    if (value < least || value > most) {
      throw malformed(
          what + " is " + Long.toUnsignedString(value) + ", and not from " + least + " to " + most);
    }
    return (int) value;
  }

  /** Reads how many things follow, each of which takes a byte or more. */
  public int size(String what) {
    int size = count(0, Integer.MAX_VALUE, what);
    check(size <= bytes.remaining(), what + " claims more than the save holds");
    return size;
  }

  public boolean flag() {
    return count(0, 1, "a flag") == 1;
  }

  public <T> T oneOf(List<T> choices, String what) {
    return choices.get(count(0, choices.size() - 1, what));
  }

  public int fixed32() {
    return need(Integer.BYTES).getInt();
  }

  public long fixed64() {
    return need(Long.BYTES).getLong();
  }

  public float real() {
    return need(Float.BYTES).getFloat();
  }

  public double anySeconds() {
    return need(Double.BYTES).getDouble();
  }

  /** Reads a time that has passed. Rounding can leave one a little below 0. */
  public double seconds() {
    double seconds = anySeconds();
    check(Double.isFinite(seconds) && seconds > -1, "a time is negative or not finite");
    return seconds;
  }

  public String chars() {
    char[] text = new char[size("the length of a text")];
    for (int i = 0; i < text.length; i++) {
      text[i] = (char) count(0, Character.MAX_VALUE, "a character");
    }
    return new String(text);
  }

  public byte[] block() {
    byte[] block = new byte[size("the length of an object")];
    bytes.get(block);
    return block;
  }

  public boolean isAtEnd() {
    return !bytes.hasRemaining();
  }

  /** Returns an input that reads on from here, without moving this one. */
  public Input fork() {
    return new Input(bytes.array(), bytes.position(), bytes.limit());
  }

  public void check(boolean holds, String otherwise) {
    if (!holds) {
      throw malformed(otherwise);
    }
  }

  Malformed malformed(String problem) {
    return new Malformed("at byte " + bytes.position() + " " + problem);
  }

  private ByteBuffer need(int length) {
    check(bytes.remaining() >= length, "it ends in the middle of a value");
    return bytes;
  }

  /** The bytes are not what any version of {@link Output}'s users has written. */
  public static final class Malformed extends RuntimeException {
    private static final long serialVersionUID = 1;

    Malformed(String problem) {
      super(problem);
    }
  }
}
