package dev.hfsm.oracle;

import static dev.hfsm.oracle.ReferenceSide.number;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.Codec;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.Saves;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Variable;
import dev.hfsm.oracle.reference.Model;
import dev.hfsm.oracle.reference.Term;
import dev.hfsm.runtime.Hfsm;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Plays a script on the engine, in a real world. */
final class EngineSide {
  private static final Codec TEXT =
      new Codec() {
        @Override
        public byte[] encode(Object value) {
          return ((String) value).getBytes(UTF_8);
        }

        @Override
        public Object decode(byte[] bytes) {
          return new String(bytes, UTF_8);
        }
      };

  private final Setting setting;
  private final boolean sleep;
  private final EngineGame game;
  private final List<State> states;
  private final List<Variable> variables = new ArrayList<>();

  EngineSide(Setting setting, boolean sleep) {
    this.setting = setting;
    this.sleep = sleep;
    game = new EngineGame(setting);
    states = game.machine.states();
    for (Model.Var variable : setting.model().variables) {
      variables.add(game.machine.variable(variable.name()));
    }
    newWorld();
    for (int i = 0; i < setting.padding(); i++) {
      int id = game.world.create();
      game.hfsm.add(id, game.machine);
      game.hfsm.deactivate(id);
    }
  }

  private void newWorld() {
    HfsmPlugin plugin =
        new HfsmPlugin(game.machine).physicsStep(setting.physicsStep()).sleep(sleep);
    game.world = new World(new WorldConfigurationBuilder().with(plugin).build().register(game));
    game.hfsm = game.world.getSystem(Hfsm.class);
    game.hfsm.setAnimator(game);
    game.traces.listen(game.hfsm, setting.hearing());
  }

  /** Goes on in a new world, unless saving would run a deleted entity's exit hooks early. */
  void saveAndLoad() {
    if (game.awaitsFlush) {
      return;
    }
    byte[] save = new Saves(game.world, TEXT).save();
    newWorld();
    Map<Integer, Integer> counterparts = game.moveIn();
    new Saves(game.world, TEXT)
        .load(save, id -> counterparts.computeIfAbsent(id, padding -> game.world.create()));
  }

  void run(Command command) {
    Term term = command.term();
    switch (term.name()) {
      case "tick" -> {
        game.world.setDelta(number(term, 0));
        game.world.process();
        game.awaitsFlush = false;
      }
      case "shuffle" -> game.stage.shuffle();
      case "broadcast" ->
          game.hfsm.broadcast(game.machine, new Event(term.word(0)), number(term, 1), 0, null);
      case "input" -> game.hfsm.input(game.machine, new Event(term.word(0)), number(term, 1), null);
      case "add" -> game.add(command.entity());
      default ->
          game.logResult(
              game.id(command.entity()), term, game.call(command.entity(), term, "from outside"));
    }
  }

  /** Returns what an entity did since the last call. */
  Observation observe(int number) {
    return new Observation(
        game.traces.take(number), game.stage.isPresent(number) ? state(number) : List.of());
  }

  private List<Object> state(int number) {
    Hfsm hfsm = game.hfsm;
    int id = game.id(number);
    List<Object> values = new ArrayList<>(2 + states.size() + variables.size());
    values.add(hfsm.status(id).name());
    values.add(game.traces.faults(number));
    List<State> paused = hfsm.pausedStates(id);
    for (State state : states) {
      values.add(
          hfsm.isIn(id, state)
              ? (Object) hfsm.timeIn(id, state)
              : paused.contains(state) ? "paused" : null);
    }
    for (Variable variable : variables) {
      if (variable instanceof EntityVar peer) {
        values.add(
            hfsm.get(id, peer) == EntityVar.NONE ? null : (Object) game.number(hfsm.get(id, peer)));
      } else {
        values.add(hfsm.valueOf(id, variable));
      }
    }
    return values;
  }
}
