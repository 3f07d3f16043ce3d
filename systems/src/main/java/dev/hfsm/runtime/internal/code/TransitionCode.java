package dev.hfsm.runtime.internal.code;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.chart.internal.TransitionSpec;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.TriggerValues;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A transition, compiled. */
public final class TransitionCode {
  public final TransitionNode node;
  public final int event;
  public final Check when;
  public final Step[] actions;

  /** The timer whose overshoot it carries on. */
  public final @Nullable Timer carry;

  /** The triggers with a {@code hold} that choosing it uses up. */
  public final TriggerValues[] usesUp;

  /** The way that many rows can take together, if it has one. */
  public final @Nullable Route route;

  TransitionCode(Crowd crowd, Usage usage, TransitionNode node) {
    this.node = node;
    TransitionSpec spec = node.spec;
    event = spec.event();
    Place place = new Place(node.state, node, event == ChartSpec.NONE);
    Expressions compiler = new Expressions(crowd, usage, place);
    Check condition = compiler.check(spec.when());
    when =
        spec.every() > 0
            ? new Check.Both(
                new Every(crowd, place.slot(crowd.table).timer, spec.every()), condition)
            : condition;
    actions =
        new Statements(new Expressions(crowd, usage, new Place(node.state, node, false)))
            .compile(spec.actions());
    carry =
        spec.carry()
            ? new Conditions(compiler)
                .timer(parts(spec.when(), Expr.After.class).findFirst().orElseThrow(), true)
            : null;
    usesUp =
        parts(spec.when(), Expr.Read.class)
            .map(read -> crowd.table.values[read.variable()])
            .filter(values -> values instanceof TriggerValues trigger && trigger.hasHold())
            .toArray(TriggerValues[]::new);
    route = usesUp.length == 0 ? usage.routes.plan(node) : null;
  }

  private static <T extends Expr> Stream<T> parts(Expr expr, Class<T> kind) {
    return expr.parts().filter(kind::isInstance).map(kind::cast);
  }
}
