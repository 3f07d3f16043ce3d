package dev.hfsm.runtime;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.annotations.SkipWire;
import dev.hfsm.chart.AnimationSettings;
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
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.VariableHandle;
import dev.hfsm.runtime.internal.executor.Animations;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.Directory;
import dev.hfsm.runtime.internal.executor.EventQueue;
import dev.hfsm.runtime.internal.executor.Executor;
import dev.hfsm.runtime.internal.executor.Page;
import dev.hfsm.runtime.internal.saved.Replacement;
import dev.hfsm.runtime.internal.world.Bulk;
import dev.hfsm.runtime.internal.world.Engine;
import dev.hfsm.runtime.internal.world.Queries;
import dev.hfsm.runtime.internal.world.Systems;
import dev.hfsm.table.internal.ObjectValues;
import dev.hfsm.table.internal.RowSet;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.TriggerValues;
import dev.hfsm.table.internal.Values;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A world's access to its state machines. Get it with {@code world.getSystem(Hfsm.class)}, or have
 * it injected into a system or a behaviour. It runs nothing itself, so disabling it pauses nothing.
 *
 * <p><b>Threads.</b> Call it on the world's thread; only {@link #succeed} and {@link #fail} are for
 * any. A {@link ThreadSafe} callback may ask about any entity, write to its own, send, raise and
 * make requests. Any other call from one throws.
 *
 * <p><b>Cost.</b> A call that takes handles costs a few array accesses plus the hooks that it runs,
 * and allocates nothing unless it says so. A call that takes a name adds a hash look-up.
 *
 * <p>A call about all entities of a machine also asks each entity without one whether it has just
 * been given the component.
 *
 * <p><b>Timing.</b> From outside a callback, a request or instant event runs before the call
 * returns, and starts a new entity first. From a callback it is deferred until the current step is
 * complete. Variables, triggers, outcomes and designations always change at once.
 *
 * <p><b>Errors.</b> An entity without a machine, a handle of another machine or an unknown name is
 * an {@link IllegalArgumentException}, and changes nothing.
 */
@SkipWire
public final class Hfsm extends BaseSystem {
  @SuppressWarnings("NullAway.Init") // Artemis calls setWorld before anything else.
  private Engine engine;

  @SuppressWarnings("NullAway.Init")
  private Directory directory;

  static {
    Systems.ACCESSOR.open(Hfsm::new);
  }

  private Hfsm() {}

  @Override
  protected void setWorld(World world) {
    super.setWorld(world);
    engine = Engine.of(world);
    directory = engine.directory;
  }

  @Override
  protected void initialize() {
    setEnabled(false);
  }

  @Override
  protected void processSystem() {}

  // Machines

  /** Gives an entity a machine. It starts in the next frame; set its variables before then. */
  public void add(int entity, Machine machine) {
    alone("add");
    engine.drainIfIdle();
    engine.membership().add(entity, engine.crowds.of(machine));
  }

  /**
   * Stops an entity's machine, so that every exit hook runs, and takes it away. From a callback
   * those hooks run when the running system's other work is done.
   */
  public void remove(int entity) {
    place(entity, "remove");
    engine.membership().remove(entity);
    if (!engine.isBusy()) {
      engine.endCall(engine.beginCall());
    }
  }

  /** Returns whether an entity has a machine. */
  public boolean has(int entity) {
    return directory.placeOf(entity) != Directory.NOWHERE || engine.adopt(entity);
  }

  /** Returns an entity's machine. */
  public Machine machineOf(int entity) {
    return crowd(engine.placeToRead(entity)).machine;
  }

  /** Finds one of this world's machines, or throws if none has that name. */
  public Machine machine(String name) {
    return engine.crowds.named(name).machine;
  }

  /** Returns a new list of this world's machines. */
  public List<Machine> machines() {
    return engine.crowds.machines();
  }

