package dev.hfsm.examples.tutorial;

import dev.hfsm.MachineFile;
import dev.hfsm.chart.State;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;
import java.io.IOException;
import java.io.InputStream;

/** Step 4: the machine in a file. */
public final class FromFile {
  private FromFile() {}

  static Machine loadGuard() throws IOException {
    try (InputStream in = FromFile.class.getResourceAsStream("guard.yaml")) {
      return MachineFile.load(in, "guard.yaml")
          .behavior("approach", Approach.class, Parameter.FLOAT)
          .build();
    }
  }

  public static void main(String[] args) throws IOException {
    for (State state : loadGuard().states()) {
      System.out.println(state.path());
    }
  }
}
