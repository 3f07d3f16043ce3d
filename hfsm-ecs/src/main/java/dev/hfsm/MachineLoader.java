package dev.hfsm;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.AsynchronousAssetLoader;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Array;
import dev.hfsm.runtime.Machine;
import java.io.InputStream;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Lets libGDX's {@code AssetManager} load machine files, with the files that they use and extend.
 * It reads and builds them on the manager's background thread. It needs {@code gdx}, which the game
 * declares.
 *
 * <pre>{@code
 * assets.setLoader(Machine.class, new MachineLoader(assets.getFileHandleResolver(), words));
 * assets.load("machines/guard.yaml", Machine.class);
 * }</pre>
 *
 * <p>A file with errors fails like any asset, with a {@link MachineException} among the causes.
 */
public final class MachineLoader
    extends AsynchronousAssetLoader<Machine, MachineLoader.Parameters> {
  private final Vocabulary vocabulary;

  /** The manager loads one asset at a time, and hands it from its thread to the game's. */
  private @Nullable Machine built;

  /** Makes one that binds a vocabulary to every machine. */
  public MachineLoader(FileHandleResolver resolver, Vocabulary vocabulary) {
    super(resolver);
    this.vocabulary = Objects.requireNonNull(vocabulary, "vocabulary");
  }

  @Override
  public void loadAsync(
      AssetManager manager, String fileName, FileHandle file, @Nullable Parameters parameters) {
    MachineBuilder builder = MachineFile.load(fileName, this::open).bind(vocabulary);
    if (parameters != null) {
      parameters.beforeBuild.accept(builder);
    }
    built = builder.build();
  }

  @Override
  public Machine loadSync(
      AssetManager manager, String fileName, FileHandle file, @Nullable Parameters parameters) {
    Machine machine = Objects.requireNonNull(built);
    built = null;
    return machine;
  }

  /** Returns null: a machine's parts are read into it, and are no assets of their own. */
  @Override
  @SuppressWarnings("rawtypes") // As libGDX declares it.
  public @Nullable Array<AssetDescriptor> getDependencies(
      String fileName, FileHandle file, @Nullable Parameters parameters) {
    return null;
  }

  private @Nullable InputStream open(String path) {
    FileHandle file = resolve(path);
    return file.exists() ? file.read() : null;
  }

  /** What one machine needs beyond the vocabulary. */
  public static final class Parameters extends AssetLoaderParameters<Machine> {
    private final Consumer<MachineBuilder> beforeBuild;

    /** Takes calls on the file's builder, which are made on the manager's background thread. */
    public Parameters(Consumer<MachineBuilder> beforeBuild) {
      this.beforeBuild = Objects.requireNonNull(beforeBuild, "beforeBuild");
    }
  }
}
