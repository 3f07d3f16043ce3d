package dev.hfsm.editor.internal;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializationContext;
import com.google.gson.JsonSerializer;
import com.google.gson.annotations.JsonAdapter;
import dev.hfsm.chart.EntityVar;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/**
 * A value on its way to the page, as text: JSON has no NaN. Numbers are turned into text on the
 * server's thread, and the game's objects at once.
 */
@JsonAdapter(Shown.Writer.class)
public record Shown(Object value) {
  private static final int MOST_CHARACTERS = 200;

  /** Takes any variable's value. */
  public static Shown of(@Nullable Object value, boolean isEntity) {
    if (value == null || (isEntity && value.equals(EntityVar.NONE))) {
      return new Shown("none");
    }
    boolean plain =
        value instanceof Float
            || value instanceof Integer
            || value instanceof Boolean
            || value instanceof String;
    return new Shown(plain ? value : describe(value));
  }

  /** Returns a short text for an object of the game's, whatever its {@code toString} does. */
  public static String describe(Object object) {
    try {
      String text = object.toString();
      return text.length() > MOST_CHARACTERS ? text.substring(0, MOST_CHARACTERS) + "…" : text;
    } catch (RuntimeException | StackOverflowError broken) {
      return object.getClass().getName();
    }
  }

  static final class Writer implements JsonSerializer<Shown> {
    @Override
    public JsonElement serialize(Shown shown, Type type, JsonSerializationContext json) {
      String text = shown.value.toString();
      boolean whole = shown.value instanceof Float && text.endsWith(".0");
      return new JsonPrimitive(whole ? text.substring(0, text.length() - 2) : text);
    }
  }
}
