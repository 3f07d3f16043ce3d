package dev.hfsm.bench.workload;

import dev.hfsm.MachineBuilder;
import dev.hfsm.StateBuilder;
import dev.hfsm.bench.world.GdxState;
import dev.hfsm.bench.world.Hash;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Generated flat charts. A state leads to the next after a wait, and to a far one when {@code
 * value} passes a limit; every fourth has an update hook. The peers are driven by a table, the best
 * case for them: written out, their states would be as many classes or cases.
 */
final class Mazes extends Game {
  private static final int SENSE_STRIDE = 10;

  /** One state. Positions count through all machines. */
  private record Room(int next, float seconds, int far, float limit, boolean walks) {}

  private final int machines;
  private final int states;
  private final Room[] rooms;

  Mazes(int agents, int machines, int states) {
    super(agents);
    this.machines = machines;
    this.states = states;
    rooms = IntStream.range(0, machines * states).mapToObj(this::room).toArray(Room[]::new);
  }

  private Room room(int position) {
    int first = position - position % states;
    int hash = Hash.mix(position + 1);
    return new Room(
        first + (position + 1) % states,
        0.5f + (hash & 15) / 8f,
        first + (position + 1 + (hash >>> 8) % (states - 1)) % states,
        0.875f + ((hash >>> 4) & 7) / 128f,
        position % 4 == 1);
  }

  @Override
  void write(Population population) {
    int salt = Hash.mix(frame);
    for (int entity = frame % SENSE_STRIDE; entity < entities.length; entity += SENSE_STRIDE) {
      population.set(entity, (Hash.mix(entity ^ salt) >>> 22) / 1024f);
    }
  }

  private void walk(int entity) {
    totals[entity]++;
  }

  @Override
  Population hfsm() {
    return new HfsmPopulation(
        IntStream.range(0, machines).mapToObj(this::maze).toArray(MachineBuilder[]::new));
  }

  private MachineBuilder maze(int number) {
    MachineBuilder maze = new MachineBuilder("maze" + number);
    for (int position = number * states; position < (number + 1) * states; position++) {
      Room room = rooms[position];
      StateBuilder state = maze.state("room" + position);
      state.to("room" + room.far).when("value > " + room.limit).run("value = 0");
      state.to("room" + room.next).after(room.seconds);
      if (room.walks) {
        state.onUpdate(agent -> walk(agent.entity()));
      }
    }
    return maze;
  }

  @Override
  Population gdxAi() {
    List<GdxRoom> all = Arrays.stream(rooms).map(GdxRoom::new).toList();
    for (int position = 0; position < rooms.length; position++) {
      all.get(position).next = all.get(rooms[position].next);
      all.get(position).far = all.get(rooms[position].far);
    }
    return new GdxSystem(
            IntStream.range(0, machines)
                .mapToObj(i -> all.subList(i * states, (i + 1) * states))
                .toList())
        .population();
  }

  private final class GdxRoom implements GdxState<GdxActor> {
    private final float seconds;
    private final float limit;
    private final boolean walks;
    GdxRoom next = this;
    GdxRoom far = this;

    GdxRoom(Room room) {
      seconds = room.seconds;
      limit = room.limit;
      walks = room.walks;
    }

    @Override
    public void enter(GdxActor actor) {
      actor.until = actor.clock.in(seconds);
      if (walks) {
        walk(actor.entity);
      }
    }

    @Override
    public void update(GdxActor actor) {
      if (actor.value > limit) {
        actor.value = 0;
        actor.machine.changeState(far);
      } else if (actor.clock.reached(actor.until)) {
        actor.machine.changeState(next);
      } else if (walks) {
        walk(actor.entity);
      }
    }
  }

  @Override
  Population handWritten() {
    return new ByTable().population();
  }

  private final class ByTable extends PeerPopulation<Actor> {
    ByTable() {
      super(Actor.class);
    }

    @Override
    void start(int entity, Actor actor, int agent) {
      enter(actor, agent % machines * states);
    }

    @Override
    int state(Actor actor) {
      return actor.state % states;
    }

    @Override
    protected void process(int entity) {
      Actor actor = get(entity);
      Room room = rooms[actor.state];
      if (actor.value > room.limit) {
        actor.value = 0;
        room = enter(actor, room.far);
      } else if (clock.reached(actor.until)) {
        room = enter(actor, room.next);
      }
      if (room.walks) {
        walk(entity);
      }
    }

    private Room enter(Actor actor, int position) {
      actor.state = position;
      actor.until = clock.in(rooms[position].seconds);
      return rooms[position];
    }
  }
}
