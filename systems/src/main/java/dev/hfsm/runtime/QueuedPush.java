package dev.hfsm.runtime;

/** The handle of a push that waits until it is possible. Use it on the world's thread. */
public interface QueuedPush {
  /** Returns what has become of it. */
  Outcome outcome();

  /** Takes it out of the queue, and returns whether it was still pending. */
  boolean cancel();

  /** What has become of a queued push. */
  enum Outcome {
    /** It is in the queue. */
    PENDING,
    /** It has run. */
    DONE,
    /** It was cancelled, refused, or discarded when its entity stopped. */
    CANCELLED
  }
}
