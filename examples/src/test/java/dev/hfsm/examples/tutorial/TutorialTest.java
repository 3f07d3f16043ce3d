package dev.hfsm.examples.tutorial;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class TutorialTest {
  private interface Program {
    void run(String[] args) throws IOException;
  }

  @Test
  void firstCrowd() throws IOException {
    assertThat(output(FirstCrowd::main)).containsExactly("10000 guards give chase");
  }

  @Test
  void twoStates() throws IOException {
    assertThat(output(TwoStates::main)).containsExactly("/patrol", "/chase");
  }

  @Test
  void nestedStates() throws IOException {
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
  void gameCode() throws IOException {
    assertThat(output(GameCode::main))
        .containsExactly("/chase at 6.0", "/chase at 3.0", "/chase at 0.0");
  }

  @Test
  void fromFile() throws IOException {
    assertThat(output(FromFile::main))
        .containsExactly("/", "/calm", "/calm/patrol", "/calm/rest", "/search", "/chase");
  }

  @Test
  void wholeCrowd() throws IOException {
    assertThat(output(WholeCrowd::main))
        .containsExactly(
            "patrol 48160, rest 41840, search 0, chase 10000",
            "patrol 0, rest 0, search 90000, chase 10000");
  }

  private static List<String> output(Program program) throws IOException {
    PrintStream console = System.out;
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    System.setOut(new PrintStream(bytes, true, UTF_8));
    try {
      program.run(new String[0]);
    } finally {
      System.setOut(console);
    }
    return bytes.toString(UTF_8).lines().toList();
  }
}
