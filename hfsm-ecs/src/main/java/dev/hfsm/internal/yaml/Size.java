package dev.hfsm.internal.yaml;

import dev.hfsm.internal.definition.InputLimits;
import org.jspecify.annotations.Nullable;

/** How much a document holds, in the terms of the limits. */
public record Size(long nodes, long characters) {
  public static final Size NOTHING = new Size(0, 0);

  public static Size of(Node node) {
    Size size = new Size(1, node instanceof Node.Scalar scalar ? scalar.value().length() : 0);
    for (Node.Entry entry : node.entries()) {
      size = size.plus(new Size(1, entry.key().value().length())).plus(of(entry.value()));
    }
    if (node instanceof Node.Sequence sequence) {
      for (Node item : sequence.items()) {
        size = size.plus(of(item));
      }
    }
    return size;
  }

  public Size plus(Size other) {
    return new Size(nodes + other.nodes, characters + other.characters);
  }

  public Size times(int count) {
    return new Size(nodes * count, characters * count);
  }

  /** Says which limit it is beyond, as the end of a sentence, or gives null. */
  public @Nullable String excess() {
    if (nodes > InputLimits.NODES) {
      return "has more than the limit of " + InputLimits.NODES + " keys and values";
    }
    return characters > InputLimits.FILE_SIZE
        ? "is larger than the limit of " + (InputLimits.FILE_SIZE >> 20) + " MiB"
        : null;
  }
}