  /**
   * Swaps the world's machine of the same name for this one, under its living entities. States that
   * are gone are exited first, with their old hooks. What still exists is kept, new variables get
   * their defaults, and an FSM whose current child is gone enters its entry state. Handles of the
   * old machine keep working where their names still exist.
   *
   * <p>Call it between frames. It takes time and memory in proportion to the machine's entities.
   *
   * @return what had no place in the new machine
   */
  public List<Dropped> replace(Machine machine) {
    return Replacement.run(engine, machine);
  }

  // Variables

  /** Returns a variable. */
  public float get(int entity, FloatVar variable) {
    int place = engine.placeToRead(entity);
    return values(place, variable).real(row(place));
  }

  /** Returns a variable. */
  public int get(int entity, IntVar variable) {
    int place = engine.placeToRead(entity);
    return values(place, variable).whole(row(place));
  }

  /** Returns a variable. */
  public boolean get(int entity, BoolVar variable) {
    int place = engine.placeToRead(entity);
    return values(place, variable).flag(row(place));
  }

  /** Returns a variable. */
  public String get(int entity, StringVar variable) {
    int place = engine.placeToRead(entity);
    return ((ObjectValues) values(place, variable)).text(row(place));
  }

  /** Returns an entity's id, or {@link EntityVar#NONE} if there is none or it has been deleted. */
  public int get(int entity, EntityVar variable) {
    int place = engine.placeToRead(entity);
    return values(place, variable).whole(row(place));
  }

  /** Returns a variable. */
  public <T> @Nullable T get(int entity, ObjectVar<T> variable) {
    return variable.valueClass().cast(valueOf(entity, variable));
  }

  /** Returns whether a trigger is set. */
  public boolean get(int entity, Trigger trigger) {
    int place = engine.placeToRead(entity);
    return values(place, trigger).flag(row(place));
  }

  /** Returns a variable of any type, boxed, which may allocate. */
  public @Nullable Object valueOf(int entity, Variable variable) {
    int place = engine.placeToRead(entity);
    return values(place, variable).boxed(row(place));
  }

  /** Returns a variable by name, boxed, which may allocate. */
  public @Nullable Object valueOf(int entity, String variable) {
    return valueOf(entity, handle(entity, variable));
  }

  /** Sets a variable. */
  public void set(int entity, FloatVar variable, float value) {
    int place = placeToWrite(entity);
    values(place, variable).setReal(row(place), value);
  }

  /** Sets a variable. */
  public void set(int entity, IntVar variable, int value) {
    int place = placeToWrite(entity);
    values(place, variable).setWhole(row(place), value);
  }

  /** Sets a variable. */
  public void set(int entity, BoolVar variable, boolean value) {
    int place = placeToWrite(entity);
    values(place, variable).setFlag(row(place), value);
  }

  /** Sets a variable. */
  public void set(int entity, StringVar variable, String value) {
    int place = placeToWrite(entity);
    ((ObjectValues) values(place, variable)).setText(row(place), value);
  }

  /** Sets a variable to an entity's id. Any id that no living entity has counts as none. */
  public void set(int entity, EntityVar variable, int value) {
    int place = placeToWrite(entity);
    values(place, variable).setWhole(row(place), engine.livingOrNone(value));
  }

  /** Sets a variable. */
  public <T> void set(int entity, ObjectVar<T> variable, @Nullable T value) {
    int place = placeToWrite(entity);
    values(place, variable).setBoxed(row(place), value);
  }

  /** Sets a {@code float} variable by name. */
  public void set(int entity, String variable, float value) {
    set(entity, (FloatVar) handle(entity, variable, VariableType.FLOAT), value);
  }

  /** Sets an {@code int}, {@code float} or {@code entity} variable by name. */
  public void set(int entity, String variable, int value) {
    Variable handle = handle(entity, variable);
    if (handle instanceof FloatVar number) {
      set(entity, number, (float) value);
    } else if (handle instanceof EntityVar other) {
      set(entity, other, value);
    } else {
      set(entity, (IntVar) handle(entity, variable, VariableType.INT), value);
    }
  }

