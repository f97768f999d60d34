<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.questrpg</groupId>
    <artifactId>quest-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>quest-core</artifactId>
  <name>Quest core</name>
  <description>The deterministic RPG engine, the rules of both games, bots and the lab.</description>

  <dependencies>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
      <version>33.8.0-jre</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <!-- The small catalogs and helpers, with which quest-testkit plays the contract. -->
            <artifactId>maven-jar-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>test-jar</goal>
                </goals>
                <configuration>
                  <excludes>
                    <exclude>**/*Test*</exclude>
                  </excludes>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-enforcer-plugin</artifactId>
            <version>3.5.0</version>
            <configuration>
              <rules>
                <bannedDependencies>
                  <message>The core brings its users nothing but Guava and annotations.</message>
                  <excludes>
                    <exclude>*</exclude>
                  </excludes>
                  <includes>
                    <include>com.google.guava</include>
                    <include>com.google.errorprone:error_prone_annotations</include>
                    <include>com.google.j2objc:j2objc-annotations</include>
                    <include>org.jspecify</include>
                    <include>*:*:*:*:test</include>
                  </includes>
                </bannedDependencies>
              </rules>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>enforce</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <configuration>
              <!-- The rules and the engine. Estimates have no one right value for a test to hold them to. -->
              <excludedClasses>
                <class>org.questrpg.core.lab.*</class>
                <class>org.questrpg.core.bot.Search*</class>
                <class>org.questrpg.core.bot.Forecast*</class>
                <class>org.questrpg.core.*Score</class>
                <class>org.questrpg.core.combat.Tactics*</class>
              </excludedClasses>
              <excludedTestClasses>
                <class>org.questrpg.core.ArchitectureTest</class>
                <class>org.questrpg.core.lab.*</class>
                <class>org.questrpg.core.*AdviceTest</class>
              </excludedTestClasses>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
