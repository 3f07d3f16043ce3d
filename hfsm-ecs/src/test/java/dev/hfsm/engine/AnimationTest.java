package dev.hfsm.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.runtime.Animator;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AnimationTest {
  private final Game game =
      new Game(
          """
      states:
        swing:
          animation: {blend: 0.5, speed: 2, backwards: true}
          transitions: [{to: still, when: animationFinished()}]
        still: {transitions: [{to: rest, when: animationFinished()}]}
        rest: {animation: sit}
      """);
  private final List<AnimationSettings> played = new ArrayList<>();
  private boolean playing = true;

  @BeforeEach
  void installAnimator() {
    game.hfsm.setAnimator(
        new Animator() {
          @Override
          public void play(int entity, AnimationSettings animation) {
            played.add(animation);
          }

          @Override
          public boolean isPlaying(int entity, AnimationSettings animation) {
            return playing;
          }
        });
  }

  @Test
  void playsOnEntryAndOnResume() {
    int entity = game.started();
    game.hfsm.push(entity, "rest");
    game.hfsm.pop(entity);
    AnimationSettings swing = new AnimationSettings("swing", 0.5f, 2, true);
    assertThat(played).containsExactly(swing, new AnimationSettings("sit"), swing);
  }

  @Test
  void anEndedAnimationWakesItsEntityAndAStateWithoutOneHasFinished() {
    int entity = game.started();
    game.tick(0.1f, 50);
    assertThat(game.hfsm.path(entity)).isEqualTo("/swing");
    playing = false;
    game.tick(0.1f);
    playing = true;
    game.tick(0.1f);
    assertThat(game.hfsm.path(entity)).isEqualTo("/rest");
  }

  @Test
  void itsSettingsChangeForOneEntity() {
    int changed = game.add();
    int plain = game.add();
    AnimationSettings slow = new AnimationSettings("slowSwing", 0, 0.5f, false);
    game.hfsm.setAnimation(changed, game.state("swing"), slow);
    game.tick(0.1f);
    assertThat(played)
        .containsExactlyInAnyOrder(slow, game.hfsm.animation(plain, game.state("swing")))
        .doesNotHaveDuplicates();
    game.hfsm.setAnimation(changed, game.state("swing"), null);
    assertThat(game.hfsm.animation(changed, game.state("swing")).name()).isEqualTo("swing");
  }
}