  /** Sets a {@code bool} variable by name. */
  public void set(int entity, String variable, boolean value) {
    set(entity, (BoolVar) handle(entity, variable, VariableType.BOOL), value);
  }

  /** Sets a {@code string} variable by name. */
  public void set(int entity, String variable, String value) {
    set(entity, (StringVar) handle(entity, variable, VariableType.STRING), value);
  }

  /** Sets a trigger, which exactly one polled pass sees. */
  public void trigger(int entity, Trigger trigger) {
    int place = placeToWrite(entity);
    ((TriggerValues) values(place, trigger)).set(row(place));
  }

  /** Sets a trigger by name. */
  public void trigger(int entity, String trigger) {
    trigger(entity, (Trigger) handle(entity, trigger, VariableType.TRIGGER));
  }

  /** Sets a variable of every entity of a machine, in one loop, from an array that ids index. */
  public void setAll(Machine machine, FloatVar variable, float[] byEntity) {
    Crowd crowd = everyone(machine, "setAll");
    Bulk.write(crowd.table, engine.main.values(crowd, variable), byEntity);
  }

  /** Sets a variable of every entity of a machine, in one loop, from an array that ids index. */
  public void setAll(Machine machine, IntVar variable, int[] byEntity) {
    Crowd crowd = everyone(machine, "setAll");
    Bulk.write(crowd.table, engine.main.values(crowd, variable), byEntity);
  }

  /** Copies a variable of every entity of a machine into an array that ids index. */
  public void getAll(Machine machine, FloatVar variable, float[] byEntity) {
    Crowd crowd = everyone(machine, "getAll");
    Bulk.read(crowd.table, engine.main.values(crowd, variable), byEntity);
  }

  /** Copies a variable of every entity of a machine into an array that ids index. */
  public void getAll(Machine machine, IntVar variable, int[] byEntity) {
    Crowd crowd = everyone(machine, "getAll");
    Bulk.read(crowd.table, engine.main.values(crowd, variable), byEntity);
  }

  // Events

  /** Queues an event for the entity's next frame. */
  public void send(int entity, Event event) {
    send(entity, event, 0, 0, null);
  }

  /** Queues an event by name. */
  public void send(int entity, String event) {
    send(entity, machineOf(entity).event(event));
  }

  /** Queues an event with a payload. */
  public void send(int entity, Event event, float payload) {
    send(entity, event, payload, 0, null);
  }

  /** Queues an event, with a delay in seconds on the entity's clock. A stopped entity drops it. */
  public void send(int entity, Event event, float payload, float delay, @Nullable Object message) {
    engine.calls.send(engine.placeOf(entity), event, payload, delay, message);
  }

  /** Drops an entity's queued events of one name, delayed or not, and returns how many. */
  public int cancel(int entity, Event event) {
    int place = place(entity, "cancel");
    return EventQueue.cancel(table(place), row(place), crowd(place).indexOf(event));
  }

  /** Delivers an event at once. */
  public void raise(int entity, Event event) {
    raise(entity, event, 0, null);
  }

  /** Delivers an event by name. */
  public void raise(int entity, String event) {
    raise(entity, machineOf(entity).event(event));
  }

  /** Delivers an event with a payload. */
  public void raise(int entity, Event event, float payload) {
    raise(entity, event, payload, null);
  }

  /** Delivers an event with a payload and a message. */
  public void raise(int entity, Event event, float payload, @Nullable Object message) {
    engine.calls.raise(engine.placeOf(entity), event, payload, message);
  }

  /** Queues an event for every entity of a machine. */
  public void broadcast(Machine machine, Event event) {
    broadcast(machine, event, 0, 0, null);
  }

  /** Queues an event with a payload for every entity of a machine. */
  public void broadcast(Machine machine, Event event, float payload) {
    broadcast(machine, event, payload, 0, null);
  }

  /** Queues an event for every entity of a machine, as {@link #send} does. */
  public void broadcast(
      Machine machine, Event event, float payload, float delay, @Nullable Object message) {
    engine.calls.broadcast(everyone(machine, "broadcast"), event, payload, delay, message);
  }

