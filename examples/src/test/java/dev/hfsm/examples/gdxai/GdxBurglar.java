package dev.hfsm.examples.gdxai;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.Task.Status;
import com.badlogic.gdx.ai.btree.branch.DynamicGuardSelector;
import com.badlogic.gdx.ai.btree.branch.Selector;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A burglar's mind as a behaviour tree of gdx-ai. */
final class GdxBurglar {
  private GdxBurglar() {}

  @SuppressWarnings("unchecked") // The branches take generic varargs.
  static BehaviorTree<Burglar> tree(Burglar burglar) {
    Task<Burglar> hide = until(burglar::hide, () -> false);
    hide.setGuard(attempt(() -> burglar.seen));
    Task<Burglar> heist =
        new Sequence<>(
            until(burglar::walk, burglar::atDoor),
            new Selector<>(attempt(burglar::unlock), attempt(burglar::kick)),
            until(burglar::loot, () -> true));
    return new BehaviorTree<>(new DynamicGuardSelector<>(hide, heist), burglar);
  }

  private static Task<Burglar> attempt(BooleanSupplier deed) {
    return leaf(() -> deed.getAsBoolean() ? Status.SUCCEEDED : Status.FAILED);
  }

  private static Task<Burglar> until(Runnable deed, BooleanSupplier done) {
    return leaf(
        () -> {
          deed.run();
          return done.getAsBoolean() ? Status.SUCCEEDED : Status.RUNNING;
        });
  }

  private static Task<Burglar> leaf(Supplier<Status> step) {
    return new LeafTask<>() {
      @Override
      public Status execute() {
        return step.get();
      }

      @Override
      protected Task<Burglar> copyTo(Task<Burglar> task) {
        return task;
      }
    };
  }
}
