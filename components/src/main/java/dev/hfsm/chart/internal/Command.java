package dev.hfsm.chart.internal;

/** Everything that an entity can refuse. */
public enum Command {
  START("start"),
  GO_TO("goTo"),
  GO_TO_LABEL("goToLabel"),
  PUSH("push"),
  POP("pop"),
  END("end"),
  EXIT_STATE("exitState"),
  FINISH("finish"),
  STOP("stop"),
  RESTART("restart"),
  PUSH_QUEUED("pushQueued"),
  SET_ENTRY("setEntry"),
  SET_EXIT("setExit"),
  SET_ONLY_EXIT("setOnlyExit"),
  SET_NORMAL("setNormal");

  private final String word;

  Command(String word) {
    this.word = word;
  }

  /** Returns its name in files, in Java and in traces. */
  public String word() {
    return word;
  }

  public boolean isDesignation() {
    return this == SET_ENTRY || this == SET_EXIT || this == SET_ONLY_EXIT || this == SET_NORMAL;
  }
}