  /**
   * Raises an event on every entity of a machine that is not deactivated and has {@link Flag#INPUT}
   * on.
   */
  public void input(Machine machine, Event event) {
    input(machine, event, 0, null);
  }

  /** Raises an event with a payload on the entities that take input. */
  public void input(Machine machine, Event event, float payload) {
    input(machine, event, payload, null);
  }

  /** Raises an event with a payload and a message on the entities that take input. */
  public void input(Machine machine, Event event, float payload, @Nullable Object message) {
    engine.calls.input(everyone(machine, "input"), event, payload, message);
  }

  // Requests

  /** Starts a new or stopped entity in its entry states. */
  public Result start(int entity) {
    return start(entity, crowd(engine.placeOf(entity)).chart.root, null);
  }

  /** Starts a new or stopped entity in a state. */
  public Result start(int entity, State state, @Nullable Object message) {
    return request(entity, Command.START, state, null, message);
  }

  /** Exits every state, and discards queued events, queued pushes and triggers. */
  public Result stop(int entity) {
    return request(entity, Command.STOP, null, null, null);
  }

  /** Stops, forgets history and designations, resets all but the root's variables, and starts. */
  public Result restart(int entity) {
    return request(entity, Command.RESTART, null, null, null);
  }

  /** Goes to a state as a transition would. An active one is entered again. */
  public Result goTo(int entity, State state) {
    return goTo(entity, state, null, null);
  }

  /** Goes to a state by name. */
  public Result goTo(int entity, String state) {
    return goTo(entity, state(entity, state));
  }

  /** Goes to a state, and starts one of its labels. */
  public Result goTo(int entity, State state, @Nullable String label, @Nullable Object message) {
    return request(entity, Command.GO_TO, state, label, message);
  }

  /** Switches the label of a state that is active, and otherwise goes to the state with it. */
  public Result goToLabel(int entity, State state, String label) {
    return request(entity, Command.GO_TO_LABEL, state, label, null);
  }

  /** Pauses the current child of the state's FSM, and enters the state. */
  public Result push(int entity, State state) {
    return push(entity, state, null, null);
  }

  /** Pushes a state by name. */
  public Result push(int entity, String state) {
    return push(entity, state(entity, state));
  }

  /** Pushes a state, and starts one of its labels. */
  public Result push(int entity, State state, @Nullable String label, @Nullable Object message) {
    return request(entity, Command.PUSH, state, label, message);
  }

  /** Pushes a state as soon as that is possible, perhaps at once. It allocates the handle. */
  public QueuedPush pushQueued(
      int entity, State state, @Nullable String label, @Nullable Object message) {
    return engine.calls.pushQueued(place(entity, "pushQueued"), state, label, message);
  }

  /**
   * Pops the innermost active state that lies over a paused one, or from the entity's own callback
   * the calling state. With nothing paused it pops the root's current child, and the machine stops.
   */
  public Result pop(int entity) {
    return pop(entity, null, null);
  }

  /** Exits a state and resumes the one beneath it, or finishes its FSM. */
  public Result pop(int entity, State state) {
    return pop(entity, state, null);
  }

  /**
   * Exits a state and resumes the one beneath it, or finishes its FSM. A null state means the one
   * that {@link #pop(int)} would pop.
   */
  public Result pop(int entity, @Nullable State state, @Nullable Object message) {
    return request(entity, Command.POP, state, null, message);
  }

  /** Does as {@link #pop(int, State, Object)}, and hooks see {@link Cause#ENDED}. */
  public Result end(int entity, @Nullable State state, @Nullable Object message) {
    return request(entity, Command.END, state, null, message);
  }

  /**
   * Exits a state manually: it stays current, and gets no more hooks. A null state means the root's
   * current child, or from the entity's own callback the calling state.
   */
  public Result exitState(int entity, @Nullable State state, @Nullable Object message) {
    return request(entity, Command.EXIT_STATE, state, null, message);
  }

