package dev.hfsm.chart;

/**
 * What a state plays when it is entered or resumed.
 *
 * @param name the name that the game knows it by
 * @param blend the seconds over which it fades in
 * @param speed 1 for its own speed
 * @param backwards whether it plays from its end
 */
public record AnimationSettings(String name, float blend, float speed, boolean backwards) {
  /** Makes one that plays forwards at its own speed, without a blend. */
  public AnimationSettings(String name) {
    this(name, 0, 1, false);
  }
}
