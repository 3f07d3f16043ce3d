package dev.hfsm.editor.internal.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hfsm.editor.internal.HttpProblem;
import dev.hfsm.internal.definition.InputLimits;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.yaml.Decoder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The one machine file that an editor may read and write. */
final class OpenFile {
  private static final String NEW_MACHINE = "states:\n  idle: {}\n";

  private final Path path;

  /** The file at one moment. The version is a hash of its bytes, and empty if there is no file. */
  record Content(String name, String text, String version) {}

  OpenFile(Path path) {
    this.path = path.toAbsolutePath();
  }

  String name() {
    return String.valueOf(path.getFileName());
  }

  Path sibling(String name) {
    return path.resolveSibling(name);
  }

  Content read() throws IOException {
    byte[] bytes = bytes();
    if (bytes == null) {
      String json = "{\n  \"states\": {\n    \"idle\": {}\n  }\n}\n";
      return new Content(name(), name().endsWith(".json") ? json : NEW_MACHINE, "");
    }
    Problems problems = new Problems();
    String text = Decoder.read(new ByteArrayInputStream(bytes), name(), problems);
    if (text == null) {
      throw new HttpProblem(422, problems.list().get(0).toString());
    }
    return new Content(name(), text, hash(bytes));
  }

  String version() throws IOException {
    byte[] bytes = bytes();
    return bytes == null ? "" : hash(bytes);
  }

  /** Writes a text unless the file differs from the given version, and returns the new version. */
  synchronized String save(String text, String expectedVersion) throws IOException {
    String version = version();
    if (!version.isEmpty() && !version.equals(expectedVersion)) {
      throw new HttpProblem(409, name() + " has changed on disk.");
    }
    if (holds(text)) {
      return version;
    }
    byte[] bytes = text.getBytes(UTF_8);
    if (bytes.length > InputLimits.FILE_SIZE) {
      throw new HttpProblem(413, "The machine is too large to be loaded again. Split it.");
    }
    // Through a link the file that it leads to is replaced, and the link stays.
    Path target = version.isEmpty() ? path : path.toRealPath();
    if (!Files.isWritable(version.isEmpty() ? sibling("") : target)) {
      throw new HttpProblem(403, target + " may not be written. Check its permissions.");
    }
    replace(target, bytes);
    return hash(bytes);
  }

  /** Returns whether the file exists and has this text, in whatever encoding. */
  boolean holds(String text) throws IOException {
    byte[] bytes = bytes();
    return bytes != null
        && text.equals(Decoder.read(new ByteArrayInputStream(bytes), name(), new Problems()));
  }

  /** A crash at any point leaves either the old file or the new one. */
  private static void replace(Path target, byte[] bytes) throws IOException {
    Path temporary = target.resolveSibling(".hfsm-" + UUID.randomUUID() + ".tmp");
    try {
      try (FileChannel out =
          FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        if (Files.exists(target)
            && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
          Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
        }
        for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
          out.write(rest);
        }
        out.force(true);
      }
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private byte @Nullable [] bytes() throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      // More than the loader takes, so that it is the loader that says a file is too large.
      return in.readNBytes(InputLimits.FILE_SIZE + 1);
    } catch (NoSuchFileException e) {
      return null;
    }
  }

  private static String hash(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }
}