  /** Exits what is inside a state, and finishes its FSM. */
  public Result finish(int entity, State state, @Nullable Object message) {
    return request(entity, Command.FINISH, state, null, message);
  }

  // Designations and animations

  /** Makes a state the entry state of its FSM, for this entity. */
  public Result setEntry(int entity, State state) {
    return designate(entity, Command.SET_ENTRY, state);
  }

  /** Makes a state an exit state, for this entity. */
  public Result setExit(int entity, State state) {
    return designate(entity, Command.SET_EXIT, state);
  }

  /** Makes a state the only exit state of its FSM, for this entity. */
  public Result setOnlyExit(int entity, State state) {
    return designate(entity, Command.SET_ONLY_EXIT, state);
  }

  /** Makes an exit state a normal one, for this entity. */
  public Result setNormal(int entity, State state) {
    return designate(entity, Command.SET_NORMAL, state);
  }

  /** Returns what a state plays for this entity, or null if it plays nothing. */
  public @Nullable AnimationSettings animation(int entity, State state) {
    int place = engine.placeToRead(entity);
    return Animations.of(table(place), row(place), node(place, state));
  }

  /**
   * Changes what a state plays for this entity from its next entry on; null restores the chart's.
   */
  public void setAnimation(int entity, State state, @Nullable AnimationSettings animation) {
    int place = place(entity, "setAnimation");
    Animations.set(table(place), row(place), node(place, state), animation);
  }

  // Time

  /** Gives an entity frames again. */
  public void activate(int entity) {
    int place = place(entity, "activate");
    table(place).setDeactivated(row(place), false);
    engine.main.review(place);
  }

  /** Gives an entity no more frames, so that its clock stands still. Requests still work. */
  public void deactivate(int entity) {
    int place = place(entity, "deactivate");
    table(place).setDeactivated(row(place), true);
    engine.main.review(place);
  }

  /** Returns whether an entity is deactivated. */
  public boolean isDeactivated(int entity) {
    int place = engine.placeToRead(entity);
    return table(place).schedule.isDeactivated(row(place));
  }

  /** Switches a part of the frame on or off for one entity. */
  public void setFlag(int entity, Flag flag, boolean on) {
    int place = place(entity, "setFlag");
    switchedOff(place, flag).set(row(place), !on);
    engine.main.review(place);
  }

  /** Returns whether a part of the frame is on for an entity. */
  public boolean flag(int entity, Flag flag) {
    int place = engine.placeToRead(entity);
    return !switchedOff(place, flag).contains(row(place));
  }

  /** Gives a manual or deactivated entity a frame without a physics update. Not from a callback. */
  public void step(int entity, float delta) {
    engine.frame.step(engine.placeOf(entity), delta);
  }

  /** Gives a manual or deactivated entity one physics update. Not from a callback. */
  public void physicsStep(int entity, float delta) {
    engine.frame.physicsStep(engine.placeOf(entity), delta);
  }

  /**
   * Gives an entity every nth frame, from 1 to 60, with the deltas summed. Turns are spread evenly.
   */
  public void setInterval(int entity, int frames) {
    int place = place(entity, "setInterval");
    table(place).setInterval(row(place), frames);
    engine.main.review(place);
  }

  /** Returns how many frames lie between an entity's turns. */
  public int interval(int entity) {
    int place = engine.placeToRead(entity);
    return table(place).schedule.interval(row(place));
  }

  /** Multiplies an entity's clock and deltas; 0 freezes it. */
  public void setTimeScale(int entity, float scale) {
    int place = place(entity, "setTimeScale");
    table(place).setTimeScale(row(place), scale);
    engine.main.review(place);
  }

  /** Returns the factor of an entity's clock. */
  public float timeScale(int entity) {
    int place = engine.placeToRead(entity);
    return table(place).schedule.timeScale(row(place));
  }

  /** Starts an entity's random stream afresh from a seed. */
  public void setSeed(int entity, long seed) {
    int place = place(entity, "setSeed");
    table(place).dice.setSeed(row(place), seed);
    table(place).sleep.wake(row(place));
  }

