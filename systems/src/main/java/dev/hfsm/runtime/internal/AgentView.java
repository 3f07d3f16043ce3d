package dev.hfsm.runtime.internal;

import com.artemis.World;
import dev.hfsm.chart.BoolVar;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.chart.IntVar;
import dev.hfsm.chart.ObjectVar;
import dev.hfsm.chart.State;
import dev.hfsm.chart.StringVar;
import dev.hfsm.chart.Trigger;
import dev.hfsm.chart.Variable;
import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.VariableHandle;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Cause;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.QueuedPush;
import dev.hfsm.runtime.Result;
import dev.hfsm.table.internal.BoolValues;
import dev.hfsm.table.internal.EntityValues;
import dev.hfsm.table.internal.FloatValues;
import dev.hfsm.table.internal.IntValues;
import dev.hfsm.table.internal.ObjectValues;
import dev.hfsm.table.internal.TriggerValues;
import org.jspecify.annotations.Nullable;

/** The one {@link Agent} of a crowd, which shows whichever row the context is at. */
final class AgentView extends CallView implements Agent {
  AgentView(Crowd crowd) {
    super(crowd);
  }

  private int row() {
    int row = context.row;
    if (row < 0) {
      throw expired();
    }
    return row;
  }

  @Override
  public int entity() {
    return entities.get(row());
  }

  @Override
  public float delta() {
    return context.delta(row());
  }

  @Override
  public StateNode state() {
    row();
    return context.state();
  }

  @Override
  public State state(String reference) {
    return crowd.lookups.state(reference, state());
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
    Variable handle = crowd.lookups.variable(name, state()).handle;
    VariableHandle.requireType(handle, type);
    return handle;
  }

  @Override
  public Event event(String name) {
    return crowd.chart.event(name);
  }

  @Override
  public float timeInState() {
    return (float) crowd.table.paths.timer(row(), state());
  }

  @Override
  public Cause cause() {
    return context.how();
  }

  @Override
  public @Nullable State other() {
    return context.other();
  }

  @Override
  public float payload() {
    return context.payload(row());
  }

  @Override
  public @Nullable Object message() {
    return context.message(row());
  }

  @Override
  public World world() {
    return crowd.engine.world();
  }

  @Override
  public Hfsm hfsm() {
    return crowd.engine.accessor();
  }

  @Override
  public float get(FloatVar variable) {
    return ((FloatValues) crowd.values(variable)).get(row());
  }

  @Override
  public int get(IntVar variable) {
    return ((IntValues) crowd.values(variable)).get(row());
  }

  @Override
  public boolean get(BoolVar variable) {
    return ((BoolValues) crowd.values(variable)).get(row());
  }

  @Override
  public String get(StringVar variable) {
    return ((ObjectValues) crowd.values(variable)).text(row());
  }

  @Override
  public int get(EntityVar variable) {
    return ((EntityValues) crowd.values(variable)).get(row());
  }

  @Override
  public <T> @Nullable T get(ObjectVar<T> variable) {
    return variable.valueClass().cast(crowd.values(variable).boxed(row()));
  }

  @Override
  public void set(FloatVar variable, float value) {
    ((FloatValues) crowd.values(variable)).set(row(), value);
  }

  @Override
  public void set(IntVar variable, int value) {
    ((IntValues) crowd.values(variable)).set(row(), value);
  }

  @Override
  public void set(BoolVar variable, boolean value) {
    ((BoolValues) crowd.values(variable)).set(row(), value);
  }

  @Override
  public void set(StringVar variable, String value) {
    ((ObjectValues) crowd.values(variable)).setText(row(), value);
  }

  @Override
  public void set(EntityVar variable, int value) {
    ((EntityValues) crowd.values(variable))
        .set(row(), crowd.engine.deletions().livingOrNone(value));
  }

  @Override
  public <T> void set(ObjectVar<T> variable, @Nullable T value) {
    crowd.values(variable).setBoxed(row(), value);
  }

  @Override
  public void trigger(Trigger trigger) {
    ((TriggerValues) crowd.values(trigger)).set(row());
  }

  @Override
  public void trigger(String name) {
    trigger((Trigger) variable(name, VariableType.TRIGGER));
  }

  @Override
  public float random(float min, float max) {
    context.requireEffects();
    return crowd.table.dice.between(row(), min, max);
  }

  @Override
  public void send(Event event, float payload, float delay, @Nullable Object message) {
    crowd.engine.calls.send(crowd, row(), event, payload, delay, message);
  }

  @Override
  public void raise(Event event, float payload, @Nullable Object message) {
    crowd.engine.calls.raise(crowd, row(), event, payload, message);
  }

  @Override
  public void consume() {
    if (context.activity() != Activity.HANDLE) {
      throw new IllegalStateException("Only a handler can consume an event. Move this into one.");
    }
    crowd.delivery.consumed.add(row());
  }

  @Override
  public Result goTo(State state, @Nullable String label, @Nullable Object message) {
    return crowd.engine.calls.request(crowd, row(), Command.GO_TO, state, label, message);
  }

  @Override
  public Result push(State state, @Nullable String label, @Nullable Object message) {
    return crowd.engine.calls.request(crowd, row(), Command.PUSH, state, label, message);
  }

  @Override
  public QueuedPush pushQueued(State state, @Nullable String label, @Nullable Object message) {
    return crowd.engine.calls.pushQueued(crowd, row(), state, label, message);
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
    return crowd.deferred.request(row(), command, state(), ChartSpec.NONE, null);
  }

  @Override
  public void label(String name) {
    crowd.changes.switchLabel(row(), state(), crowd.lookups.label(state(), name));
  }
}
