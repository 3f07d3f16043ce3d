package dev.hfsm.internal.load;

import java.io.IOException;
import java.nio.file.ClosedFileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Notices that files have been saved. It polls, because a WatchService misses the target of a link,
 * and takes seconds on macOS. A change counts once the file has been still for one look, so that a
 * half-written one is not read.
 */
public final class FileWatch implements AutoCloseable {
  private static final long MILLIS_BETWEEN_LOOKS = 100;

  private final Map<Path, Watched> files = new ConcurrentHashMap<>();
  private final Queue<Path> changes = new ConcurrentLinkedQueue<>();
  private @Nullable Thread thread;

  /** Starts to watch a file, as it is now, unless it is watched already. */
  public void add(Path file) {
    files.computeIfAbsent(file, Watched::new);
    if (thread == null) {
      thread = new Thread(this::run, "hfsm-watcher");
      thread.setDaemon(true);
      thread.start();
    }
  }

  /** Returns a file that has changed, if one has. */
  public @Nullable Path nextChange() {
    return changes.poll();
  }

  /** Returns when the thread has ended. */
  @Override
  public void close() {
    if (thread != null) {
      thread.interrupt();
      try {
        thread.join();
      } catch (InterruptedException interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void run() {
    try {
      while (true) {
        Thread.sleep(MILLIS_BETWEEN_LOOKS);
        files.forEach(
            (file, watched) -> {
              if (watched.hasSettledAnew() && !changes.contains(file)) {
                changes.add(file);
              }
            });
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  private record Stamp(FileTime modified, long size, @Nullable Object key) {}

  private static final class Watched {
    private final Path file;
    private @Nullable Stamp reported;
    private @Nullable Stamp lastSeen;

    Watched(Path file) {
      this.file = file;
      reported = stamp();
    }

    boolean hasSettledAnew() {
      Stamp stamp = stamp();
      boolean settled = stamp != null && stamp.equals(lastSeen) && !stamp.equals(reported);
      lastSeen = stamp;
      if (settled) {
        reported = stamp;
      }
      return settled;
    }

    /**
     * Gives null for a missing file: editors that save by renaming leave none for a moment, and a
     * game closes a jar once it has loaded its machines.
     */
    private @Nullable Stamp stamp() {
      try {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        return new Stamp(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey());
      } catch (IOException | ClosedFileSystemException missing) {
        return null;
      }
    }
  }
}
