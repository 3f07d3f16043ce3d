package dev.hfsm.checks;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import com.artemis.annotations.Fluid;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import dev.hfsm.component.MachineComponent;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Rules for all of our code, of which the games in {@code .ci/games} reach only a part. */
class OtherBuildsTest {
  /** Those that Java allows as names. */
  private static final Set<String> KOTLIN_KEYWORDS =
      Set.of("as", "fun", "in", "is", "object", "typealias", "typeof", "val", "var", "when");

  @Test
  void aMethodThatKotlinCannotSpellHasAnotherName() {
    for (JavaClass type : Product.publicTypes()) {
      List<String> names =
          type.getMembers().stream()
              .filter(member -> Product.isVisible(member.getModifiers()))
              .map(JavaMember::getName)
              .toList();
      assertThat(names)
          .as(type.getName())
          .filteredOn(KOTLIN_KEYWORDS::contains)
          .allMatch(name -> name.equals("when") && names.contains("whenever"));
    }
  }

  @Test
  void theFluidGeneratorSeesOnlyThePublicComponent() {
    assertThat(Product.CLASSES)
        .filteredOn(type -> Product.LIBRARIES.stream().anyMatch(each -> Product.isIn(each, type)))
        .filteredOn(type -> type.isAssignableTo(Component.class))
        .filteredOn(type -> !type.getModifiers().contains(JavaModifier.ABSTRACT))
        .filteredOn(
            type -> !type.tryGetAnnotationOfType(Fluid.class).map(Fluid::exclude).orElse(false))
        .map(JavaClass::getName)
        .containsExactly(MachineComponent.class.getName());
  }

  @Test
  void theModuleExportsWhatTheEditorUses() throws IOException {
    String descriptor =
        Files.readString(Product.ROOT.resolve("hfsm-ecs/src/main/module-info.java"));
    List<String> exported =
        Pattern.compile("exports ([\\w.]+)")
            .matcher(descriptor)
            .results()
            .map(each -> each.group(1))
            .toList();

    assertThat(
            Product.CLASSES.stream()
                .filter(type -> Product.isIn("editor", type))
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .map(Dependency::getTargetClass)
                .filter(type -> Product.isIn("hfsm-ecs", type))
                .map(JavaClass::getPackageName)
                .distinct())
        .isSubsetOf(exported);
  }
}
