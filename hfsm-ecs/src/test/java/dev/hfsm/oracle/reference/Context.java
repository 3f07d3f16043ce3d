package dev.hfsm.oracle.reference;

/**
 * On whose behalf an action or expression runs.
 *
 * @param state the calling state: for an {@code any} list the current child, null from outside
 * @param arc the transition whose condition or actions these are, or null
 * @param cause the name of a constant of the API's {@code Cause}
 * @param changing whether this is a hook or action of a state change
 */
public record Context(
    Node state,
    Arc arc,
    String cause,
    Node other,
    float payload,
    Object message,
    boolean changing) {
  public static final Context OUTSIDE = of(null);

  static Context of(Node state) {
    return new Context(state, null, "NONE", null, 0, null, false);
  }

  boolean isOutside() {
    return state == null;
  }
}
