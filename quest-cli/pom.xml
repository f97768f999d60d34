<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.questrpg</groupId>
    <artifactId>quest-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>quest-cli</artifactId>
  <description>The quest command.</description>

  <properties>
    <command.name>quest</command.name>
    <command.class>org.questrpg.cli.quest.QuestMain</command.class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.questrpg</groupId>
      <artifactId>quest-terminal</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.questrpg</groupId>
      <artifactId>quest-modes</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.questrpg</groupId>
          <artifactId>quest-terminal</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
