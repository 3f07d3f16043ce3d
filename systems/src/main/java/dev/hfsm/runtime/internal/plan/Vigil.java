package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.table.internal.Band;
import java.util.Arrays;

/** What the sleep of a row rests on, besides its alarm. Its arrays are never changed. */
public final class Vigil {
  static final Vigil NONE = new Vigil(new long[0], new int[0], new int[0], true);

  /** By position in {@link Plan#banded}. */
  public final long[] bands;

  /**
   * For each field whose band has one end, the transition that any number beyond it has a pass
   * choose while all else stays as it is; else none.
   */
  public final int[] decided;

  /** What its pass has asked the game, in order, as {@link #question} packs it. */
  public final int[] questions;

  /** False if the pass came upon an {@code every} that was due, which the next will not. */
  public final boolean lasts;

  private Vigil(long[] bands, int[] decided, int[] questions, boolean lasts) {
    this.decided = decided;
    this.lasts = lasts;
    this.bands = bands;
    this.questions = questions;
  }

  public static Vigil ofNothing(int bands) {
    long[] all = new long[bands];
    Arrays.fill(all, Band.ALL);
    int[] none = new int[bands];
    Arrays.fill(none, ChartSpec.NONE);
    return new Vigil(all, none, NONE.questions, true);
  }

  Vigil withBand(int position, long band) {
    long[] narrower = bands.clone();
    narrower[position] = band;
    return new Vigil(narrower, decided, questions, lasts);
  }

  Vigil deciding(int position, int transition) {
    int[] other = decided.clone();
    other[position] = transition;
    return new Vigil(bands, other, questions, lasts);
  }

  Vigil withAnswer(Site site, boolean answer) {
    int[] longer = Arrays.copyOf(questions, questions.length + 1);
    longer[questions.length] = question(site.index, answer);
    return new Vigil(bands, decided, longer, lasts);
  }

  Vigil fleeting() {
    return new Vigil(bands, decided, questions, false);
  }

  public static int question(int site, boolean answer) {
    return site << 1 | (answer ? 1 : 0);
  }

  public static int siteOf(int question) {
    return question >>> 1;
  }

  public static boolean answerOf(int question) {
    return (question & 1) != 0;
  }
}
