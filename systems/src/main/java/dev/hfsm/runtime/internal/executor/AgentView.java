package dev.hfsm.runtime.internal.executor;

import com.artemis.World;
import dev.hfsm.chart.BoolVar;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.chart.IntVar;
import dev.hfsm.chart.ObjectVar;
import dev.hfsm.chart.State;
import dev.hfsm.chart.StringVar;
import dev.hfsm.chart.Tag;
import dev.hfsm.chart.Trigger;
import dev.hfsm.chart.Variable;
import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.VariableHandle;
import dev.hfsm.runtime.Cause;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.QueuedPush;
import dev.hfsm.runtime.Result;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.table.internal.ObjectValues;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.TriggerValues;
import dev.hfsm.table.internal.Values;
import org.jspecify.annotations.Nullable;

/**
 * An executor as the game's code sees it: the row that it is at. No field tells of that row before
 * {@link #locate}, which {@link #row()} includes. What a hook does in every frame spares that move,
 * and goes by {@link #ownCrowd} and {@link #ownRow}.
 */
final class AgentView extends Executor {
  AgentView(Stage stage, boolean isWorker) {
    super(stage, isWorker);
  }

  @Override
  public StateNode state() {
    StateNode known = row == UNLOCATED ? visitedCall().caller : null;
    if (known != null) {
      return known;
    }
    row();
    return callingState();
  }

  @Override
  public State state(String reference) {
    return ownCrowd().lookups.state(reference, state());
  }

  @Override
  public FloatVar floatVar(String name) {
    return (FloatVar) variable(name, VariableType.FLOAT);
  }

  @Override
  public IntVar intVar(String name) {
    return (IntVar) variable(name, VariableType.INT);
  }

  @Override
  public BoolVar boolVar(String name) {
    return (BoolVar) variable(name, VariableType.BOOL);
  }

  @Override
  public StringVar stringVar(String name) {
    return (StringVar) variable(name, VariableType.STRING);
  }

  @Override
  public EntityVar entityVar(String name) {
    return (EntityVar) variable(name, VariableType.ENTITY);
  }

  private Variable variable(String name, VariableType type) {
    Variable handle = ownCrowd().lookups.variable(name, state()).handle;
    VariableHandle.requireType(handle, type);
    return handle;
  }

  @Override
  public Event event(String name) {
    locate();
    return crowd.chart.event(name);
  }

  @Override
  public float timeInState() {
    StateNode state = state();
    return (float) ownCrowd().table.paths.timer(ownRow(), state);
  }

  @Override
  public Cause cause() {
    return how();
  }

  @Override
  public @Nullable State other() {
    locate();
    return plan.chart.stateOrNull(other == PREVIOUS ? paths.records.previous(row()) : other);
  }

  @Override
  public float payload() {
    return cargo.payload(row());
  }

  @Override
  public @Nullable Object message() {
    return cargo.message(row());
  }

  @Override
  public World world() {
    return stage.host.world();
  }

  @Override
  public Hfsm hfsm() {
    return stage.host.accessor();
  }

  @Override
  public float get(FloatVar variable) {
    return values(variable).real(ownRow());
  }

  @Override
  public int get(IntVar variable) {
    return values(variable).whole(ownRow());
  }

  @Override
  public boolean get(BoolVar variable) {
    return values(variable).flag(ownRow());
  }

  @Override
  public String get(StringVar variable) {
    return ((ObjectValues) values(variable)).text(ownRow());
  }

  @Override
  public int get(EntityVar variable) {
    return values(variable).whole(ownRow());
  }

  @Override
  public <T> @Nullable T get(ObjectVar<T> variable) {
    return variable.valueClass().cast(values(variable).boxed(ownRow()));
  }

  @Override
  public void set(FloatVar variable, float value) {
    values(variable).setReal(ownRow(), value);
  }

  @Override
  public void set(IntVar variable, int value) {
    values(variable).setWhole(ownRow(), value);
  }

  @Override
  public void set(BoolVar variable, boolean value) {
    values(variable).setFlag(ownRow(), value);
  }

  @Override
  public void set(StringVar variable, String value) {
    ((ObjectValues) values(variable)).setText(ownRow(), value);
  }

  @Override
  public void set(EntityVar variable, int value) {
    values(variable).setWhole(ownRow(), stage.host.livingOrNone(value));
  }

  @Override
  public <T> void set(ObjectVar<T> variable, @Nullable T value) {
    values(variable).setBoxed(ownRow(), value);
  }

  @Override
  public void trigger(Trigger trigger) {
    ((TriggerValues) values(trigger)).set(ownRow());
  }

