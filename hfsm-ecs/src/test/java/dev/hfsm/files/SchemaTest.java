package dev.hfsm.files;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.hfsm.MachineCheck;
import dev.hfsm.chart.History;
import dev.hfsm.chart.Priority;
import dev.hfsm.chart.ProcessType;
import dev.hfsm.chart.Resume;
import dev.hfsm.chart.Selection;
import dev.hfsm.chart.StateType;
import dev.hfsm.chart.VariableType;
import dev.hfsm.internal.load.Keys;
import dev.hfsm.internal.syntax.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the JSON Schema to what the loader reads. */
class SchemaTest {
  private final JsonNode json =
      new ObjectMapper().readTree(Path.of("../docs/machine.schema.json").toFile());
  private final JsonSchema schema =
      JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7).getSchema(json);

  SchemaTest() throws IOException {}

  @Test
  void hasTheLoadersKeys() {
    Map.of(
            "",
            Keys.MACHINE,
            "/definitions/state",
            Keys.STATE,
            "/definitions/transition",
            Keys.TRANSITION,
            "/definitions/variableSettings",
            Keys.VARIABLE,
            "/definitions/if",
            Keys.IF,
            "/definitions/animation",
            Keys.ANIMATION)
        .forEach(
            (pointer, keys) ->
                assertThat(json.at(pointer + "/properties").fieldNames())
                    .toIterable()
                    .containsExactlyInAnyOrderElementsOf(keys));
  }

  @Test
  void hasTheLoadersValues() {
    assertValues("/properties/process", ProcessType.values());
    assertValues("/properties/priority", Priority.values());
    assertValues("/properties/select", Selection.values());
    assertValues("/definitions/state/properties/select", Selection.values());
    assertValues("/definitions/state/properties/type", StateType.values());
    assertValues("/definitions/state/properties/onResume", Resume.values());
    assertValues("/definitions/state/properties/history", History.values());
    assertValues("/definitions/transition/properties/history", History.values());
    assertValues("/definitions/variable/anyOf/0", VariableType.values());
    assertValues("/definitions/variableSettings/properties/type", VariableType.values());
  }

  private void assertValues(String pointer, Enum<?>[] values) {
    assertThat(json.at(pointer + "/enum"))
        .map(JsonNode::asText)
        .containsExactlyElementsOf(Stream.of(values).map(Words::of).toList());
  }

  @Test
  void acceptsWhatLoads() throws IOException {
    for (Path file :
        List.of(
            Checked.GUARD,
            Checked.EVERY_KEY,
            Checked.VARIANT,
            Checked.PARTS.resolve("worker.yaml"),
            Checked.PARTS.resolve("jobs/gather.yaml"))) {
      assertThat(schema.validate(Files.readString(file), InputFormat.YAML)).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"enter: hum()", "{type: parallel, states: {a: {}}}"})
  void acceptsAPartThatIsNoMachineByItself(String yaml, @TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("part.yaml"), yaml);
    Path host = Files.writeString(folder.resolve("host.yaml"), "states: {s: {use: part.yaml}}");

    assertThat(MachineCheck.load(host)).allMatch(check -> check.passes(false));
    assertThat(schema.validate(yaml, InputFormat.YAML)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{format: 3, states: {a: {}}}",
        "states: {a: {entre: f()}}",
        "states: {a: {type: final}}",
        "states: {a: {transitions: [{to: a}]}}",
        "states: {a: {transitions: [{to: a, push: a, when: true}]}}",
        "states: {a: {variables: {x: {type: double}}}}",
        "states: {a: {use: /parts/walk.yaml}}",
        "states: {a: {enter: {then: f()}}}",
        "states: {a: {animation: {blend: -1}}}"
      })
  void refusesWhatTheLoaderRefuses(String yaml) {
    Checked.onlyError(yaml);
    assertThat(schema.validate(yaml, InputFormat.YAML)).isNotEmpty();
  }
}
