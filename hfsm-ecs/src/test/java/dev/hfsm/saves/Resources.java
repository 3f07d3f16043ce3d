package dev.hfsm.saves;

import dev.hfsm.runtime.internal.saved.SavedRow;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;

/** The files of these tests, and the envelope of a save as docs/save-format.md describes it. */
public final class Resources {
  private Resources() {}

  static byte[] bytes(String name) {
    try (InputStream in = Resources.class.getResourceAsStream("/saves/" + name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String text(String name) {
    return new String(bytes(name), StandardCharsets.UTF_8);
  }

  /** Puts the right header and checksum around any bytes. */
  public static byte[] seal(byte[] body) {
    return seal(body, SavedRow.VERSION);
  }

  public static byte[] seal(byte[] body, int version) {
    ByteBuffer save = ByteBuffer.allocate(body.length + 16);
    save.put("HFSM".getBytes(StandardCharsets.US_ASCII))
        .putInt(version)
        .putInt(save.capacity())
        .put(body);
    CRC32 crc = new CRC32();
    crc.update(save.array(), 0, save.position());
    return save.putInt((int) crc.getValue()).array();
  }

  static byte[] body(byte[] save) {
    return Arrays.copyOfRange(save, 12, save.length - 4);
  }
}
