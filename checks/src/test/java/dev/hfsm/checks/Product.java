package dev.hfsm.checks;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The checkout's files and compiled classes, read once for all tests. */
public final class Product {
  public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

  /** The modules that a game can depend on. */
  static final List<String> LIBRARIES = List.of("components", "systems", "hfsm-ecs", "editor");

  static final List<String> PROGRAMS = List.of("tools", "examples", "bench");

  static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("jmh_generated"))
          .importPaths(
              Stream.concat(LIBRARIES.stream(), PROGRAMS.stream()).map(Product::output).toList());

  private static final Set<String> NOT_SOURCES = Set.of(".git", "target", "node_modules");

  private Product() {}

  /** Returns the types that a game can name. */
  public static List<JavaClass> publicTypes() {
    return CLASSES.stream()
        .filter(type -> LIBRARIES.stream().anyMatch(module -> isIn(module, type)))
        .filter(type -> !isInternal(type) && isVisible(type))
        .toList();
  }

  /** Returns the source files whose names end in some text. */
  public static List<Path> files(String ending) {
    List<Path> found = new ArrayList<>();
    try {
      Files.walkFileTree(
          ROOT,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
              return NOT_SOURCES.contains(ROOT.relativize(folder).getFileName().toString())
                  ? FileVisitResult.SKIP_SUBTREE
                  : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              if (file.toString().endsWith(ending)) {
                found.add(file);
              }
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found.stream().sorted().toList();
  }

  static boolean isIn(String module, JavaClass type) {
    return type.getSource()
        .map(source -> source.getUri())
        .filter(uri -> uri.getScheme().equals("file") && Path.of(uri).startsWith(output(module)))
        .isPresent();
  }

  static boolean isInternal(JavaClass type) {
    return type.getPackageName().matches("dev\\.hfsm\\.(.*\\.)?internal(\\..*)?");
  }

  public static boolean isVisible(Set<JavaModifier> modifiers) {
    return !modifiers.contains(JavaModifier.SYNTHETIC)
        && (modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED));
  }

  private static boolean isVisible(JavaClass type) {
    return isVisible(type.getModifiers())
        && type.getEnclosingClass().map(Product::isVisible).orElse(true);
  }

  private static Path output(String module) {
    return ROOT.resolve(module).resolve("target/classes");
  }
}
