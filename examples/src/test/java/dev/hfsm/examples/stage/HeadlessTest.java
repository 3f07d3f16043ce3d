package dev.hfsm.examples.stage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HeadlessTest {
  private final List<String> calls = new ArrayList<>();

  private final Game game =
      new Game() {
        @Override
        public String name() {
          return "test";
        }

        @Override
        public void autoplay(long frame) {
          calls.add("play " + frame);
        }

        @Override
        public void update(float delta) {
          calls.add("update");
        }

        @Override
        public void draw(Canvas canvas) {}

        @Override
        public void report(PrintWriter out) {}

        @Override
        public void key(int code, boolean down) {}

        @Override
        public void close() {}
      };

  @Test
  void recordedKeysWaitDuringABreak() throws InterruptedException {
    Headless.runInRealTime(game, 2, () -> calls.size() == 2 || calls.size() == 3);
    assertThat(calls).containsExactly("play 1", "update", "update", "update", "play 2", "update");
  }
}
