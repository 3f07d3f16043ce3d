package dev.hfsm.editor.internal.edit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.hfsm.editor.internal.PageServer;
import dev.hfsm.editor.internal.edit.Checks.Finding;
import dev.hfsm.editor.internal.edit.Checks.Findings;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WarmUpTest {
  /** An error would end the check early, and leave the rest of its code cold. */
  @Test
  void theSampleIsCheckedWithoutErrorsAndLeavesNoFile(@TempDir Path folder) throws IOException {
    try (PageServer server = EditorServer.start(folder, 0)) {
      Findings found = new Gson().fromJson(WarmUp.ask(server.address()), Findings.class);
      assertThat(found.problems().get("warm-up.yaml"))
          .extracting(Finding::severity)
          .doesNotContain("error");
    }
    assertThat(folder).isEmptyDirectory();
  }
}
