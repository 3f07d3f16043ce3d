package dev.hfsm.bench.forest;

import com.artemis.Component;

/** What the game knows of a woodcutter. */
public final class Cutter extends Component {
  float x;
  float y;
  float treeX;
  float treeY;
  int seed;
  int phase;
  int wood;
  int complaints;
  boolean hasOrder;
  boolean inDanger;
}
