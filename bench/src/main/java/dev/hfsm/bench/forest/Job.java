package dev.hfsm.bench.forest;

import com.artemis.Component;

/** What both peers keep for a woodcutter, besides where it is in its job. */
abstract class Job extends Component {
  boolean danger;
  boolean ordered;
  boolean answered;
  boolean found;
  int ticket;
  double until;
}
