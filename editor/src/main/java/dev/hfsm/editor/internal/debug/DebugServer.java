package dev.hfsm.editor.internal.debug;

import static dev.hfsm.editor.internal.HttpProblem.required;

import dev.hfsm.editor.internal.HttpProblem;
import dev.hfsm.editor.internal.PageServer;
import dev.hfsm.editor.internal.Routes;
import dev.hfsm.runtime.Status;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The page's requests. Whatever touches the world goes through {@link WorldCalls}. */
final class DebugServer {
  static final String PAGE = "debugger.html";

  /** The server sets the pace, since a browser slows the timers of a tab that is out of sight. */
  private static final long POLL_NANOS = 100_000_000;

  private final Session session;
  private final WorldCalls calls;
  private final Routes routes = new Routes();

  record Poll(@Nullable List<Integer> knownRevisions) {}

  record Choice(
      @Nullable Integer entity,
      @Nullable String machine,
      @Nullable String state,
      @Nullable String status) {}

  record Assignment(@Nullable Integer entity, @Nullable String variable, @Nullable String value) {}

  record Message(@Nullable Integer entity, @Nullable String event, @Nullable String payload) {}

  record Mark(
      @Nullable String machine, @Nullable String state, Breakpoints.@Nullable Scope scope) {}

  record Control(Session.@Nullable Order order) {}

  private DebugServer(Session session, WorldCalls calls, Inputs inputs) {
    this.session = session;
    this.calls = calls;
    routes.post("poll", Poll.class, this::poll);
    command("watch", Choice.class, this::choose);
    command("control", Control.class, control -> session.obey(required(control.order, "order")));
    command(
        "breakpoint",
        Mark.class,
        mark ->
            session.breakpoints.set(
                required(mark.machine, "machine"), required(mark.state, "state"), mark.scope));
    command(
        "set",
        Assignment.class,
        set ->
            inputs.set(
                required(set.entity, "entity"),
                required(set.variable, "variable"),
                required(set.value, "value")));
    command(
        "send",
        Message.class,
        send ->
            inputs.send(
                required(send.entity, "entity"),
                required(send.event, "event"),
                required(send.payload, "payload")));
  }

  static PageServer start(int port, Session session, WorldCalls calls, Inputs inputs) {
    try {
      return PageServer.start(port, PAGE, new DebugServer(session, calls, inputs).routes);
    } catch (IOException cause) {
      throw new UncheckedIOException(
          "The debugger cannot listen on port " + port + ". Choose another, or 0 for any free one.",
          cause);
    }
  }

  private Snapshot poll(Poll poll) {
    List<Integer> known = required(poll.knownRevisions, "knownRevisions");
    LockSupport.parkNanos(POLL_NANOS);
    return calls.call(session::snapshot).withChartsExcept(known);
  }

  private void choose(Choice choice) {
    if (choice.state != null) {
      session.watch.chooseFrom(required(choice.machine, "machine"), choice.state);
    } else if (choice.status != null) {
      session.watch.chooseFrom(
          required(choice.machine, "machine"),
          Status.valueOf(choice.status.toUpperCase(Locale.ROOT)));
    } else if (choice.entity != null) {
      session.watch.choose(choice.entity);
    } else {
      session.watch.forget();
    }
  }

  private <T> void command(String name, Class<T> type, Consumer<T> onWorldThread) {
    routes.post(
        name,
        type,
        request ->
            calls.call(
                () -> {
                  try {
                    onWorldThread.accept(request);
                    return Map.of();
                  } catch (IllegalArgumentException | IllegalStateException refused) {
                    throw new HttpProblem(400, String.valueOf(refused.getMessage()));
                  }
                }));
  }
}
