package dev.hfsm.examples.gdxai;

import com.artemis.Component;

/** The game's data about one sentry, the same for both libraries. */
public final class Sentry extends Component {
  float distance = 40;
  int shouts;
}
