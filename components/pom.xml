<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hfsm</groupId>
    <artifactId>hfsm-parent</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <artifactId>hfsm-components</artifactId>
  <name>hfsm-ecs components</name>
  <description>Charts, tables and the handle component: the data of hfsm-ecs.</description>

  <properties>
    <module.name>dev.hfsm.components</module.name>
    <api.skip>false</api.skip>
    <api.packages>dev.hfsm.chart;dev.hfsm.component</api.packages>
  </properties>

  <dependencies>
    <dependency>
      <groupId>net.onedaybeard.artemis</groupId>
      <artifactId>artemis-odb</artifactId>
    </dependency>
    <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil-core</artifactId>
    </dependency>
  </dependencies>
</project>
