package dev.hfsm.internal.scenario;

import com.artemis.World;
import dev.hfsm.Loaded;
import dev.hfsm.chart.BoolVar;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.chart.IntVar;
import dev.hfsm.chart.ProcessType;
import dev.hfsm.chart.State;
import dev.hfsm.chart.StringVar;
import dev.hfsm.chart.Trigger;
import dev.hfsm.chart.Variable;
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.LabelSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.runtime.Flag;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Status;
import dev.hfsm.runtime.internal.BoundMachine;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleMaps;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The entities around a stage's own. They get seeded random commands, from outside and from each
 * other's callbacks, their code throws, and they are deleted and replaced.
 */
final class Others {
  private static final float[] SECONDS = {0, 1 / 60f, 0.1f, 0.25f, 0.5f, 1, 2};
  private static final Command[] COMMANDS = Command.values();

  private final BoundMachine machine;
  private final int size;
  private final IntArrayList entities = new IntArrayList();

  /** Tickets to answer at some time, by when many are closed. */
  private final LongArrayList tickets = new LongArrayList();

  /** What field variables read, by their {@code from} and the entity. */
  private final Map<String, Int2DoubleMap> fields = new HashMap<>();

  private final List<Expr.Constant> literals;
  private final SplittableRandom random;
  private World world;
  private Hfsm hfsm;
  private int stirs;

  /** Pacing one entity takes the whole crowd off the engine's uniform path, so it starts late. */
  private final int firstPacedStir;

  Others(BoundMachine machine, World world, Setup setup) {
    this.machine = machine;
    this.world = world;
    hfsm = world.getSystem(Hfsm.class);
    size = setup.others();
    literals =
        Arrays.stream(machine.chart.transitions)
            .flatMap(transition -> transition.spec.when().parts())
            .flatMap(part -> part instanceof Expr.Constant each ? Stream.of(each) : Stream.empty())
            .toList();
    List<String> paths = machine.states().stream().map(State::path).toList();
    random =
        new SplittableRandom(
            Objects.hash(paths, machine.chart.transitions.length, size, setup.seed()));
    firstPacedStir = random.nextInt(24);
  }

  void add(int count) {
    for (int i = 0; i < count; i++) {
      int entity = world.create();
      hfsm.add(entity, machine);
      entities.add(entity);
      Stream.of(machine.chart.root.variables).forEach(variable -> set(entity, variable));
    }
  }

  void moveTo(World fresh, Loaded loaded) {
    world = fresh;
    hfsm = fresh.getSystem(Hfsm.class);
    entities.replaceAll((IntUnaryOperator) loaded::entity);
    tickets.clear();
  }

  /** Gives commands to a third of them, and now and then deletes most, so that rows move. */
  void stir() {
    if (size == 0) {
      return;
    }
    stirs++;
    add(size - entities.size());
    for (int left = size / 3 + 1; left > 0; left--) {
      command(anyEntity());
    }
    for (int left = (tickets.size() + 1) / 2; left > 0; left--) {
      OutsideCalls.answer(hfsm, takeTicket(), !oneIn(3));
    }
    int leaving = oneIn(12) ? size * 3 / 4 : random.nextInt(size / 20 + 2);
    for (; leaving > 0 && !entities.isEmpty(); leaving--) {
      deleteOne();
    }
  }

  private long takeTicket() {
    int last = tickets.size() - 1;
    long ticket = tickets.set(random.nextInt(last + 1), tickets.getLong(last));
    tickets.removeLong(last);
    return ticket;
  }

  private void deleteOne() {
    int last = entities.size() - 1;
    world.delete(entities.set(random.nextInt(last + 1), entities.getInt(last)));
    entities.removeInt(last);
  }

  private void command(int entity) {
    switch (random.nextInt(10)) {
      case 0, 1, 2 -> {
        if (!machine.variables().isEmpty()) {
          set(entity, any(Arrays.asList(machine.chart.variables)));
        }
      }
      case 3, 4 -> signal(entity);
      case 5, 6, 7 -> order(entity);
      case 8 -> changeTime(entity);
      default -> renew(entity);
    }
  }

