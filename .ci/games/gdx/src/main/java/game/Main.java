package game;

import com.artemis.WorldConfigurationBuilder;
import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import dev.hfsm.MachineFile;
import dev.hfsm.MachineLoader;
import dev.hfsm.Vocabulary;
import dev.hfsm.runtime.Machine;

public final class Main extends ApplicationAdapter {
  private final Vocabulary words = Town.words();

  public static void main(String[] args) {
    new HeadlessApplication(new Main());
  }

  @Override
  public void create() {
    System.out.println(play(throughHandles()));
    System.out.println(play(throughTheManager()));
    Gdx.app.exit();
  }

  private Machine throughHandles() {
    Machine guard =
        MachineFile.load("machines/guard.yaml", path -> Gdx.files.internal(path).read())
            .bind(words)
            .build();
    return guard;
  }

  private Machine throughTheManager() {
    AssetManager assets = new AssetManager();
    assets.setLoader(Machine.class, new MachineLoader(assets.getFileHandleResolver(), words));
    assets.load("machines/guard.yaml", Machine.class);
    assets.finishLoading();
    Machine guard = assets.get("machines/guard.yaml");
    assets.dispose();
    return guard;
  }

  private static String play(Machine guard) {
    return new Town(new WorldConfigurationBuilder(), guard).populate().play();
  }
}
