<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hfsm</groupId>
    <artifactId>hfsm-parent</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <artifactId>hfsm-systems</artifactId>
  <name>hfsm-ecs systems</name>
  <description>The engine of hfsm-ecs, and one Artemis system for each phase of a frame.</description>

  <properties>
    <module.name>dev.hfsm.systems</module.name>
    <api.skip>false</api.skip>
    <api.packages>dev.hfsm.runtime;dev.hfsm.system</api.packages>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.hfsm</groupId>
      <artifactId>hfsm-components</artifactId>
    </dependency>
  </dependencies>
</project>