  @Override
  public void trigger(String name) {
    trigger((Trigger) variable(name, VariableType.TRIGGER));
  }

  @Override
  public float random(float min, float max) {
    requireEffects();
    return ownCrowd().table.dice.between(ownRow(), min, max);
  }

  @Override
  public void send(Event event, float payload, float delay, @Nullable Object message) {
    locate();
    if (confined) {
      Outbox.addEvent(this, Outbox.Kind.SEND, placeOf(row()), event, payload, delay, message);
    } else if (crowd.indexOf(event) != ChartSpec.NONE) {
      EventQueue.send(stage, crowd, row(), crowd.indexOf(event), payload, delay, message);
    }
  }

  @Override
  public void raise(Event event, float payload, @Nullable Object message) {
    locate();
    if (confined) {
      Outbox.addEvent(this, Outbox.Kind.RAISE, placeOf(row()), event, payload, 0, message);
    } else if (crowd.indexOf(event) != ChartSpec.NONE) {
      Deferred.raise(this, row(), crowd.indexOf(event), payload, message);
    }
  }

  @Override
  public void consume() {
    locate();
    if (activity != Activity.HANDLE.ordinal()) {
      throw new IllegalStateException("Only a handler can consume an event. Move this into one.");
    }
    consumed |= Rows.bit(row());
  }

  @Override
  public Result goTo(State state, @Nullable String label, @Nullable Object message) {
    return request(Command.GO_TO, state, label, message);
  }

  @Override
  public Result push(State state, @Nullable String label, @Nullable Object message) {
    return request(Command.PUSH, state, label, message);
  }

  @Override
  public QueuedPush pushQueued(State state, @Nullable String label, @Nullable Object message) {
    locate();
    requireWorldThread("pushQueued");
    StateNode node = crowd.lookups.state(state, state());
    PushTicket ticket = new PushTicket(stage.directory, entity(), message);
    Deferred.offerPush(this, row(), node, crowd.lookups.label(node, label), ticket);
    return ticket;
  }

  @Override
  public Result pop() {
    return request(Command.POP);
  }

  @Override
  public Result end() {
    return request(Command.END);
  }

  @Override
  public Result exitState() {
    return request(Command.EXIT_STATE);
  }

  @Override
  public Result stop() {
    return request(Command.STOP);
  }

  private Result request(Command command) {
    return request(command, state(), null, null);
  }

  private Result request(
      Command command, State state, @Nullable String labelName, @Nullable Object message) {
    locate();
    StateNode node = crowd.lookups.state(state, state());
    int label = crowd.lookups.label(node, labelName);
    return confined
        ? Outbox.addRequest(this, placeOf(row()), command, node, label, message)
        : Deferred.request(this, row(), command, node, label, message);
  }

  @Override
  public void label(String name) {
    locate();
    int label = crowd.lookups.label(state(), name);
    if (confined) {
      Outbox.addLabel(this, label);
    } else {
      Labels.start(this, row(), state(), label);
    }
  }

  @Override
  public void succeed() {
    locate();
    requireEffects();
    Outcomes.conclude(table, row(), state(), true);
  }

  @Override
  public void fail() {
    locate();
    requireEffects();
    Outcomes.conclude(table, row(), state(), false);
  }

  @Override
  public boolean hasTag(Tag tag) {
    locate();
    return (crowd.alive(plan.statesWith(tag), page) & Rows.bit(row())) != 0;
  }

  @Override
  public float floatConstant(String name) {
    return ownCrowd().lookups.constant(name, state()).floatValue();
  }

  @Override
  public int intConstant(String name) {
    return ownCrowd().lookups.constant(name, state()).intValue();
  }

  @Override
  public boolean boolConstant(String name) {
    return ownCrowd().lookups.constant(name, state()).boolValue();
  }

  @Override
  public String stringConstant(String name) {
    return ownCrowd().lookups.constant(name, state()).stringValue();
  }

  private Values values(Variable variable) {
    Values known = stage.directory.find(ownCrowd(), variable);
    if (known != null) {
      return known;
    }
    locate();
    return values(crowd, variable);
  }

  @Override
  protected float ownDelta() {
    return tempo.delta(ownCrowd().table.schedule, ownRow());
  }

  private Crowd ownCrowd() {
    return running() == UNLOCATED ? stage.directory.crowdAt(visitedPlace()) : crowd;
  }

  private int ownRow() {
    return running() == UNLOCATED ? stage.directory.rowAt(visitedPlace()) : row;
  }

  private int visitedPlace() {
    return stage.directory.placeOf(entity());
  }
}
