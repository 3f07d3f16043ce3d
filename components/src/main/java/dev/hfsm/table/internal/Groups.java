package dev.hfsm.table.internal;

import java.util.Arrays;

/**
 * Gives some rows a key each. A page lists its keys, each with the mask of its rows, so rows that
 * get a key together cost no more than one.
 */
public final class Groups extends Column {
  private final Bits members;

  /** A page has pairs of a mask and a key, as many as it takes to cover its members. */
  private final int stride;

  private long[] pairs = {};

  public Groups(Columns owner, int keys) {
    super(owner);
    members = new Bits(owner);
    // A power of two would crowd all pages into a few sets of the cache.
    stride = 2 * (Math.min(keys, Rows.PER_PAGE) | 1);
  }

  public long rows(int page) {
    return members.word(page);
  }

  /** Adds some rows that are no members. The column must be reserved. */
  public void add(int page, long rows, int key) {
    long unseen = members.word(page);
    members.setWord(page, unseen | rows);
    long joined = rows;
    int end = page * stride;
    for (int at = end; unseen != 0; at += 2) {
      long some = pairs[at] & unseen;
      unseen ^= some;
      if (pairs[at + 1] == key) {
        joined |= some;
      } else if (some != 0) {
        pairs[end + 1] = pairs[at + 1];
        pairs[end] = some;
        end += 2;
      }
    }
    pairs[end] = joined;
    pairs[end + 1] = key;
  }

  public void remove(int page, long rows) {
    members.removeAll(page, rows);
  }

  /** Returns the group of a member, which holds until its page is added to. */
  public int groupOf(int row) {
    int at = Rows.page(row) * stride;
    while ((pairs[at] & Rows.bit(row)) == 0) {
      at += 2;
    }
    return at;
  }

  public int key(int group) {
    return (int) pairs[group + 1];
  }

  /** Returns the rows of a group, of which some may have been removed. */
  public long mask(int group) {
    return pairs[group];
  }

  @Override
  void grow(int capacity) {
    pairs = Arrays.copyOf(pairs, Rows.page(capacity) * stride);
  }

  @Override
  void clear(int row) {
    // Only the members count.
  }

  @Override
  void copyFrom(Column twin) {
    copyPadded(((Groups) twin).pairs, pairs);
  }

  /** Reads from the cache lines of a page's members and first groups. The column is reserved. */
  public int touch(int page) {
    return (int) (pairs[page * stride] + members.word(page));
  }
}
