package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.table.internal.Band;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Unfolds the chain of a polled pass into a tree. The way to an end then tells each variable's band
 * and each answer of the game's, so a row that falls asleep there has nothing to work out.
 */
final class Unfolding {
  /** Conjunctions multiply the ways. Those beyond this many links end undecided. */
  private static final int MOST_LINKS = 200;

  /** About how many longs the trees of one plan may take. */
  private static final int MOST_MEMORY = 1 << 22;

  private static final int LINK_SIZE = 16;

  private final VariableNode[] variables;
  private final Site[] sites;
  private final int[] bandOf;
  private final boolean guesses;
  private final List<Vigil> vigils;
  private final Map<Way, Glance> unfolded = new HashMap<>();
  private int linksLeft;

  private record Way(Glance link, Vigil known) {}

  private Unfolding(Plan plan, boolean guesses, List<Vigil> vigils, int links) {
    variables = plan.chart.variables;
    sites = plan.sites;
    bandOf = plan.bandOf;
    this.guesses = guesses;
    this.vigils = vigils;
    linksLeft = links;
  }

  /**
   * Returns a tree for each chain.
   *
   * @param plan has its sites and bands
   * @param guesses whether to take the game's conditions and fields not to lead to a transition,
   *     which the roster checks before the next pass
   * @param vigils gets those of the ends that choose nothing
   */
  static Glance[] of(Plan plan, Glance[] chains, boolean guesses, List<Vigil> vigils) {
    int bands = plan.banded.length;
    int links = Math.min(MOST_MEMORY / chains.length / (LINK_SIZE + 2 * bands), MOST_LINKS);
    Vigil nothing = Vigil.ofNothing(bands);
    return Arrays.stream(chains)
        .map(chain -> new Unfolding(plan, guesses, vigils, links).unfold(chain, nothing))
        .toArray(Glance[]::new);
  }

  private Glance unfold(Glance link, Vigil known) {
    if (link.kind == Glance.Kind.CHOSEN) {
      return link;
    }
    Way way = new Way(link, known);
    Glance tree = unfolded.get(way);
    if (tree == null) {
      tree = link.isEnd() || --linksLeft < 0 ? end(link, known) : branch(link, known);
      unfolded.put(way, tree);
    }
    return tree;
  }

  private Glance end(Glance link, Vigil known) {
    if (link.kind != Glance.Kind.NOTHING) {
      return Glance.end(Glance.Kind.UNDECIDED, 0, known);
    }
    vigils.add(known);
    return Glance.end(Glance.Kind.NOTHING, vigils.size() - 1, known);
  }

  private Glance branch(Glance link, Vigil known) {
    return switch (link.kind) {
      case FLOAT_IN, FIELD_IN -> compare(link, known);
      case ASK -> ask(link, known);
      case OWN_TIMER -> {
        Vigil next = pinFloats(link.test, known);
        yield fork(link, known, next, next);
      }
      case EVERY -> {
        if (!guesses) {
          yield fork(link, known, known.fleeting(), known);
        }
        // It cannot be due again before its alarm.
        Glance later = unfold(link.no, known);
        yield link.leading(later, later, later, known);
      }
      case INT_IN, FLAG, UPDATES_IN, TIMER, OUTCOME -> fork(link, known, known, known);
      case CHOSEN, NOTHING, UNDECIDED ->
          throw new IllegalArgumentException("An end has no branch.");
    };
  }

  /** The way of a row that stays in its state comes first, so that it is never cut short. */
  private Glance fork(Glance link, Vigil known, Vigil ifYes, Vigil ifNo) {
    boolean yesFirst = link.kind == Glance.Kind.OUTCOME || link.test.flip != 0;
    Glance first = yesFirst ? unfold(link.yes, ifYes) : unfold(link.no, ifNo);
    Glance no = yesFirst ? unfold(link.no, ifNo) : first;
    return link.leading(yesFirst ? first : unfold(link.yes, ifYes), no, no, known);
  }

