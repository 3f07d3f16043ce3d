package dev.hfsm.oracle.reference;

/** One run of a task. It is open while its state's slot holds it. */
public final class Ticket {
  public final Term call;

  /** The first answer, or null. */
  public Boolean success;

  Ticket(Term call) {
    this.call = call;
  }

  public void answer(boolean answer) {
    if (success == null) {
      success = answer;
    }
  }
}
