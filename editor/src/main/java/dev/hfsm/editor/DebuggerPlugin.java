package dev.hfsm.editor;

import com.artemis.ArtemisPlugin;
import com.artemis.BaseSystem;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.editor.internal.debug.DebuggerSystem;
import java.net.URI;
import java.util.Optional;

/**
 * Shows a world's state machines in a web page while the game runs, and prints the page's address.
 *
 * <pre>{@code
 * new WorldConfigurationBuilder().with(new HfsmPlugin(guard), new DebuggerPlugin())
 * }</pre>
 *
 * <p>The page is served on the loopback interface, to those who know the token in its address. What
 * it asks is answered at the end of a frame, and the world never waits for it. While the debugger
 * is off it has no thread, no socket and no part in a frame.
 *
 * <p>A plugin serves one world. Call its methods on that world's thread.
 */
public final class DebuggerPlugin implements ArtemisPlugin {
  private static final int MOST_PORTS = 65_535;

  private final DebuggerSystem system = new DebuggerSystem();

  /** Makes a debugger that is on, and listens on any free port. */
  public DebuggerPlugin() {}

  /** Sets the port to listen on when the debugger is next switched on; 0 means any free one. */
  public DebuggerPlugin port(int port) {
    if (port < 0 || port > MOST_PORTS) {
      throw new IllegalArgumentException(
          "The port is " + port + ". Give one from 1 to 65535, or 0 for any free one.");
    }
    system.setPort(port);
    return this;
  }

  /**
   * Names one of the game's systems that a break holds together with the machines, such as the one
   * that writes their variables. All others go on, so that the game keeps drawing.
   */
  public DebuggerPlugin alsoHold(Class<? extends BaseSystem> type) {
    system.alsoHold(type);
    return this;
  }

  /**
   * Switches the debugger on or off, before the world is built or while it runs. Switching it on
   * prints a new address. Switching it off closes the socket, and ends a break with the next frame.
   *
   * @throws java.io.UncheckedIOException if the chosen port is taken
   */
  public DebuggerPlugin enabled(boolean on) {
    system.switchTo(on);
    return this;
  }

  /** Returns whether the debugger is on. */
  public boolean isEnabled() {
    return system.isOn();
  }

  /**
   * Returns whether a break holds the machines. A game that steps entities itself, or simulates
   * outside its systems, should wait meanwhile.
   */
  public boolean isHeld() {
    return system.isHeld();
  }

  /** Returns the page's address, token included, while the debugger is on in a world. */
  public Optional<URI> address() {
    return system.address();
  }

  @Override
  public void setup(WorldConfigurationBuilder builder) {
    system.register(builder);
  }
}