  // Queries

  /** Returns whether an entity is new, running, stopped or faulted. */
  public Status status(int entity) {
    int place = engine.placeToRead(entity);
    return Queries.status(table(place), row(place));
  }

  /**
   * Returns the innermost active state, in the first region if there are several; null unless
   * running.
   */
  public @Nullable State state(int entity) {
    int place = engine.placeToRead(entity);
    return Queries.innermost(table(place), row(place));
  }

  /**
   * Returns the path of {@link #state(int)}, such as {@code /alive/combat}; empty unless running.
   */
  public String path(int entity) {
    State state = state(entity);
    return state == null ? "" : state.path();
  }

  /**
   * Returns the innermost state that the last change left; null before the first since the start.
   */
  public @Nullable State previousState(int entity) {
    int place = engine.placeToRead(entity);
    return table(place).chart.stateOrNull(table(place).paths.records.previous(row(place)));
  }

  /** Returns a new list of all active states in document order, the root first. */
  public List<State> activeStates(int entity) {
    int place = engine.placeToRead(entity);
    return Queries.active(table(place), row(place));
  }

  /** Returns a new list of the paused states, those of the earliest push first. */
  public List<State> pausedStates(int entity) {
    int place = engine.placeToRead(entity);
    return Queries.paused(table(place), row(place));
  }

  /** Returns whether a state is active. */
  public boolean isIn(int entity, State state) {
    int place = engine.placeToRead(entity);
    return table(place).paths.isActive(row(place), node(place, state));
  }

  /** Returns whether a named state is active. */
  public boolean isIn(int entity, String state) {
    return isIn(entity, state(entity, state));
  }

  /** Returns whether a state is active and has been exited manually. */
  public boolean isExited(int entity, State state) {
    int place = engine.placeToRead(entity);
    return isIn(entity, state) && table(place).paths.isExited(row(place), node(place, state));
  }

  /** Returns the seconds for which an active or paused state has been active; else 0. */
  public float timeIn(int entity, State state) {
    int place = engine.placeToRead(entity);
    return Queries.timeIn(table(place), row(place), node(place, state));
  }

  /** Returns how many entities are in a state, in constant time. */
  public int count(State state) {
    Crowd crowd = engine.crowds.of(state);
    return Queries.count(crowd.table, engine.node(crowd, state));
  }

  /** Visits the entities in a state. The visitor may make any call; it does not see newcomers. */
  public void forEach(State state, IntConsumer visitor) {
    alone("forEach");
    Crowd crowd = engine.crowds.of(state);
    engine.walks.forEach(crowd, engine.node(crowd, state), visitor);
  }

  /** Returns whether an active state of an entity lists a tag; false if it has no machine. */
  public boolean hasTag(int entity, Tag tag) {
    int place = engine.placeToReadIfAny(entity);
    if (place == Directory.NOWHERE) {
      return false;
    }
    Page page = directory.pageAt(place);
    return (page.crowd.alive(page.crowd.plan.statesWith(tag), page.index) & Rows.bit(place)) != 0;
  }

  /** Returns how many entities of all machines have a tag. It reads a word for 64 of them. */
  public int count(Tag tag) {
    return Queries.count(engine.crowds.all(), tag);
  }

  /**
   * Visits the entities of all machines that have a tag, as {@link #forEach(State, IntConsumer)}.
   */
  public void forEach(Tag tag, IntConsumer visitor) {
    alone("forEach");
    engine.walks.forEach(tag, visitor);
  }

  // Outcomes and tasks

  /**
   * Answers a {@link Task} with success, from any thread. It counts at the start of the entity's
   * next frame. A second answer, or one to a closed ticket, changes nothing. For an entity, use
   * {@link #succeedState}.
   */
  public void succeed(long ticket) {
    engine.stage.replies.add(ticket, true);
  }

  /** Answers a {@link Task} with failure, as {@link #succeed} does. */
  public void fail(long ticket) {
    engine.stage.replies.add(ticket, false);
  }

