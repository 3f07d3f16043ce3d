package dev.hfsm.internal.scenario;

import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Task;
import dev.hfsm.runtime.internal.Binding;
import dev.hfsm.runtime.internal.BoundMachine;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Makes the game's own actions and tasks write the lines that their stubs would. */
record Wiretap(String name, Tracer tracer) {
  /** Code that was given to the builder without a name has this in its key, and gets no line. */
  private static final String UNNAMED = "#";

  static BoundMachine on(BoundMachine machine, Tracer tracer) {
    Map<String, Binding> bindings = new HashMap<>(machine.bindings);
    bindings.replaceAll(
        (key, binding) ->
            key.contains(UNNAMED) ? binding : new Wiretap(Tracer.name(key), tracer).on(binding));
    return new BoundMachine(machine.chart, bindings, machine.factories, machine.source);
  }

  private Binding on(Binding binding) {
    if (binding instanceof Binding.Injected injected) {
      return new Binding.Injected(injected.kind(), world -> on(injected.in(world)));
    } else if (binding instanceof Binding.OfAction real) {
      return new Binding.OfAction(
          agent -> {
            tracer.note(agent.entity(), "do", name);
            real.action().run(agent);
          });
    } else if (binding instanceof Binding.OfBatchAction real) {
      return new Binding.OfBatchAction(
          batch -> {
            for (int i = 0; i < batch.size(); i++) {
              tracer.note(batch.entity(i), "do", name);
            }
            real.action().run(batch);
          });
    } else if (binding instanceof Binding.OfTask real) {
      return new Binding.OfTask(on(real.task()));
    }
    return binding instanceof Binding.OfFuture<?> real ? onFuture(real) : binding;
  }

  private Task on(Task real) {
    return new Task() {
      @Override
      public void start(Agent agent, long ticket) {
        tracer.started(agent.entity(), name, ticket);
        real.start(agent, ticket);
      }

      @Override
      public void cancel(Agent agent, long ticket) {
        tracer.cancelled(agent.entity(), name, ticket);
        real.cancel(agent, ticket);
      }
    };
  }

  private <T> Binding onFuture(Binding.OfFuture<T> real) {
    return new Binding.OfFuture<T>(
        agent -> {
          int entity = agent.entity();
          tracer.note(entity, "task", name);
          CompletableFuture<T> future = real.start().apply(agent);
          Thread own = Thread.currentThread();
          var unused =
              future.whenComplete(
                  (value, failure) -> {
                    if (future.isCancelled() && Thread.currentThread().equals(own)) {
                      tracer.note(entity, "cancel", name);
                    }
                  });
          return future;
        },
        real.store());
  }
}
