package dev.hfsm.bench.town;

/** The innermost states of a townsman, in the order of the chart. All but the last are calm. */
enum Activity {
  IDLE,
  WALK,
  WORK,
  EAT,
  FLEE
}