  private Glance ask(Glance link, Vigil known) {
    Site site = link.test.site();
    for (int question : known.questions) {
      if (site.memo() >= 0 && sites[Vigil.siteOf(question)].memo() == site.memo()) {
        return unfold(Vigil.answerOf(question) ? link.yes : link.no, known);
      }
    }
    boolean guess = link.test.flip != 0;
    Vigil pinned = pinFloats(site, known);
    return guesses
        ? unfold(guess ? link.yes : link.no, pinned.withAnswer(site, guess))
        : fork(link, known, pinned.withAnswer(site, true), pinned.withAnswer(site, false));
  }

  /** Any change of a float that is computed with must wake the row. */
  private Vigil pinFloats(Node reader, Vigil known) {
    Vigil pinned = known;
    for (Node part : reader.parts().toList()) {
      if (part instanceof Term term && term.kind == Term.Kind.FLOAT) {
        pinned = pinned.withBand(bandOf[term.index], Band.PRESENT_VALUE);
      }
    }
    return pinned;
  }

  private Glance compare(Glance link, Vigil known) {
    int position = bandOf[link.index];
    long band = known.bands[position];
    if (band == Band.PRESENT_VALUE) {
      return fork(link, known, known, known);
    }
    int lowest = Band.lowest(band);
    int highest = Band.highest(band);
    if (highest < link.lowest || lowest > link.highest) {
      return unfold(link.no, known);
    }
    if (lowest >= link.lowest && highest <= link.highest) {
      return unfold(link.yes, known);
    }
    Vigil inside = around(link, known, link.lowest);
    Vigil below =
        lowest < link.lowest && !isNaN(link, link.lowest - 1)
            ? around(link, known, link.lowest - 1)
            : null;
    Vigil above =
        highest > link.highest && !isNaN(link, link.highest + 1)
            ? around(link, known, link.highest + 1)
            : null;
    boolean staysInside = link.test.flip != 0;
    if (guesses
        && link.kind == Glance.Kind.FIELD_IN
        && (staysInside || below == null || above == null)) {
      return staysInside
          ? unfold(link.yes, inside)
          : outside(link, known, below != null ? below : above);
    }
    Glance first = staysInside ? unfold(link.yes, inside) : null;
    Glance ifBelow = outside(link, known, below);
    Glance ifAbove = outside(link, known, above);
    return link.leading(first != null ? first : unfold(link.yes, inside), ifBelow, ifAbove, known);
  }

  /** Returns what is known of a value on the same side of a link's ends as some rank. */
  private Vigil around(Glance link, Vigil known, int rank) {
    int position = bandOf[link.index];
    long band = Band.narrow(known.bands[position], rank, link.test.band);
    Vigil next = known.withBand(position, band);
    return link.kind == Glance.Kind.FIELD_IN && band != known.bands[position]
        ? next.deciding(position, decidedBeyond(link, known, band))
        : next;
  }

  /** Returns the transition that a link chooses for all numbers outside a band, or none. */
  private int decidedBeyond(Glance link, Vigil known, long band) {
    boolean above = Band.lowest(band) == Integer.MIN_VALUE;
    // An earlier question must be asked first, and may have another answer.
    if (known.questions.length > 0 || !(above || Band.highest(band) == Integer.MAX_VALUE)) {
      return ChartSpec.NONE;
    }
    long numbers = isFloat(link) ? Band.NUMBERS : Band.ALL;
    int nearest = above ? Band.highest(band) + 1 : Band.lowest(band) - 1;
    int furthest = above ? Band.highest(numbers) : Band.lowest(numbers);
    long alike = Band.narrow(known.bands[bandOf[link.index]], nearest, link.test.band);
    Glance end = link.after(nearest);
    return end.kind == Glance.Kind.CHOSEN && Band.outside(alike, furthest) == 0
        ? end.index
        : ChartSpec.NONE;
  }

  /** A side that no number can be on is not worth any links. */
  private Glance outside(Glance link, Vigil known, @Nullable Vigil side) {
    return side == null ? unfold(Glance.UNDECIDED, known) : unfold(link.no, side);
  }

  private boolean isFloat(Glance link) {
    return variables[link.index].spec.type() == VariableType.FLOAT;
  }

  private boolean isNaN(Glance link, int rank) {
    return isFloat(link) && Band.isNaN(rank);
  }
}
