package dev.hfsm;

import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.io.JsonArtemisSerializer;
import com.artemis.io.SaveFileFormat;
import com.artemis.utils.IntBag;
import com.badlogic.gdx.utils.Json;
import com.badlogic.gdx.utils.JsonValue;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.component.MachineComponent;
import dev.hfsm.component.internal.Handles;
import dev.hfsm.component.internal.MachineSerializerState;
import dev.hfsm.runtime.Dropped;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.saved.Packer;
import dev.hfsm.runtime.internal.world.Engine;
import dev.hfsm.table.internal.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Artemis's libGDX JSON serializer, with the state of the entities' machines in its saves and
 * prefabs. Give it to the world's {@code WorldSerializationManager}. It needs {@code
 * artemis-odb-serializer-json-libgdx} and {@code gdx}, which the game declares.
 *
 * <p>An {@code entity} variable is treated as Artemis treats a field with {@code EntityId}: its
 * entity is saved too, and it names the new one after loading. Call it on the world's thread,
 * between frames. Saving takes time in proportion to the world's entities that have a machine.
 */
public final class MachineSerializer extends JsonArtemisSerializer {
  private final Engine engine;
  private final Saves saves;
  private final ComponentMapper<MachineComponent> handles;

  private List<Dropped> dropped = List.of();

  /** What went wrong while writing. Thrown through Artemis, it would break every later save. */
  private @Nullable SaveException failure;

  /** In a save of all machines, the first state also carries what belongs to the world. */
  private boolean owesWorld;

  /** Makes one for a world whose entities hold no messages and only transient objects. */
  public MachineSerializer(World world) {
    this(world, null);
  }

  /** Makes one that has a codec save messages and {@code object} variables. */
  public MachineSerializer(World world, @Nullable Codec codec) {
    super(world);
    engine = Engine.of(world);
    saves = new Saves(world, codec);
    handles = world.getMapper(MachineComponent.class);
    register(MachineSerializerState.class, new StateSerializer());
  }

  @Override
  protected void save(OutputStream out, SaveFileFormat save) {
    save(new OutputStreamWriter(out, StandardCharsets.UTF_8), save);
  }

  /** Saves entities, or throws a {@link SaveException} and writes nothing. */
  @Override
  public void save(Writer writer, SaveFileFormat save) {
    engine.requireIdle("save");
    engine.membership().flush();
    Text text = new Text();
    failure = null;
    owesWorld =
        Arrays.stream(save.entities.getData(), 0, save.entities.size())
                .filter(entity -> engine.directory.crowdOf(entity) != null)
                .count()
            == engine.membership().count();
    forEachRow(this::wrap);
    try {
      super.save(text, save);
    } finally {
      forEachRow((table, row) -> Handles.unwrap(handles.get(table.entities.get(row))));
    }
    if (failure != null) {
      throw failure;
    }
    text.copyTo(writer);
  }

  /**
   * Loads entities. If a machine's state is refused, it deletes them all again and throws a {@link
   * SaveException}.
   */
  @Override
  public <T extends SaveFileFormat> T load(JsonValue json, Class<T> format) {
    engine.requireIdle("load");
    T loaded = super.load(json, format);
    int[] entities = Arrays.copyOf(loaded.entities.getData(), loaded.entities.size());
    List<Saves.Arrival> arrivals = new ArrayList<>();
    try {
      for (int entity : entities) {
        unwrap(entity).ifPresent(arrivals::add);
      }
    } catch (SaveException refused) {
      Arrays.stream(entities).forEach(world::delete);
      throw refused;
    }
    dropped = saves.place(arrivals, false);
    return loaded;
  }

  /** Returns what the last load found no place for in this world's machines. */
  public List<Dropped> dropped() {
    return dropped;
  }

  private void forEachRow(BiConsumer<Table, Integer> visitor) {
    for (Crowd crowd : engine.crowds.all()) {
      for (int row = 0; row < crowd.table.end(); row++) {
        if (crowd.table.entities.get(row) != EntityVar.NONE) {
          visitor.accept(crowd.table, row);
        }
      }
    }
  }

  /**
   * Artemis follows references before it writes anything, so every handle must have its own by
   * then.
   */
  private void wrap(Table table, int row) {
    Handles.wrap(handles.get(table.entities.get(row)), Packer.referencesOf(table, row));
  }

  private Optional<Saves.Arrival> unwrap(int entity) {
    if (!handles.has(entity)) {
      return Optional.empty();
    }
    MachineComponent handle = handles.get(entity);
    IntBag references = handle.references;
    MachineSerializerState state = Handles.unwrap(handle);
    if (state == null) {
      return Optional.empty();
    }
    SaveFile file = saves.readOne(decode(state.text()));
    int[] ids = file.references.toIntArray();
    if (ids.length != references.size()) {
      throw new SaveException(
          "The save is damaged: a machine's state names "
              + ids.length
              + " entities, and its references list "
              + references.size()
              + ". Load another copy.",
          null);
    }
    return Optional.of(
        saves.plan(
            file,
            id -> file.ids.contains(id) ? entity : references.get(Arrays.binarySearch(ids, id))));
  }

  private static byte[] decode(String text) {
    try {
      return Base64.getDecoder().decode(text);
    } catch (IllegalArgumentException cause) {
      throw new SaveException(
          "The save is damaged: a machine's state is not Base64. Load another copy.", cause);
    }
  }

  @SuppressWarnings("rawtypes") // As libGDX declares them.
  private final class StateSerializer implements Json.Serializer<MachineSerializerState> {
    @Override
    public void write(Json json, MachineSerializerState state, Class knownType) {
      String text = "";
      try {
        text = Base64.getEncoder().encodeToString(saves.save(state.entity(), owesWorld));
        owesWorld = false;
      } catch (SaveException refused) {
        failure = failure == null ? refused : failure;
      }
      json.writeValue(text);
    }

    @Override
    public @Nullable MachineSerializerState read(Json json, JsonValue value, Class type) {
      return value.isNull()
          ? null
          : new MachineSerializerState(EntityVar.NONE, value.isString() ? value.asString() : "");
    }
  }

  /** Holds the JSON back until it is whole. Artemis closes the writer or not by its settings. */
  private static final class Text extends StringWriter {
    private boolean closed;

    @Override
    public void close() {
      closed = true;
    }

    void copyTo(Writer writer) {
      try {
        writer.append(getBuffer()).flush();
        if (closed) {
          writer.close();
        }
      } catch (IOException cause) {
        throw new UncheckedIOException(cause);
      }
    }
  }
}
