package dev.hfsm.bench.workload;

/** A contender's world, as a game drives it. */
interface Population {
  /** Makes an agent's entity, which starts in the coming frame. Machines are dealt in turn. */
  int spawn(int agent);

  void delete(int entity);

  /** Sets the variable {@code value}. */
  void set(int entity, float value);

  /** Sets the trigger {@code cue}. */
  void cue(int entity);

  /** Sends the event {@code hit}. */
  void send(int entity);

  /** Sends the event {@code hit} to everyone. */
  void broadcast();

  void process();

  /** Returns the position of an entity's state among its siblings. */
  int state(int entity);
}
