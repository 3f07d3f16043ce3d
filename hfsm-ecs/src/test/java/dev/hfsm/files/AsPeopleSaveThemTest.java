package dev.hfsm.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hfsm.MachineFile;
import dev.hfsm.chart.Chart;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Expr;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AsPeopleSaveThemTest {
  private static final String CLEAN =
      """
      process: physics
      priority: inner-first
      variables:
        durée: {type: float, default: 0.5}
        count: {type: int, default: 1000}
        lit: {type: bool, default: true}
      states:
        café:
          physicsUpdate: count = 1
          transitions:
            - {to: 待機, when: after(durée)}
        待機: {}
      """;

  private static Chart load(byte[] bytes) {
    return MachineFile.load(new ByteArrayInputStream(bytes), "m.yaml").chart();
  }

  private static void assertSameChart(String text) {
    assertThat(load(text.getBytes(UTF_8))).isEqualTo(Checked.chart(CLEAN));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void encodingsWithAndWithoutAByteOrderMark(String encoding) {
    Charset charset = Charset.forName(encoding);
    assertThat(load(CLEAN.getBytes(charset))).isEqualTo(Checked.chart(CLEAN));
    assertThat(load(("\ufeff" + CLEAN).getBytes(charset))).isEqualTo(Checked.chart(CLEAN));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\r\n",
        "\r",
        "  \n",
        "\t\n",
        "\n\n \n",
        "\n\t\n",
        " # why 😀\n",
        "\t# why\n",
        "\n# a line\n",
        "\n\t# a line\n"
      })
  void lineEndings(String ending) {
    assertSameChart(CLEAN.replace("\n", ending));
  }

  @ParameterizedTest
  @CsvSource({
    "true,True",
    "true,TRUE",
    "1000,1e3",
    "1000,+1000",
    "1000,0x3E8",
    "0.5,.5",
    "0.5,0.5f",
    "0.5,5E-1",
    "' {}',''",
    "' {}',' ~'",
    "' {}',' null'",
    "': ',':\t'"
  })
  void spellingsOfValues(String clean, String typed) {
    assertSameChart(CLEAN.replace(clean, typed));
  }

  @Test
  void documentMarkers() {
    assertSameChart("%YAML 1.2\n---\n" + CLEAN + "...\n");
    assertSameChart("---\n" + CLEAN + "---\n");
  }

  @Test
  void accentsInEitherNormalForm() {
    assertSameChart(Normalizer.normalize(CLEAN, Normalizer.Form.NFD));
    assertSameChart(CLEAN.replace("(durée)", "(dure\u0301e)"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "  ", "\t"})
  void json(String indent) {
    assertSameChart(
        """
        {
        >"process":"physics", "priority": "inner-first", "comment": null,
        >"variables": {"dur\\u00e9e": {"type": "float", "default": 0.5},
        >>"count": {"type": "int", "default": 1000}, "lit": {"type": "bool", "default": true}},
        >"states": {
        >>"café": {"physicsUpdate": ["count = 1"], "transitions": [{"to": "\\/待機", "when": "after(durée)"}]},
        >>"待機": null
        >}
        }
        """
            .replace(">", indent));
  }

  @ParameterizedTest
  @ValueSource(strings = {"on", "no", "null", "1", "true", "1e3", "007", "प्रतीक्षा", "𠮷"})
  void statesWithNamesThatLookLikeValues(String name) {
    ChartModel chart =
        Checked.chart(
            """
        initial: NAME
        states:
          a: {blocks: NAME, enter: goTo(NAME), transitions: {to: NAME, when: in(NAME)}}
          NAME:
        """
                .replace("NAME", name));
    assertThat(chart.root.spec.initial()).isEqualTo(2);
    assertThat(chart.states[1].spec.blocks()).containsExactly(2);
    assertThat(chart.transitions[0].target.name()).isEqualTo(name);
    assertThat(chart.transitions[0].spec.when()).isEqualTo(new Expr.In(2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tr-TR", "de-DE", "ar-EG"})
  void anyDefaultLocale(String tag) {
    Chart clean = Checked.chart(CLEAN);
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(tag));
    try {
      assertThat(Checked.chart(CLEAN)).isEqualTo(clean);
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void aPathWithSpacesNamesTheMachine(@TempDir Path folder) throws IOException {
    Path file = Files.createDirectory(folder.resolve("my game")).resolve("town guard.v2.yaml");
    assertThat(MachineFile.load(Files.writeString(file, CLEAN)).build().name())
        .isEqualTo("town guard.v2");
  }

  @Test
  void windows1252IsNamedWithItsPlace() {
    assertThatThrownBy(() -> load(CLEAN.getBytes(Charset.forName("windows-1252"))))
        .hasMessageContaining(
            "m.yaml:4:6: error: the byte 0xE9 is not UTF-8; the file may be in Windows-1252. Save it as UTF-8.");
  }

  @Test
  void aTabInsideTextIsKept() {
    assertThat(Checked.chart("comment:\t'a\tb'\t\nstates: {a: }").root.comment()).isEqualTo("a\tb");
  }
}
