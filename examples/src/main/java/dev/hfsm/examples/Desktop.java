package dev.hfsm.examples;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What each operating system asks of a program that opens a window. */
final class Desktop {
  private static final String RESTARTED = "hfsm.examples.restarted";
  private static final String SYSTEM = System.getProperty("os.name", "");

  private Desktop() {}

  static boolean hasDisplay() {
    return SYSTEM.startsWith("Mac")
        || SYSTEM.startsWith("Windows")
        || !System.getenv().getOrDefault("DISPLAY", "").isEmpty()
        || !System.getenv().getOrDefault("WAYLAND_DISPLAY", "").isEmpty();
  }

  /** On macOS only a process's first thread may open a window, and a JVM runs main on another. */
  static boolean needsFirstThread() {
    return SYSTEM.startsWith("Mac")
        && !Boolean.getBoolean(RESTARTED)
        && System.getenv("JAVA_STARTED_ON_FIRST_THREAD_" + ProcessHandle.current().pid()) == null;
  }

  /** Runs this program again in a JVM that uses its first thread, and returns the exit status. */
  static int restartOnFirstThread(List<String> args) throws IOException, InterruptedException {
    Process child = new ProcessBuilder(firstThreadCommand(args)).inheritIO().start();
    Runtime.getRuntime().addShutdownHook(new Thread(child::destroy));
    return child.waitFor();
  }

  static List<String> firstThreadCommand(List<String> args) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-XstartOnFirstThread");
    command.add("-D" + RESTARTED + "=true");
    command.add("--enable-native-access=ALL-UNNAMED");
    // A debugger's port is held by this JVM, and a second one could not listen on it.
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> !option.startsWith("-agentlib:jdwp"))
        .forEach(command::add);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(args);
    return command;
  }
}
