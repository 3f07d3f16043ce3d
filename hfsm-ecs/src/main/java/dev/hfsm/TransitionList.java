package dev.hfsm;

import dev.hfsm.chart.Transition;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.definition.TransitionDef;
import org.jspecify.annotations.Nullable;

/** A state's own transitions, or its {@code any} list. */
final class TransitionList implements Transitions {
  private final BaseBuilder<?> owner;
  private final boolean any;

  TransitionList(BaseBuilder<?> owner, boolean any) {
    this.owner = owner;
    this.any = any;
  }

  @Override
  public TransitionBuilder to(String state) {
    return add(Transition.Kind.TO, Text.java(state));
  }

  @Override
  public TransitionBuilder push(String state) {
    return add(Transition.Kind.PUSH, Text.java(state));
  }

  @Override
  public TransitionBuilder pop() {
    return add(Transition.Kind.POP, null);
  }

  void moveFirst(TransitionBuilder transition) {
    owner.edit(
        (draft, state) ->
            draft.moveFirst(
                any ? state.any : state.transitions, draft.transition(transition), owner.edits));
  }

  private TransitionBuilder add(Transition.Kind kind, @Nullable Text target) {
    TransitionBuilder builder = new TransitionBuilder(this, owner.edits);
    owner.edit(
        (draft, state) -> {
          TransitionDef transition =
              new TransitionDef(
                  Place.JAVA, kind, target == null ? null : draft.machine.source(target));
          (any ? state.any : state.transitions).add(transition);
          draft.assign(builder, transition);
        });
    return builder;
  }
}
