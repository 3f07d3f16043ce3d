package dev.hfsm.bench.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

class ReportTest {
  private static Score score(Run run) {
    double mean = Map.of("hfsm", 5e5, "handWritten", 1e6).getOrDefault(run.method(), 2e6);
    return new Score(mean, mean / 10, 8, mean, mean, 12);
  }

  @Test
  void aTableGivesTimesPerAgentAndRatios() {
    assertThat(Part.CROWD.section(100_000).text(ReportTest::score))
        .contains("| `busy`, 100,000 agents | `hfsm` | 5.00 ± 0.50 | 4.00× | 2.00× | 12 |")
        .contains("| `asleep`, 1,000,000 agents | `hfsm` | 0.500 ± 0.050 |");
  }

  @Test
  void aChartIsWellFormedAndKeepsTextAsText() throws Exception {
    String svg =
        BarChart.svg((Comparison) Part.CROWD.section(100_000), ReportTest::score, "R&D <cpu>");
    var document =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
    assertThat(document.getDocumentElement().getTextContent())
        .contains("R&D <cpu>", "4.00× gdx-ai's speed");
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MEMORY")
  void aRunNamesOneBenchmark(Part part) throws Exception {
    for (Run run : part.section(100_000).runs()) {
      Class<?> benchmark = Class.forName(run.benchmark());
      assertThat(benchmark.getMethods())
          .anyMatch(
              method ->
                  method.getName().equals(run.method())
                      && method.isAnnotationPresent(Benchmark.class));
      for (String parameter : run.parameters().keySet()) {
        assertThat(benchmark.getDeclaredField(parameter).isAnnotationPresent(Param.class)).isTrue();
      }
    }
  }
}
