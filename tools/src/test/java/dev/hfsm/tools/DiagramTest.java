package dev.hfsm.tools;

import static dev.hfsm.tools.Run.hfsm;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiagramTest {
  private static final String EVERYTHING = "src/test/resources/everything.yaml";
  private static final String JOB = "src/test/resources/woodcutter.yaml";

  private static List<String> draw(String format) {
    return draw(format, EVERYTHING);
  }

  private static List<String> draw(String format, String file) {
    Run run = hfsm("diagram", "--format", format, file);
    assertThat(run.status()).isZero();
    assertThat(run.err()).isEmpty();
    return run.out().lines().map(String::strip).toList();
  }

  @Test
  void mermaidIsTheDefault(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("door.yaml"),
            """
            events: knock
            states:
              shut: {transitions: {to: open, event: knock, do: creak()}}
              open:
                transitions: {to: shut, when: after(2)}
                initial: wide
                states: {ajar: , wide: }
            """);
    assertThat(hfsm("diagram", file).out())
        .isEqualTo(
            """
            stateDiagram-v2
              state "shut" as s1
              state "open" as s2
              state s2 {
                state "ajar" as s3
                state "wide" as s4
                [*] --> s4
              }
              [*] --> s1
              s1 --> s2 : on knock / creak()
              s2 --> s1 : after(2)
            """);
  }

  @Test
  void mermaidShowsEveryKindOfStateAndTransition() {
    assertThat(draw("mermaid"))
        .contains(
            "state \"state (deep history)\" as s1",
            "state \"note (parallel)\" as s2",
            "state \"決める (choice)\" as s9",
            "[*] --> s7 : random, weight 3",
            "s11 --> [*]",
            "any0 --> s10 : push on hit",
            "s10 --> pop0 : (1) pop when after(2)",
            "s10 --> s10 : (2) on hit<br>(3) on direction",
            "state \"state itself\" as self1",
            "self1 --> s7 : (3) hunger #gt; 9",
            "s9 --> self1 : (2) always");
  }

  @Test
  void textStaysTextInMermaid() {
    String all = String.join("\n", draw("mermaid"));
    assertThat(all)
        .contains("#lt;img src=x#gt; #34; #59; #37;#37;", "#95;#95;swing", "max_hit_points")
        .doesNotContain("<img", "%%", "**", "`", "$$", "&", "direction LR");
  }

  @Test
  void dotShowsEveryKindOfStateAndTransition() {
    assertThat(draw("dot"))
        .contains(
            "subgraph cluster_s2 {",
            "s9 [label=\"決める (choice)\", shape=diamond, style=filled];",
            "s11 [label=\"end (exit)\", peripheries=2];",
            "any0 -> s10 [label=\" push on hit \", style=dashed];",
            "s1 -> s9 [label=\" (2) always \", dir=back];");
  }

  @Test
  void mermaidShowsAJobWithItsParts() {
    assertThat(draw("mermaid", JOB))
        .contains(
            "state \"the machine<br>tags worker\" as machine",
            "state \"gather (sequence, restarts on resume) / tags busy\" as s2",
            "state \"plan<br>task findPath('#lt;tree#gt;')\" as s3",
            "state \"stride\" as s5",
            "state \"lost (exit, fails)\" as s11",
            "s3 --> s4 : succeeded()",
            "s6 --> succeed2 : succeeded()",
            "s7 --> s8 : failed()",
            "s8 --> fail6 : failed()",
            "s9 --> pop0 : pop when reached(lost)")
        .noneMatch(line -> line.contains("fail2") || line.contains("succeed6"));
  }

  @Test
  void dotShowsAJobWithItsParts() {
    assertThat(String.join("\n", draw("dot", JOB)))
        .contains(
            "label=\"woodcutter\\ntags worker\"",
            "walk\\nsucceed when arrived()\\nfail when after(30)\\ncomponents Moving",
            "flee\\ndefer order",
            "succeed2 [label=\"success\"",
            "fail6 [label=\"failure\"");
  }

  @Test
  void textStaysTextInDot() {
    assertThat(draw("DOT").get(1)).contains("label=\"knight \\\"<b>\\\" \\\\N &amp;amp;\"");
  }

  @Test
  void errorsStayOutOfTheDiagram(@TempDir Path folder) throws IOException {
    Run run = hfsm("diagram", Files.writeString(folder.resolve("m.yaml"), "stats: {a: }"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("m.yaml:1:1: error: ");
  }
}
