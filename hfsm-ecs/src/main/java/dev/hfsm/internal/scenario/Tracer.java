package dev.hfsm.internal.scenario;

import com.artemis.World;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.internal.syntax.Words;
import dev.hfsm.runtime.Fault;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Refusal;
import dev.hfsm.runtime.internal.executor.HookObserver;
import dev.hfsm.runtime.internal.world.Engine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows the entity of a stage: its trace, its open tickets and its fault. */
final class Tracer implements HookObserver, Listener {
  static final int NOBODY = -1;

  /** The words with which a line can start. */
  static final List<String> WORDS =
      List.of("enter", "exit", "pause", "resume", "finish", "do", "task", "cancel", "refused");

  int entity = NOBODY;
  @Nullable Fault fault;

  /** The name of each task that has been neither cancelled nor answered by a command. */
  final Map<Long, String> tickets = new LinkedHashMap<>();

  private final List<String> lines = new ArrayList<>();
  private boolean keepsLines = true;

  private final Listener finishes =
      new Listener() {
        @Override
        public void transited(
            int changed,
            @Nullable State from,
            @Nullable State to,
            State fsm,
            @Nullable Transition transition) {
          if (to == null) {
            note(changed, "finish", fsm.path());
          }
        }
      };

  /** Returns the name in a binding's key. */
  static String name(String key) {
    return new Invocation(key, List.of()).word();
  }

  void follow(World world) {
    world.getSystem(Hfsm.class).addListener(this);
    keepLines(keepsLines, world);
  }

  /** Changes are watched only while lines are kept, since that takes them one by one. */
  void keepLines(boolean on, World world) {
    keepsLines = on;
    Engine.of(world).stage.observer = on ? this : null;
    Hfsm hfsm = world.getSystem(Hfsm.class);
    hfsm.removeListener(finishes);
    if (on) {
      hfsm.addListener(finishes);
    }
  }

  List<String> takeLines() {
    List<String> taken = List.copyOf(lines);
    lines.clear();
    return taken;
  }

  void note(int of, String word, String subject) {
    if (of == entity && keepsLines) {
      lines.add(word + " " + subject);
    }
  }

  void started(int of, String task, long ticket) {
    note(of, "task", task);
    if (of == entity) {
      tickets.put(ticket, task);
    }
  }

  void cancelled(int of, String task, long ticket) {
    note(of, "cancel", task);
    tickets.remove(ticket);
  }

  @Override
  public void before(int changed, State state, Hook hook) {
    note(changed, Words.of(hook), state.path());
  }

  @Override
  public void refused(int asked, String request, @Nullable State state, Refusal reason) {
    note(asked, "refused", request);
  }

  @Override
  public void faulted(Fault reported) {
    if (reported.entity() == entity && entity != NOBODY) {
      fault = reported;
      tickets.clear();
    }
  }
}
