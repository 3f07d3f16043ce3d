package dev.hfsm.bench.field;

import com.artemis.Component;

/** The component that the machines read. */
public final class Health extends Component {
  public float hp;
}
