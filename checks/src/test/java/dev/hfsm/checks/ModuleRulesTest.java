package dev.hfsm.checks;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static dev.hfsm.checks.Product.CLASSES;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaType;
import dev.hfsm.MachineLoader;
import dev.hfsm.MachineSerializer;
import dev.hfsm.component.MachineComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md about what may know of what. */
class ModuleRulesTest {
  private static final DescribedPredicate<JavaClass> RUNTIME =
      in("components", "systems", "hfsm-ecs");

  private static DescribedPredicate<JavaClass> in(String... modules) {
    return describe(
        "are in " + String.join(" or ", modules),
        type -> Arrays.stream(modules).anyMatch(module -> Product.isIn(module, type)));
  }

  @Test
  void arrowsPointOneWay() {
    var modules = layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (String module : modules().toList()) {
      modules = modules.layer(module).definedBy(in(module));
    }
    modules = modules.whereLayer("components").mayNotAccessAnyLayer();
    for (int i = 1; i < Product.LIBRARIES.size(); i++) {
      String[] below = Product.LIBRARIES.subList(0, i).toArray(String[]::new);
      modules = modules.whereLayer(Product.LIBRARIES.get(i)).mayOnlyAccessLayers(below);
    }
    for (String program : Product.PROGRAMS) {
      modules = modules.whereLayer(program).mayNotBeAccessedByAnyLayer();
    }
    modules.check(CLASSES);
  }

  @Test
  void theEnginesPackagesImportEachOtherInOneDirection() {
    List<String> upward =
        Stream.of("", ".plan", ".loops", ".executor", ".world", ".saved")
            .map(part -> "dev.hfsm.runtime.internal" + part)
            .toList();
    assertThat(
            CLASSES.stream()
                .map(JavaClass::getPackageName)
                .filter(name -> name.startsWith(upward.get(0))))
        .hasSameElementsAs(upward);
    for (int i = 0; i < upward.size() - 1; i++) {
      noClasses()
          .that(resideInAnyPackage(upward.get(i)))
          .should()
          .dependOnClassesThat(
              resideInAnyPackage(upward.subList(i + 1, upward.size()).toArray(String[]::new)))
          .check(CLASSES);
    }
  }

  @Test
  void aPlanKnowsNoWorldAndNoTable() {
    noClasses()
        .that(resideInAnyPackage("dev.hfsm.runtime.internal.plan"))
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("com.artemis..")
                .or(describe("are a table", type -> type.getSimpleName().equals("Table"))))
        .check(CLASSES);
  }

  @Test
  void noPackageIsSplitAcrossJars() {
    assertThat(
            modules()
                .flatMap(
                    module ->
                        CLASSES.that(in(module)).stream()
                            .map(JavaClass::getPackageName)
                            .distinct()))
        .doesNotHaveDuplicates();
  }

  @Test
  void componentsKnowNoSystems() {
    noClasses()
        .that(in("components"))
        .should()
        .dependOnClassesThat()
        .areAssignableTo(com.artemis.BaseSystem.class)
        .check(CLASSES);
  }

  @Test
  void componentsAndSystemsKnowNoFiles() {
    noClasses()
        .that(in("components", "systems"))
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("org.snakeyaml..", "java.nio.file..", "java.net..")
                .or(describe("open files", type -> type.getName().matches("java\\.io\\..*File.*"))))
        .check(CLASSES);
  }

  @Test
  void theRuntimeUsesOnlyArtemisFastutilAndTheYamlParser() {
    classes()
        .that(RUNTIME)
        .and(describe("do not need libGDX", type -> !needsLibGdx(type)))
        .should()
        .onlyDependOnClassesThat(
            RUNTIME
                .or(describe("are primitive", type -> type.getBaseComponentType().isPrimitive()))
                .or(resideInAnyPackage("dev.hfsm..", "java..", "org.jspecify.annotations"))
                .or(resideInAnyPackage("it.unimi.dsi.fastutil..", "org.snakeyaml.engine.."))
                .or(
                    resideInAnyPackage("com.artemis..")
                        .and(DescribedPredicate.not(resideInAnyPackage("com.artemis.io..")))))
        .check(CLASSES);
  }

  @Test
  void nothingElseInTheRuntimeLoadsWhatNeedsLibGdx() {
    noClasses()
        .that(RUNTIME)
        .and(describe("do not need libGDX", type -> !needsLibGdx(type)))
        .should()
        .dependOnClassesThat(describe("need libGDX", ModuleRulesTest::needsLibGdx))
        .check(CLASSES);
  }

  @Test
  void examplesAndBenchUseOnlyThePublicApi() {
    noClasses()
        .that(in("examples", "bench"))
        .should()
        .dependOnClassesThat(describe("are internal", Product::isInternal))
        .check(CLASSES);
  }

  @Test
  void noPublicSignatureHasAnInternalType() {
    Class<?> handle = MachineComponent.class.getSuperclass();
    List<String> leaks = new ArrayList<>();
    for (JavaClass type : Product.publicTypes()) {
      Stream<JavaType> declaration =
          Stream.of(type.getSuperclass().stream(), type.getInterfaces().stream())
              .flatMap(each -> each);
      Stream.concat(declaration, type.getTypeParameters().stream())
          .flatMap(each -> each.getAllInvolvedRawTypes().stream())
          .filter(Product::isInternal)
          .forEach(used -> leaks.add(type.getName() + " is declared with " + used.getName()));
      for (JavaMember member : visibleMembers(type)) {
        typesIn(member)
            .filter(Product::isInternal)
            .forEach(used -> leaks.add(member.getFullName() + " has " + used.getName()));
      }
    }

    // The engine's part of the component is in a superclass, which gives a game nothing to call.
    assertThat(leaks)
        .containsExactly(
            MachineComponent.class.getName() + " is declared with " + handle.getName());
    assertThat(visibleMembers(CLASSES.get(handle)).stream().map(JavaMember::getName))
        .containsOnly("<init>", "reset");
  }

  private static Stream<String> modules() {
    return Stream.concat(Product.LIBRARIES.stream(), Product.PROGRAMS.stream());
  }

  private static boolean needsLibGdx(JavaClass type) {
    return type.isEquivalentTo(MachineSerializer.class)
        || type.isEquivalentTo(MachineLoader.class)
        || type.getEnclosingClass().filter(ModuleRulesTest::needsLibGdx).isPresent();
  }

  private static List<JavaMember> visibleMembers(JavaClass type) {
    return type.getMembers().stream()
        .filter(member -> Product.isVisible(member.getModifiers()))
        .toList();
  }

  private static Stream<JavaClass> typesIn(JavaMember member) {
    return Stream.concat(
        member.getAllInvolvedRawTypes().stream(),
        member instanceof JavaCodeUnit code ? code.getExceptionTypes().stream() : Stream.empty());
  }
}
