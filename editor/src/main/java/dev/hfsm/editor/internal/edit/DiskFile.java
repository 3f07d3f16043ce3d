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

/** One file of the folder. {@link Folder} makes these. */
final class DiskFile {
  final Path path;
  private final String name;

  /**
   * The file at one moment.
   *
   * @param version a hash of its bytes; empty if there is no file
   * @param unreadable why there is no text, if the bytes are none
   */
  record Content(String path, String version, @Nullable String text, @Nullable String unreadable) {
    Content withoutText() {
      return new Content(path, version, null, unreadable);
    }
  }

  DiskFile(Path path, String name) {
    this.path = path;
    this.name = name;
  }

  Content read() throws IOException {
    return content(bytes());
  }

  private Content content(byte @Nullable [] bytes) {
    Problems problems = new Problems();
    String text =
        bytes == null ? null : Decoder.read(new ByteArrayInputStream(bytes), name, problems);
    return new Content(
        name,
        versionOf(bytes),
        text,
        problems.hasErrors() ? problems.list().get(0).toString() : null);
  }

  /** Writes a text unless the file differs from the given version, and returns the new version. */
  String save(String text, String expectedVersion) throws IOException {
    Content old = read();
    String version = old.version();
    if (!version.isEmpty() && !version.equals(expectedVersion)) {
      throw new HttpProblem(409, name + " has changed on disk.");
    }
    if (text.equals(old.text())) {
      return version;
    }
    byte[] bytes = text.getBytes(UTF_8);
    if (bytes.length > InputLimits.FILE_SIZE) {
      throw new HttpProblem(413, "The machine is too large to be loaded again. Split it.");
    }
    // Through a link the file that it leads to is replaced, and the link stays.
    Path target = version.isEmpty() ? path : path.toRealPath();
    Path folder = target.resolveSibling("");
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    if (!Files.isWritable(version.isEmpty() ? folder : target)) {
      throw new HttpProblem(403, target + " may not be written. Check its permissions.");
    }
    replace(target, bytes);
    return versionOf(bytes);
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

  byte @Nullable [] bytes() throws IOException {
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new IOException(name + " is no plain file");
    }
    try (InputStream in = Files.newInputStream(path)) {
      // More than the loader takes, so that it is the loader that says a file is too large.
      return in.readNBytes(InputLimits.FILE_SIZE + 1);
    } catch (NoSuchFileException e) {
      return null;
    }
  }

  static String versionOf(byte @Nullable [] bytes) {
    if (bytes == null) {
      return "";
    }
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }
}