  private void set(int entity, VariableNode variable) {
    String from = variable.spec.from();
    if (from == null) {
      set(entity, variable.handle);
    } else {
      fields
          .computeIfAbsent(Tracer.name(from), key -> new Int2DoubleOpenHashMap())
          .put(entity, variable.handle instanceof BoolVar ? random.nextInt(2) : number());
    }
  }

  private void set(int entity, Variable variable) {
    switch (variable.type()) {
      case TRIGGER -> hfsm.trigger(entity, (Trigger) variable);
      case BOOL -> hfsm.set(entity, (BoolVar) variable, random.nextBoolean());
      case INT -> hfsm.set(entity, (IntVar) variable, (int) number());
      case FLOAT -> hfsm.set(entity, (FloatVar) variable, number());
      case STRING ->
          hfsm.set(entity, (StringVar) variable, literal() instanceof String text ? text : "");
      case ENTITY -> hfsm.set(entity, (EntityVar) variable, anyEntity());
      case OBJECT -> {}
    }
  }

  private void signal(int entity) {
    if (machine.events().isEmpty()) {
      return;
    }
    Event event = any(machine.events());
    switch (random.nextInt(6)) {
      case 0 -> hfsm.cancel(entity, event);
      case 1, 2 -> hfsm.raise(entity, event, number(), null);
      default -> hfsm.send(entity, event, number(), seconds(), null);
    }
  }

  private void order(int entity) {
    if (oneIn(20)) {
      OutsideCalls.conclude(hfsm, entity, oneIn(2));
      return;
    }
    StateNode state = machine.chart.states[random.nextInt(1, machine.chart.states.length)];
    List<LabelSpec> labels = state.spec.labels();
    Command command = oneIn(3) ? Command.GO_TO : COMMANDS[random.nextInt(COMMANDS.length)];
    OutsideCalls.order(
        hfsm, entity, command, state, labels.isEmpty() || oneIn(2) ? null : any(labels).name());
  }

  private void changeTime(int entity) {
    if (machine.process() == ProcessType.MANUAL || hfsm.isDeactivated(entity)) {
      hfsm.step(entity, seconds());
      hfsm.physicsStep(entity, seconds());
    }
    switch (random.nextInt(stirs > firstPacedStir ? 6 : 4)) {
      case 0 -> hfsm.deactivate(entity);
      case 1, 2 -> hfsm.activate(entity);
      case 3 -> hfsm.setFlag(entity, any(List.of(Flag.values())), random.nextBoolean());
      case 4 -> hfsm.setInterval(entity, random.nextInt(1, 6));
      default -> hfsm.setTimeScale(entity, seconds());
    }
  }

  private void renew(int entity) {
    if (hfsm.status(entity) == Status.STOPPED || hfsm.status(entity) == Status.FAULTED) {
      hfsm.restart(entity);
    } else if (oneIn(3)) {
      hfsm.remove(entity);
      hfsm.add(entity, machine);
    }
  }

  double field(int entity, String from, double absent) {
    return fields.getOrDefault(from, Int2DoubleMaps.EMPTY_MAP).getOrDefault(entity, absent);
  }

  /** Keeps at most a few tickets for each entity, however long no stir comes. */
  void keep(long ticket) {
    if (tickets.size() < 4 * size) {
      tickets.add(ticket);
    }
  }

  /** Stands for an action of the game's. */
  void act() {
    if (entities.size() < 2) {
      return;
    }
    switch (random.nextInt(200)) {
      case 0 -> throw new IllegalStateException("A fault on purpose.");
      case 1 -> order(anyEntity());
      case 2 -> signal(anyEntity());
      default -> {}
    }
  }

  /** Stands for a function of the game's. */
  float answer() {
    if (oneIn(500)) {
      throw new IllegalStateException("A fault on purpose.");
    }
    return oneIn(2) ? 0 : number();
  }

  /** Returns a number at or beside one that a condition names, so that transitions are taken. */
  private float number() {
    return (literal() instanceof Number named ? named.floatValue() : 1) + random.nextInt(-1, 2);
  }

  private @Nullable Object literal() {
    return literals.isEmpty() ? null : any(literals).value();
  }

  private float seconds() {
    return SECONDS[random.nextInt(SECONDS.length)];
  }

  private int anyEntity() {
    return entities.getInt(random.nextInt(entities.size()));
  }

  private <T> T any(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  private boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }
}
