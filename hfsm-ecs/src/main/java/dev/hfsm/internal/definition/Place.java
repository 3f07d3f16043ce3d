package dev.hfsm.internal.definition;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where something was written. Lines and columns count from 1.
 *
 * @param parent the place of the collection that holds it
 * @param key its key or position in that collection
 */
public record Place(String file, int line, int column, @Nullable Place parent, String key) {
  /** The place of all that the builder was told. */
  public static final Place JAVA = of("");

  /** Returns the place that stands for a whole file. */
  public static Place of(String file) {
    return new Place(file, 0, 0, null, "");
  }

  public Place at(int line, int column) {
    return new Place(file, line, column, parent, key);
  }

  /** Returns the keys from the top of the document. */
  public List<String> keys() {
    List<String> keys = new ArrayList<>();
    for (Place place = this; place.parent != null; place = place.parent) {
      keys.add(place.key);
    }
    Collections.reverse(keys);
    return keys;
  }
}
