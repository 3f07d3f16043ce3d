package dev.hfsm.checks.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.checks.Product;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class InstallPageTest {
  @Test
  void everySnippetIsQuotedFromATestedGame() {
    Path games = Product.ROOT.resolve(".ci/games");
    Excerpts tested =
        new Excerpts(Product.files("").stream().filter(file -> file.startsWith(games)).toList());
    List<Page.Snippet> snippets =
        Page.read(Product.ROOT.resolve("docs/install.md"))
            .snippets("xml", "kotlin", "groovy", "java");

    assertThat(snippets).isNotEmpty().allMatch(tested::has);
  }
}
