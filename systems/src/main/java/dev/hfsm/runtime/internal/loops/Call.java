package dev.hfsm.runtime.internal.loops;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.internal.FieldReader;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.table.internal.FieldValues;
import dev.hfsm.table.internal.FloatValues;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.Values;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The game's code at one site or behind one field, in one world. */
public final class Call extends Item {
  /** The code as each kind that it is. The checker has matched the site to one of them. */
  public final @Nullable Action action;

  public final @Nullable Condition condition;
  final @Nullable FieldReader reader;
  public final Object code;
  public final boolean threadSafe;

  /** Null behind a field. */
  private final @Nullable Site site;

  /** The low half of the site's {@link Site#leading}. */
  final int leadingBits;

  /** The calling state, unless that is whichever child of an FSM is current. */
  public final @Nullable StateNode caller;

  /** That of a site which compares a measure. */
  final long band;

  /** As {@link Site#decided} gives it. */
  public final int decided;

  /** The variable that is its site's own argument. */
  private final @Nullable Values variable;

  /** Behind a field: what an entity without the component has, and whether it is a float. */
  final double absent;

  final boolean isFloat;

  /** As {@link FieldReader#isHarmless} says. */
  final boolean isHarmless;

  private Call(
      Object code,
      boolean threadSafe,
      Piece piece,
      @Nullable Site site,
      @Nullable Values variable,
      @Nullable FieldValues of) {
    super(piece);
    this.variable = variable;
    this.code = code;
    action = code instanceof Action each ? each : null;
    condition = code instanceof Condition each ? each : null;
    reader = code instanceof FieldReader each ? each : null;
    this.threadSafe = threadSafe;

    this.site = site;

    leadingBits = site == null ? 0 : (int) site.leading;
    caller =
        site == null || (site.transition != null && site.transition.isAny()) ? null : site.state;
    band = site == null ? 0 : site.band();
    decided = site == null ? ChartSpec.NONE : site.decided();
    absent = of == null ? 0 : of.absent;
    isFloat = of != null && of.isFloat;
    isHarmless = reader != null && reader.isHarmless();
  }

  public static Call at(Site site, Table table, Object code, boolean threadSafe, Piece piece) {
    Values variable = site.hasOwnArgument ? table.values[site.arguments[0].index] : null;
    return new Call(code, threadSafe, piece, site, variable, null);
  }

  public static Call behind(FieldValues field, FieldReader reader, Piece piece) {
    return new Call(reader, true, piece, null, null, field);
  }

  /** Returns a row's own argument, packed. */
  long ownArgumentOf(int row) {
    return variable instanceof FloatValues floats
        ? Site.pack(floats.real(row))
        : Site.pack(ValueType.INT, Objects.requireNonNull(variable).whole(row));
  }

  public Site site() {
    return Objects.requireNonNull(site);
  }
}
