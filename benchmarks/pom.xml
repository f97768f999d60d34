<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.questrpg</groupId>
    <artifactId>quest-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>benchmarks</artifactId>
  <description>Speed and load measurements. Not shipped.</description>

  <properties>
    <command.name>benchmarks</command.name>
    <command.class>org.openjdk.jmh.Main</command.class>
    <jmh.version>1.37</jmh.version>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.questrpg</groupId>
      <artifactId>quest-terminal</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.questrpg</groupId>
      <artifactId>quest-web</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <!-- Unlike the JDK's client, it asks for compressed frames, as browsers do. The version is Javalin's Jetty. -->
      <groupId>org.eclipse.jetty.websocket</groupId>
      <artifactId>jetty-websocket-jetty-client</artifactId>
      <version>12.1.15</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <proc combine.self="override"/>
          <compilerArgs combine.self="override"/>
          <annotationProcessorPaths>
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
