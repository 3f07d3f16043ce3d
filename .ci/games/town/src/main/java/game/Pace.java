package game;

public enum Pace {
  STAND,
  RUN
}
