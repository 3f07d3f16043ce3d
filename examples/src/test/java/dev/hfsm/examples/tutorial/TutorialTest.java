package dev.hfsm.examples.tutorial;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class TutorialTest {
  @Test
  void firstCrowd() {
    assertThat(output(FirstCrowd::main)).containsExactly("10000 guards give chase");
  }

  @Test
  void twoStates() {
    assertThat(output(TwoStates::main)).containsExactly("/patrol", "/chase");
  }

  @Test
  void nestedStates() {
    assertThat(output(NestedStates::main))
        .containsExactly(
            "1 /calm/patrol",
            "2 /calm/patrol",
            "3 /calm/patrol",
            "4 /calm/rest",
            "Who is there?",
            "5 /search",
            "6 /search",
            "7 /calm/patrol");
  }

  @Test
  void fromFile() {
    assertThat(output(FromFile::main))
        .containsExactly("/chase at 7.0", "/chase at 4.0", "/calm/patrol at 21.0");
  }

  @Test
  void wholeCrowd() {
    assertThat(output(WholeCrowd::main)).containsExactly("95000 guards search");
  }

  private static List<String> output(Consumer<String[]> program) {
    PrintStream console = System.out;
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    System.setOut(new PrintStream(bytes, true, UTF_8));
    try {
      program.accept(new String[0]);
    } finally {
      System.setOut(console);
    }
    return bytes.toString(UTF_8).lines().toList();
  }
}
