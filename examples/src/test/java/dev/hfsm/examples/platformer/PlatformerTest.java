package dev.hfsm.examples.platformer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.hfsm.chart.State;
import dev.hfsm.examples.stage.Headless;
import dev.hfsm.examples.stage.Resources;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Status;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlatformerTest {
  private static final String START = "Enter 1 2\n";

  private Platformer game;
  private Hfsm hfsm;
  private Level level;
  private final List<String> log = new ArrayList<>();
  private Recording keys;
  private int frame;

  @BeforeAll
  static void loadNatives() {
    GdxNativesLoader.load();
  }

  @BeforeEach
  void open() {
    game = new Platformer();
    hfsm = game.world().getSystem(Hfsm.class);
    level = game.world().getSystem(Level.class);
    hfsm.addListener(
        new Listener() {
          @Override
          public void entered(int entity, State state) {
            if (entity == level.hero && state.children().isEmpty()) {
              log.add(state.name());
            }
          }
        });
  }

  @Test
  void theRecordedPlaythroughWins() {
    play(Resources.text(Platformer.class, "playthrough.txt"), 600);
    assertThat(log)
        .containsSubsequence(
            "run", "fall", "rise", "slash", "backhand", "finisher", "stunned", "home");
    assertThat(hfsm.path(level.game)).isEqualTo("/victory");
    assertThat(hfsm.status(level.actors.get(1))).isEqualTo(Status.STOPPED);
    assertThat(hfsm.valueOf(level.hero, "hearts")).isEqualTo(2);
  }

  @Test
  void aJumpJustBeforeLandingIsBuffered() {
    play(START + "Space 10 11\nSpace 47 48", 120);
    assertThat(log).containsExactly("idle", "rise", "fall", "idle", "rise", "fall", "idle");
  }

  @Test
  void aJumpLongBeforeLandingIsForgotten() {
    play(START + "Space 10 11\nSpace 40 41", 120);
    assertThat(log).containsExactly("idle", "rise", "fall", "idle");
  }

  @Test
  void aJumpJustPastTheEdgeWorks() {
    play(START + "Right 10 140\nSpace 91 92", 140);
    assertThat(log).startsWith("idle", "run", "fall", "rise", "fall", "idle");
  }

  @Test
  void aJumpFarPastTheEdgeDoesNotAndEnterTriesAgain() {
    play(START + "Right 10 140\nSpace 95 96\nEnter 150 151", 149);
    assertThat(log).containsExactly("idle", "run", "fall", "down");
    assertThat(hfsm.path(level.game)).isEqualTo("/defeat");
    runTo(155);
    assertThat(hfsm.path(level.hero)).isEqualTo("/free/ground/idle");
    assertThat(hero().x).isEqualTo(100);
  }

  @Test
  void oneKeyIsOneSwing() {
    play(START + "X 10 11", 80);
    assertThat(log).containsExactly("idle", "slash", "idle");
  }

  @Test
  void aKeyEarlyInASwingIsHeldUntilItsEnd() {
    play(START + "X 10 11\nX 12 13", 26);
    assertThat(log).containsExactly("idle", "slash");
    runTo(80);
    assertThat(log).containsExactly("idle", "slash", "backhand", "idle");
  }

  @Test
  void aJumpWaitsForTheSwing() {
    play(START + "X 10 11\nSpace 12 13", 26);
    assertThat(log).containsExactly("idle", "slash");
    runTo(32);
    assertThat(log).containsExactly("idle", "slash", "rise");
  }

  @Test
  void aStunIsPushedOverWhatTheHeroDoesAndGivesGrace() {
    play(START + "Right 2 200", 10);
    hfsm.send(level.hero, "hurt");
    runTo(20);
    assertThat(hfsm.path(level.hero)).isEqualTo("/stunned");
    assertThat(hfsm.pausedStates(level.hero)).extracting(State::name).contains("free");
    runTo(55);
    hfsm.send(level.hero, "hurt");
    runTo(60);
    assertThat(hfsm.path(level.hero)).isEqualTo("/free/ground/run");
    assertThat(hfsm.valueOf(level.hero, "hearts")).isEqualTo(2);
  }

  @Test
  void theThirdBiteEndsTheGame() {
    play(START, 5);
    for (int bite = 1; bite <= 3; bite++) {
      assertThat(hfsm.path(level.game)).isEqualTo("/gameplay");
      hfsm.send(level.hero, "hurt");
      runTo(frame + 100);
    }
    assertThat(hfsm.path(level.game)).isEqualTo("/defeat");
  }

  @Test
  void aSlimeRunsItsLabelToAndFro() {
    play(START, 100);
    Body slime = level.bodies.get(level.actors.get(1));
    assertThat(slime.x).isCloseTo(850 - 70 * 1.4f, within(1f));
    runTo(220);
    assertThat(slime.x).isCloseTo(850, within(1f));
  }

  @Test
  void pauseFreezesTheLevelAndKeepsTrackOfTheArrows() {
    play(START + "Right 5 40\nSpace 10 11\nP 20 21\nP 60 61\nP 80 81\nQ 82 83", 20);
    float x = hero().x;
    float y = hero().y;
    runTo(59);
    assertThat(hfsm.path(level.game)).isEqualTo("/paused");
    assertThat(hero().y).isEqualTo(y);
    runTo(65);
    assertThat(hero().y).isLessThan(y);
    assertThat(hero().x).isEqualTo(x);
    runTo(85);
    assertThat(hfsm.path(level.game)).isEqualTo("/menu");
  }

  private Body hero() {
    return level.bodies.get(level.hero);
  }

  private void play(String recording, int lastFrame) {
    keys = new Recording(recording);
    runTo(lastFrame);
  }

  private void runTo(int lastFrame) {
    while (frame < lastFrame) {
      keys.play(++frame, game);
      game.update(Headless.DELTA);
    }
  }
}
