package game;

import com.artemis.BaseSystem;
import com.artemis.SystemInvocationStrategy;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Times each system under its simple name, from the world's one strategy, as contrib's profiler
 * does.
 */
public class Profiler extends SystemInvocationStrategy {
  final Map<String, Long> nanoseconds = new LinkedHashMap<>();

  @Override
  protected void process() {
    for (BaseSystem system : systems) {
      if (isEnabled(system)) {
        updateEntityStates();
        long start = System.nanoTime();
        system.process();
        nanoseconds.merge(system.getClass().getSimpleName(), System.nanoTime() - start, Long::sum);
      }
    }
    updateEntityStates();
  }
}
