<?xml version="1.0" encoding="UTF-8"?>
<!-- Holds the classes that D8 has left in target/classes to Android's API. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>game</groupId>
  <artifactId>game</artifactId>
  <version>1</version>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <version>1.24</version>
        <configuration>
          <signature>
            <groupId>com.toasttab.android</groupId>
            <artifactId>gummy-bears-api-26</artifactId>
            <version>0.12.0</version>
          </signature>
          <ignores>
            <!-- The desugared library. -->
            <ignore>j$.*</ignore>
            <!-- What a game adds for MachineLoader and MachineSerializer. -->
            <ignore>com.badlogic.gdx.*</ignore>
            <ignore>com.artemis.io.*</ignore>
            <ignore>com.artemis.managers.WorldSerializationManager*</ignore>
            <!-- Android has it, but the signatures of its calls vary. -->
            <ignore>java.lang.invoke.MethodHandle</ignore>
            <ignore>dev.hfsm.runtime.internal.loops.Copies</ignore>
          </ignores>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
