package dev.hfsm.internal.yaml;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hfsm.internal.definition.InputLimits;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a file's bytes into text. Each method gives null after it has reported why it cannot. */
public final class Decoder {
  private Decoder() {}

  public static @Nullable String read(Path file, Problems problems) {
    Place place = Place.of(file.toString());
    if (Files.isDirectory(file)) {
      problems.error(place, "this is a folder. Name a file in it.");
      return null;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, file.toString(), problems);
    } catch (NoSuchFileException e) {
      problems.error(
          place,
          "there is no such file. Check the path, which leads to "
              + file.toAbsolutePath().normalize()
              + ".");
    } catch (AccessDeniedException e) {
      problems.error(place, "the file may not be read. Check its permissions.");
    } catch (IOException e) {
      unreadable(place, e, problems);
    }
    return null;
  }

  /** As {@code String.lines}, which Android lacks. */
  static Stream<String> lines(String text) {
    return new BufferedReader(new StringReader(text)).lines();
  }

  /** Stops at the first byte past the limit. Android lacks {@code readNBytes}. */
  private static byte[] readPastLimit(InputStream in) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] buffer = new byte[8192];
    for (int count = 0; count >= 0 && bytes.size() <= InputLimits.FILE_SIZE; ) {
      count = in.read(buffer, 0, Math.min(buffer.length, InputLimits.FILE_SIZE + 1 - bytes.size()));
      bytes.write(buffer, 0, Math.max(count, 0));
    }
    return bytes.toByteArray();
  }

  /** Reads no more than the limit, and leaves the stream open. */
  public static @Nullable String read(InputStream in, String file, Problems problems) {
    try {
      byte[] bytes = readPastLimit(in);
      return fits(bytes.length, file, problems) ? decode(bytes, file, problems) : null;
    } catch (IOException e) {
      unreadable(Place.of(file), e, problems);
      return null;
    }
  }

  static boolean fits(int size, String file, Problems problems) {
    if (size > InputLimits.FILE_SIZE) {
      problems.error(
          Place.of(file),
          "the file is larger than the limit of "
              + (InputLimits.FILE_SIZE >> 20)
              + " MiB. Split it.");
    }
    return size <= InputLimits.FILE_SIZE;
  }

  /** Returns the place of the character that follows some text. */
  static Place placeAfter(String before, String file) {
    int lineStart = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
    return Place.of(file)
        .at(
            (int) lines(before + ".").count(),
            before.codePointCount(lineStart, before.length()) + 1);
  }

  private static void unreadable(Place place, IOException cause, Problems problems) {
    problems.error(
        place,
        "the file cannot be read: " + cause.getMessage() + ". Check the path and try again.");
  }

  private static @Nullable String decode(byte[] bytes, String file, Problems problems) {
    Charset charset = charset(bytes);
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate(bytes.length);
    boolean failed = charset.newDecoder().decode(in, out, true).isError();
    String text = out.flip().toString();
    if (!failed) {
      return text;
    }
    String cause =
        charset.equals(UTF_8)
            ? String.format(
                Locale.ROOT,
                "the byte 0x%02X is not UTF-8; the file may be in Windows-1252",
                in.get())
            : "the file starts as " + charset + " but is damaged here";
    problems.error(placeAfter(text, file), cause + ". Save it as UTF-8.");
    return null;
  }

  /** YAML's rule: a byte-order mark, or else the zero bytes of the first character. */
  private static Charset charset(byte[] bytes) {
    if (bytes.length < 4) {
      return bytes.length == 2 && bytes[0] == (byte) 0xff ? UTF_16LE : UTF_8;
    }
    int head = ByteBuffer.wrap(bytes).getInt();
    if (head >>> 16 == 0) {
      return Charset.forName("UTF-32BE");
    } else if ((head & 0xffff) == 0) {
      return Charset.forName("UTF-32LE");
    } else if (head >>> 16 == 0xfeff || bytes[0] == 0) {
      return UTF_16BE;
    }
    return head >>> 16 == 0xfffe || bytes[1] == 0 ? UTF_16LE : UTF_8;
  }
}
