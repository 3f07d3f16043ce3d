<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hfsm</groupId>
    <artifactId>hfsm-parent</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <artifactId>hfsm-ecs</artifactId>
  <name>hfsm-ecs</name>
  <description>The artifact that a game depends on: plugin, builder, machine files, saves and scenarios.</description>

  <properties>
    <module.name>dev.hfsm</module.name>
    <api.skip>false</api.skip>
    <api.packages>dev.hfsm</api.packages>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.hfsm</groupId>
      <artifactId>hfsm-systems</artifactId>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
    </dependency>
    <!-- Only MachineSerializer and MachineLoader need these. -->
    <dependency>
      <groupId>net.onedaybeard.artemis</groupId>
      <artifactId>artemis-odb-serializer-json-libgdx</artifactId>
      <version>${artemis.version}</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>1.5.9</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.moditect</groupId>
        <artifactId>moditect-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Runs Jazzer on the test class dev.hfsm.fuzz.${fuzz}Fuzzer; see docs/files.md. -->
    <profile>
      <id>fuzz</id>
      <activation>
        <property>
          <name>fuzz</name>
        </property>
      </activation>
      <properties>
        <fuzz.seconds>600</fuzz.seconds>
        <fuzz.corpus>${project.build.directory}/fuzz/${fuzz}</fuzz.corpus>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>test</classpathScope>
                  <!-- Naming it here makes the folder, in which the corpus grows. -->
                  <workingDirectory>${fuzz.corpus}</workingDirectory>
                  <arguments>
                    <argument>-Xmx256m</argument>
                    <argument>-cp</argument>
                    <classpath/>
                    <argument>com.code_intelligence.jazzer.Jazzer</argument>
                    <argument>--target_class=dev.hfsm.fuzz.${fuzz}Fuzzer</argument>
                    <argument>--instrumentation_includes=dev.hfsm.**:org.snakeyaml.**</argument>
                    <argument>--reproducer_path=${project.build.directory}</argument>
                    <argument>-artifact_prefix=${project.basedir}/src/test/resources/fuzz/${fuzz}/</argument>
                    <argument>-max_total_time=${fuzz.seconds}</argument>
                    <argument>-timeout=25</argument>
                    <argument>${fuzz.corpus}</argument>
                    <argument>${project.basedir}/src/test/resources/fuzz/${fuzz}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
