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
 * @param via where another file uses or extends this one; null in the first file
 */
public record Place(
    String file, int line, int column, @Nullable Place parent, String key, @Nullable Place via) {
  /** The place of all that the builder was told. */
  public static final Place JAVA = of("");

  public Place(String file, int line, int column, @Nullable Place parent, String key) {
    this(file, line, column, parent, key, null);
  }

  /** Returns the place that stands for a whole file. */
  public static Place of(String file) {
    return new Place(file, 0, 0, null, "");
  }

  public Place at(int line, int column) {
    return new Place(file, line, column, parent, key, via);
  }

  /** Returns this place and those that lead to its file, as text, from the first file on. */
  public List<String> trail() {
    List<String> trail = new ArrayList<>();
    for (Place place = this; place != null; place = place.via) {
      trail.add(place.file + ":" + place.line);
    }
    Collections.reverse(trail);
    return trail;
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
