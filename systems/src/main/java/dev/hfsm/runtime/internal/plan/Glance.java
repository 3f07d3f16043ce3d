package dev.hfsm.runtime.internal.plan;

import dev.hfsm.table.internal.Band;
import org.jspecify.annotations.Nullable;

/**
 * A pass for one leaf, with the walk through the chart done beforehand: simple tests, each of which
 * names the next. It serves a page in which few rows are awake, where splitting masks would cost
 * more than it saves. Whatever is not simple ends it undecided, for the full pass.
 */
public final class Glance {
  static final Glance UNDECIDED = end(Kind.UNDECIDED, 0, Vigil.NONE);
  static final Glance NOTHING = end(Kind.NOTHING, 0, Vigil.NONE);

  /** What a link asks, as the {@link Test} of that name does; or how a glance ends. */
  public enum Kind {
    /** The variable {@code index}, as also in the next three. */
    FLOAT_IN,
    FIELD_IN,
    INT_IN,
    FLAG,
    /** The state {@code index}. */
    UPDATES_IN,
    /** The state in the slot {@code index} has waited for {@code seconds}. */
    TIMER,
    /** Its wait is a float variable, or is drawn between constants. */
    OWN_TIMER,
    EVERY,
    /** The stored outcome of the state {@code index} is in the band. */
    OUTCOME,
    /** The state {@code index} asks the game. */
    ASK,
    /** The transition {@code index}. */
    CHOSEN,
    /** In an {@link Unfolding}, {@code index} is that of its vigil in {@link Plan#vigils}. */
    NOTHING,
    UNDECIDED
  }

  public final Kind kind;
  public final int index;

  /** The ends of its band. */
  public final int lowest;

  public final int highest;

  public final double seconds;
  public final Test test;

  /** The next link if the answer is yes, and if it is no. An end has itself. */
  public final Glance yes;

  public final Glance no;

  /** Takes the place of {@link #no} for a value above the band. */
  public final Glance above;

  /** In an {@link Unfolding}, what is known of a row that has come here. */
  public final Vigil vigil;

  private Glance(
      Kind kind,
      Test test,
      int index,
      long band,
      @Nullable Glance yes,
      @Nullable Glance no,
      @Nullable Glance above,
      Vigil vigil) {
    this.kind = kind;
    this.test = test;
    this.index = index;
    lowest = Band.lowest(band);
    highest = Band.highest(band);
    seconds = test.number;
    this.yes = yes == null ? this : yes;
    this.no = no == null ? this : no;
    this.above = above == null ? this : above;
    this.vigil = vigil;
  }

  static Glance end(Kind kind, int index, Vigil vigil) {
    return new Glance(kind, Test.TRUE, index, 0, null, null, null, vigil);
  }

  static Glance link(Kind kind, Test test, int index, long band, Glance yes, Glance no) {
    return new Glance(kind, test, index, band, yes, no, no, Vigil.NONE);
  }

  /** Returns a link that asks the same, and leads elsewhere. */
  Glance leading(Glance ifYes, Glance ifNo, Glance ifAbove, Vigil known) {
    return new Glance(kind, test, index, Band.of(lowest, highest), ifYes, ifNo, ifAbove, known);
  }

  /** Returns the end for a row whose answer is not to be had. */
  public Glance givenUp() {
    return end(Kind.UNDECIDED, 0, vigil);
  }

  public boolean isEnd() {
    return yes == this;
  }

  /** Returns the link that follows for a value of some rank. */
  public Glance after(int rank) {
    return rank < lowest ? no : rank > highest ? above : yes;
  }
}