  /**
   * Gives the outcome success to the root's current child, or from the entity's own callback to the
   * calling state, unless that has one.
   */
  public void succeedState(int entity) {
    engine.calls.conclude(placeToWrite(entity), true);
  }

  /** Gives the outcome failure, as {@link #succeedState} does. */
  public void failState(int entity) {
    engine.calls.conclude(placeToWrite(entity), false);
  }

  // The game's side

  /** Adds a listener for all machines of this world. It allocates. */
  public void addListener(Listener listener) {
    alone("addListener");
    engine.stage.listeners.add(listener);
  }

  /** Removes a listener. It allocates. */
  public void removeListener(Listener listener) {
    alone("removeListener");
    engine.stage.listeners.remove(listener);
  }

  /** Sets what plays the states' animations. Without one, none is ever playing. */
  public void setAnimator(@Nullable Animator animator) {
    alone("setAnimator");
    engine.stage.animator = animator;
  }

  /**
   * Sets what gets the faults. It runs when no callback does, so it may restart the entity. Without
   * one a fault is thrown: by the call from outside that caused it, or at the end of the frame.
   */
  public void setFaultHandler(@Nullable Consumer<? super Fault> handler) {
    alone("setFaultHandler");
    engine.stage.faults.handler = handler;
  }

  /**
   * Sets what runs before each fixed step, to give machines with process {@code physics} their
   * input.
   */
  public void setBeforePhysicsStep(@Nullable Runnable callback) {
    alone("setBeforePhysicsStep");
    engine.frame.beforePhysicsStep = callback;
  }

  /** Throws in a thread-safe callback. */
  private void alone(String call) {
    engine.team.executor().requireWorldThread(call);
  }

  private int place(int entity, String call) {
    alone(call);
    return engine.placeOf(entity);
  }

  private int placeToWrite(int entity) {
    if (engine.team.isSharing()) {
      Executor caller = engine.team.executor();
      if (caller.confined && caller.entity() != entity) {
        caller.requireWorldThread("anything that writes to another entity");
      }
    }
    return engine.placeOf(entity);
  }

  /** Returns a machine's crowd, with the entities that have only just been given its component. */
  private Crowd everyone(Machine machine, String call) {
    alone(call);
    Crowd crowd = engine.crowds.of(machine);
    engine.membership().adoptAllEarly();
    return crowd;
  }

  private Crowd crowd(int place) {
    return directory.crowdAt(place);
  }

  private Table table(int place) {
    return crowd(place).table;
  }

  private int row(int place) {
    return directory.rowAt(place);
  }

  private Values values(int place, Variable variable) {
    Crowd crowd = crowd(place);
    Values known = directory.find(crowd, variable);
    return known != null ? known : engine.team.executor().values(crowd, variable);
  }

  private StateNode node(int place, State state) {
    return engine.node(crowd(place), state);
  }

  private Variable handle(int entity, String variable) {
    return crowd(engine.placeToRead(entity)).lookups.variable(variable).handle;
  }

  private Variable handle(int entity, String variable, VariableType type) {
    Variable handle = handle(entity, variable);
    VariableHandle.requireType(handle, type);
    return handle;
  }

  private State state(int entity, String reference) {
    Crowd crowd = crowd(engine.placeToRead(entity));
    return crowd.lookups.state(reference, crowd.chart.root);
  }

  private RowSet switchedOff(int place, Flag flag) {
    Table table = table(place);
    return switch (flag) {
      case UPDATE -> table.noUpdate;
      case PHYSICS_UPDATE -> table.noPhysicsUpdate;
      case INPUT -> table.noInput;
    };
  }

  private Result request(
      int entity,
      Command command,
      @Nullable State state,
      @Nullable String label,
      @Nullable Object message) {
    return engine.calls.request(engine.placeOf(entity), command, state, label, message);
  }

  private Result designate(int entity, Command command, State state) {
    return engine.calls.designate(place(entity, command.word()), command, state);
  }
}
