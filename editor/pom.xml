<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hfsm</groupId>
    <artifactId>hfsm-parent</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <artifactId>hfsm-editor</artifactId>
  <name>hfsm-ecs editor and debugger</name>
  <description>The web editor and the live debugger.</description>

  <properties>
    <module.name>dev.hfsm.editor</module.name>
    <api.skip>false</api.skip>
    <api.packages>dev.hfsm.editor</api.packages>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.hfsm</groupId>
      <artifactId>hfsm-ecs</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.13.2</version>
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
    <!-- Builds the pages into the jar, and checks them. Nothing else needs Node. -->
    <profile>
      <id>editor</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <configuration>
              <executable>npm</executable>
              <workingDirectory>${project.basedir}/web</workingDirectory>
            </configuration>
            <executions>
              <execution>
                <id>install-packages</id>
                <phase>generate-resources</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>ci --prefer-offline --ignore-scripts</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>build-pages</id>
                <phase>process-classes</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>run --silent build -- --logLevel warn</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>lint-pages</id>
                <phase>test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>run --silent lint</commandlineArgs>
                  <skip>${skipTests}</skip>
                </configuration>
              </execution>
              <execution>
                <id>test-pages</id>
                <phase>test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>run --silent test</commandlineArgs>
                  <skip>${skipTests}</skip>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
