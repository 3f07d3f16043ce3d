package dev.hfsm.bench.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

class ReportTest {
  private static Score score(Run run) {
    double mean = Map.of("hfsm", 5e5, "handWritten", 1e6).getOrDefault(run.method(), 2e6);
    return new Score(mean, 1.5 * mean, Map.of());
  }

  private static Section table(String name) {
    return Choice.of(List.of(name), List.of()).get(0);
  }

  @Test
  void aTableGivesMeasuredAndWantedRatios() {
    assertThat(table("guards").text(ReportTest::score))
        .contains("| `busy-1000` | `hfsm` | 500 | 750 | 2.00× | 4.00× | 1.8× `handWritten` |")
        .contains("| 2.00× | 4.00× | 2.5× `handWritten` **missed** |");
  }

  @Test
  void rowsAndContendersCanBeChosen() {
    List<Section> chosen = Choice.of(List.of("churn", "town-2000"), List.of("hfsm"));
    assertThat(runs(chosen).map(Run::label))
        .containsExactly(
            "TownBenchmark.hfsm {aged=false, agents=2000}",
            "WorkloadBenchmark.hfsm {agents=100000, workload=churn}");
    assertThat(chosen.get(0).text(ReportTest::score)).doesNotContain("missed");
  }

  @Test
  void anUnknownNameIsRefusedWithTheKnownOnes() {
    assertThatThrownBy(() -> table("twon")).hasMessageContainingAll("twon", "town-20000");
    assertThatThrownBy(() -> Choice.of(List.of(), List.of("switch")))
        .hasMessageContainingAll("switch", "handWritten");
  }

  @Test
  void theMedianForkCounts() {
    List<Score> forks =
        Stream.of(9.0, 1.0, 2.0).map(it -> new Score(it, 10 - it, Map.of("c", 2 * it))).toList();
    assertThat(Score.median(forks)).isEqualTo(new Score(2, 8, Map.of("c", 4.0)));
  }

  @Test
  void aChartIsWellFormedAndKeepsTextAsText() throws Exception {
    String svg = BarChart.svg((Comparison) table("town"), ReportTest::score, "R&D <cpu>");
    var document =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
    assertThat(document.getDocumentElement().getTextContent())
        .contains("R&D <cpu>", "2.00× the switch's speed");
  }

  @Test
  void aRunNamesOneBenchmark() throws Exception {
    for (Run run : runs(Tables.ALL).toList()) {
      assertThat(run.benchmark().getMethods())
          .as(run.label())
          .anyMatch(
              method ->
                  method.getName().equals(run.method())
                      && method.isAnnotationPresent(Benchmark.class));
      for (String parameter : run.parameters().keySet()) {
        assertThat(run.benchmark().getField(parameter).isAnnotationPresent(Param.class)).isTrue();
      }
    }
  }

  private static Stream<Run> runs(List<Section> tables) {
    return tables.stream().flatMap(table -> table.runs().stream()).flatMap(List::stream);
  }
}
