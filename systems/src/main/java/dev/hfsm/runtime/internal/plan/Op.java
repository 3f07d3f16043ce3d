package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Command;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thing that happens to rows: an action, a step of a label, or a part of entering or exiting.
 */
public final class Op implements Node {
  public static final Op[] NONE = {};

  /** What an operation does. Where it names a state, a variable or an event, that is its index. */
  public enum Kind {
    SET_FLOAT(Reach.ROW),
    /** An int or an entity. */
    SET_WHOLE(Reach.ROW),
    SET_FLAG(Reach.ROW),
    SET_OBJECT(Reach.ROW),
    SET_TRIGGER(Reach.ROW),
    CALL(Reach.CALLER),
    /** Its terms are the payload and the delay. */
    SEND(Reach.WORLD),
    RAISE(Reach.WORLD),
    CANCEL(Reach.WORLD),
    CONSUME(Reach.WORLD),
    SUCCEED(Reach.CALLER),
    FAIL(Reach.CALLER),
    IF(Reach.ROW),
    /** A request, a queued push or a designation. */
    ORDER(Reach.WORLD),
    SWITCH_LABEL(Reach.WORLD),
    WAIT(Reach.WORLD),
    WAIT_UNTIL(Reach.WORLD),
    /** Gives the state's running label its turn. */
    RUN_LABEL(Reach.WORLD),
    COUNT_UPDATE(Reach.ROW),
    COUNT_PHYSICS_UPDATE(Reach.ROW),
    DRAW_LUCK(Reach.TABLE),
    RESET_VARIABLES(Reach.TABLE),
    RESET_DESIGNATIONS(Reach.TABLE),
    STAMP_EXIT(Reach.TABLE),
    DROP_HELD(Reach.TABLE),
    /** Has the events that the state deferred looked at again. */
    RELEASE_EVENTS(Reach.TABLE),
    /** Its index is one of {@link Plan#components}, as also in the next. */
    ADD_COMPONENT(Reach.WORLD),
    /** Has the component removed when deferred work has settled, unless a state still lists it. */
    RELEASE_COMPONENT(Reach.TABLE),
    PLAY_ANIMATION(Reach.WORLD),
    START_TASK(Reach.WORLD),
    CANCEL_TASK(Reach.WORLD),
    /** Queues the pass of a choice state. */
    DECIDE(Reach.TABLE);

    private final Reach reach;

    Kind(Reach reach) {
      this.reach = reach;
    }
  }

  public final Kind kind;
  public final int index;

  /** The label that an order or a switch names. */
  public final int label;

  public final Op[] then;
  public final Op[] otherwise;
  private final @Nullable Command command;
  private final Node[] operands;
  private final @Nullable Site site;

  private Op(
      Kind kind,
      int index,
      int label,
      @Nullable Command command,
      Op[] then,
      Op[] otherwise,
      Node... operands) {
    this.kind = kind;
    this.index = index;
    this.label = label;
    this.command = command;
    this.then = then;
    this.otherwise = otherwise;
    this.operands = operands;
    site = kind == Kind.CALL ? (Site) operands[0] : null;
  }

  static Op of(Kind kind, int index, Node... operands) {
    return new Op(kind, index, ChartSpec.NONE, null, NONE, NONE, operands);
  }

  static Op order(Command command, int state, int label) {
    return new Op(Kind.ORDER, state, label, command, NONE, NONE);
  }

  static Op switchLabel(int state, int label) {
    return new Op(Kind.SWITCH_LABEL, state, label, null, NONE, NONE);
  }

  static Op branch(Test condition, Op[] then, Op[] otherwise) {
    return new Op(Kind.IF, 0, ChartSpec.NONE, null, then, otherwise, condition);
  }

  public Command command() {
    return Objects.requireNonNull(command);
  }

  public Term term(int position) {
    return (Term) operands[position];
  }

  public Test test() {
    return (Test) operands[0];
  }

  /** Returns whether it is a call that a lineup can make. */
  boolean fitsALineup() {
    return kind == Kind.CALL && site().fitsALineup();
  }

  public Site site() {
    return Objects.requireNonNull(site);
  }

  /** Returns whether it is a call of batch code. */
  public boolean isBatch() {
    return kind == Kind.CALL && site().isBatch;
  }

  @Override
  public Reach reach() {
    return kind.reach;
  }

  @Override
  public List<Node> operands() {
    List<Node> all = new ArrayList<>(List.of(operands));
    all.addAll(List.of(then));
    all.addAll(List.of(otherwise));
    return all;
  }

  static boolean areBulk(Op[]... lists) {
    return Arrays.stream(join(lists)).flatMap(Node::parts).allMatch(part -> part.reach().bulk);
  }

  static Op[] join(Op[]... lists) {
    List<Op> joined = new ArrayList<>();
    for (Op[] list : lists) {
      Collections.addAll(joined, list);
    }
    return joined.toArray(NONE);
  }
}
