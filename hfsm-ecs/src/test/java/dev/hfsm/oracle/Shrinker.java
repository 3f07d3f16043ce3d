package dev.hfsm.oracle;

import dev.hfsm.oracle.reference.Hearing;
import dev.hfsm.oracle.reference.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Takes from a failing case whatever it fails without. */
final class Shrinker {
  private static final int MOST_ATTEMPTS = 1500;

  private RandomCase smallest;
  private Disagreement disagreement;
  private int attempts;

  Shrinker(RandomCase failing, Disagreement disagreement) {
    smallest = failing;
    this.disagreement = disagreement;
  }

  /** Returns the failure of the smallest case that it finds. */
  AssertionError shrink(long seed) {
    RandomCase before;
    do {
      before = smallest;
      shrinkRuns();
      shrinkScript();
      for (int i = 0; i < smallest.charts().size(); i++) {
        int machine = i;
        shrinkTree(
            smallest.charts().get(i),
            chart ->
                fails(
                    smallest.with(
                        replace(smallest.charts(), machine, Trees.map(chart)), smallest.steps())));
      }
    } while (!smallest.equals(before));
    return new AssertionError(
        String.format(
            "Seed %d, %s, %s%n%sRepeat it with -Doracle.seed=%d -Doracle.charts=1",
            seed, disagreement.place, disagreement.getMessage(), smallest, seed),
        disagreement.getCause());
  }

  private boolean fails(RandomCase candidate) {
    if (candidate.equals(smallest) || ++attempts > MOST_ATTEMPTS) {
      return false;
    }
    try {
      candidate.check(new Tally());
    } catch (Disagreement found) {
      if (found.kind.equals(disagreement.kind) && causeOf(found).equals(causeOf(disagreement))) {
        smallest = candidate;
        disagreement = found;
        return true;
      }
    } catch (RuntimeException invalid) {
      // The interpreter takes only valid machines.
    }
    return false;
  }

  private static String causeOf(Disagreement found) {
    Throwable cause = found.getCause();
    return cause == null ? "" : cause.toString().replaceAll("\\d+|(?s)\n.*", "");
  }

  private void shrinkRuns() {
    List<Variant> all = smallest.variants();
    for (int last = 0; last < all.size(); last++) {
      if (failsIn(last == 0 ? List.of(all.get(0)) : List.of(all.get(0), all.get(last)))) {
        break;
      }
    }
    for (int run = 0; run < smallest.variants().size(); run++) {
      for (int setting = 0; setting < Variant.SWITCHES; setting++) {
        failsIn(replace(smallest.variants(), run, smallest.variants().get(run).plain(setting)));
      }
    }
    fails(smallest.with(smallest.variants(), smallest.mischief(), 0, smallest.layout()));
    fails(smallest.with(smallest.variants(), smallest.mischief(), smallest.padding(), 0));
    Set<Hearing> none = Mischief.noSignals();
    tame(
        m ->
            new Mischief(
                0, m.churnOneIn(), m.conditionsThrow(), m.strays(), m.meddled(), m.unruly()));
    tame(
        m ->
            new Mischief(
                m.throwOneIn(), m.churnOneIn(), false, m.strays(), m.meddled(), m.unruly()));
    tame(
        m ->
            new Mischief(
                m.throwOneIn(), m.churnOneIn(), m.conditionsThrow(), m.strays(), none, m.unruly()));
  }

  private boolean failsIn(List<Variant> runs) {
    return fails(smallest.with(runs, smallest.mischief(), smallest.padding(), smallest.layout()));
  }

  private void tame(UnaryOperator<Mischief> change) {
    Mischief tamer = change.apply(smallest.mischief());
    fails(smallest.with(smallest.variants(), tamer, smallest.padding(), smallest.layout()));
  }

  private void shrinkScript() {
    shrinkList(smallest.steps(), this::failsWith);
    List<List<Command>> steps = smallest.steps();
    shrinkList(
        steps.stream().flatMap(List::stream).map(Command::entity).distinct().toList(),
        kept ->
            failsWith(
                steps.stream()
                    .map(step -> step.stream().filter(c -> kept.contains(c.entity())).toList())
                    .toList()));
    for (int i = 0; i < smallest.steps().size(); i++) {
      int step = i;
      shrinkList(smallest.steps().get(i), kept -> failsWith(replace(smallest.steps(), step, kept)));
    }
  }

  private boolean failsWith(List<List<Command>> steps) {
    return fails(smallest.with(smallest.charts(), steps));
  }

  /**
   * Returns what is left of a mapping or list; {@code stillFails} tries a replacement of it. Events
   * stay, since the interpreter does not look whether they are declared.
   */
  private Object shrinkTree(Object tree, Predicate<Object> stillFails) {
    if (tree instanceof List<?> list) {
      List<Object> items = shrinkList(Trees.list(list), stillFails::test);
      for (int i = 0; i < items.size(); i++) {
        int at = i;
        items.set(i, shrinkTree(items.get(i), item -> stillFails.test(replace(items, at, item))));
      }
      return items;
    }
    if (!(tree instanceof Map)) {
      return tree;
    }
    Map<String, Object> keys = Trees.map(tree);
    keys.keySet()
        .retainAll(
            shrinkList(
                List.copyOf(keys.keySet()),
                kept -> {
                  Map<String, Object> fewer = Trees.map(keys);
                  fewer.keySet().retainAll(kept);
                  return kept.contains("events") == keys.containsKey("events")
                      && stillFails.test(fewer);
                }));
    keys.replaceAll(
        (key, value) ->
            key.equals("events")
                ? value
                : shrinkTree(
                    value,
                    smaller -> {
                      Map<String, Object> changed = Trees.map(keys);
                      changed.put(key, smaller);
                      return stillFails.test(changed);
                    }));
    return keys;
  }

  /** Leaves out halves, then quarters and so on, from the end. */
  private static <T> List<T> shrinkList(List<T> all, Predicate<List<T>> stillFails) {
    List<T> kept = new ArrayList<>(all);
    for (int size = Integer.highestOneBit(all.size()); size > 0; size /= 2) {
      for (int end = kept.size(); end > 0; end -= size) {
        List<T> fewer = new ArrayList<>(kept);
        fewer.subList(Math.max(0, end - size), end).clear();
        if (stillFails.test(List.copyOf(fewer))) {
          kept = fewer;
        }
      }
    }
    return kept;
  }

  private static <T> List<T> replace(List<T> list, int position, T item) {
    List<T> changed = new ArrayList<>(list);
    changed.set(position, item);
    return changed;
  }
}
