package dev.hfsm.editor.internal.debug;

import com.artemis.BaseSystem;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.annotations.SkipWire;
import dev.hfsm.editor.internal.Pages;
import dev.hfsm.runtime.internal.world.Engine;
import dev.hfsm.system.EventTransitionSystem;
import java.net.URI;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The last system of a frame: keeps a session while the debugger is on, and gives it its turn. */
@SkipWire
public final class DebuggerSystem extends BaseSystem {
  private final Hold hold = new Hold();
  private final BeforePasses beforePasses = new BeforePasses();
  private @Nullable Session session;
  private int port;
  private boolean on = true;
  private boolean registered;
  private boolean initialized;

  public void register(WorldConfigurationBuilder builder) {
    if (registered) {
      throw new IllegalStateException(
          "This DebuggerPlugin already serves a world. Make a new one for each world.");
    }
    registered = true;
    builder.with(EventTransitionSystem.PRIORITY + 1, beforePasses);
    builder.with(WorldConfigurationBuilder.Priority.LOWEST, this);
  }

  public void setPort(int port) {
    this.port = port;
  }

  public void alsoHold(Class<? extends BaseSystem> type) {
    if (initialized) {
      Hold.find(world, type);
    }
    hold.include(type);
  }

  public void switchTo(boolean wanted) {
    if (initialized) {
      if (wanted && session == null) {
        session = open();
      } else if (!wanted) {
        closeSession();
      }
      beforePasses.setEnabled(wanted);
      // A hold must end between two frames, or the machines would get half of one.
      setEnabled(wanted || hold.isOn());
    }
    on = wanted;
  }

  public boolean isOn() {
    return on;
  }

  public boolean isHeld() {
    return hold.isOn();
  }

  public Optional<URI> address() {
    return Optional.ofNullable(session).map(Session::address);
  }

  @Override
  protected void initialize() {
    Engine.of(world);
    hold.check(world);
    initialized = true;
    switchTo(on);
  }

  @Override
  protected void processSystem() {
    boolean held = session != null && session.endFrame(!hold.isOn());
    hold.set(world, held);
    if (session == null) {
      setEnabled(false);
    }
  }

  @Override
  protected void dispose() {
    closeSession();
    initialized = false;
    on = false;
  }

  private Session open() {
    Session opened = new Session(Engine.of(world), port);
    System.out.println("hfsm debugger: " + opened.address());
    if (!Pages.has(DebugServer.PAGE)) {
      System.out.println("hfsm debugger: " + Pages.HOW_TO_BUILD);
    }
    return opened;
  }

  private void closeSession() {
    if (session != null) {
      session.close();
      session = null;
    }
  }

  /** Sees what the game's systems have written, before a pass clears the triggers. */
  @SkipWire
  private final class BeforePasses extends BaseSystem {
    @Override
    protected void processSystem() {
      if (session != null) {
        session.breakpoints.followReplacements();
        session.watch.sampleBeforePasses(!hold.isOn());
      }
    }
  }
}
