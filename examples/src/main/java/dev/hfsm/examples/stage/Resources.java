package dev.hfsm.examples.stage;

import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Reads the files that lie beside a class. */
public final class Resources {
  private Resources() {}

  /** Returns a text file. */
  public static String text(Class<?> beside, String name) {
    try (InputStream in = Objects.requireNonNull(beside.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Loads a machine file. */
  public static MachineBuilder machine(Class<?> beside, String name) {
    return MachineFile.parse(text(beside, name), name);
  }
}
