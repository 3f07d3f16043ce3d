package dev.hfsm.internal.definition;

import dev.hfsm.chart.internal.Names;

/**
 * A name, an expression or an action as it was written.
 *
 * @param firstColumn the column of its first character; 0 if the file spreads or escapes it
 */
public record Text(String value, Place place, int firstColumn) {
  public Text {
    value = Names.normalize(value);
  }

  public static Text java(String value) {
    return new Text(value, Place.JAVA, 0);
  }

  /** Returns the place of one character, as nearly as it is known. */
  public Place placeOf(int offset) {
    return firstColumn == 0
        ? place
        : place.at(place.line(), firstColumn + value.codePointCount(0, offset));
  }
}
