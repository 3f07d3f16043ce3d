package dev.hfsm.runtime.internal.saved;

import java.io.ByteArrayOutputStream;

/** Bytes being written. Numbers of a fixed size have their highest byte first. */
public final class Output {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

  /** Writes seven bits to a byte, lowest first, with the eighth set in all but the last. */
  public void count(long value) {
    long rest = value;
    for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
      bytes.write((byte) (rest | 0x80));
    }
    bytes.write((byte) rest);
  }

  public void fixed32(int bits) {
    for (int shift = Integer.SIZE - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
      bytes.write((byte) (bits >>> shift));
    }
  }

  public void fixed64(long bits) {
    fixed32((int) (bits >>> Integer.SIZE));
    fixed32((int) bits);
  }

  /** Writes UTF-16 units, since UTF-8 could not hold every Java string. */
  public void chars(String text) {
    count(text.length());
    text.chars().forEach(this::count);
  }

  public void raw(byte[] more) {
    bytes.write(more, 0, more.length);
  }

  public byte[] toArray() {
    return bytes.toByteArray();
  }
}
