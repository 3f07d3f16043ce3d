package dev.hfsm.bench.soak;

import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs a {@link Brawl} for a long time, and fails if the heap grows after the first tenth. */
@Command(
    name = "soak",
    description =
        "Runs entities that come and go, and fails if the heap grows after the first tenth.")
public final class Soak implements Callable<Integer> {
  /** For the JVM's own objects and a queue's late peak. A byte a frame is far more. */
  private static final long SLACK_BYTES = 32 * 1024;

  private static final int ENTITIES = 256;

  @Option(names = "--frames", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  int frames = 1_000_000;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  /** Runs the command. */
  public static void main(String[] args) {
    System.exit(new CommandLine(new Soak()).execute(args));
  }

  @Override
  public Integer call() {
    if (frames < 10) {
      System.err.println("--frames is " + frames + ". Give at least 10.");
      return CommandLine.ExitCode.USAGE;
    }
    Brawl brawl = new Brawl(ENTITIES);
    report(0, brawl); // Loads the classes of reporting before the first reading that counts.
    long[] heap = new long[10];
    for (int tenth = 0; tenth < heap.length; tenth++) {
      brawl.run(frames / 10);
      heap[tenth] = report((tenth + 1) * (frames / 10), brawl);
    }
    long growth = heap[9] - heap[0];
    long unmatched = brawl.end();
    boolean passed = growth <= SLACK_BYTES && unmatched == 0;
    System.out.printf(
        Locale.ROOT,
        "%s: the heap changed by %+,d bytes after the first tenth (%,d allowed); %d starts had no stop.%n",
        passed ? "Passed" : "Failed",
        growth,
        SLACK_BYTES,
        unmatched);
    return passed ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
  }

  private static long report(int frame, Brawl brawl) {
    long live = liveBytes();
    System.out.printf(
        Locale.ROOT,
        "frame %,9d  heap %,11d bytes  %,10d starts  %,10d deletions from hooks%n",
        frame,
        live,
        brawl.started(),
        brawl.deletedByHooks());
    return live;
  }

  /** Takes the least of several collections, since one may leave garbage behind. */
  private static long liveBytes() {
    long least = Long.MAX_VALUE;
    for (int collection = 0; collection < 4; collection++) {
      System.gc();
      least = Math.min(least, ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
    }
    return least;
  }
}
