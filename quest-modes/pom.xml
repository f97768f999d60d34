<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.questrpg</groupId>
    <artifactId>quest-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>quest-modes</artifactId>
  <name>Quest modes</name>
  <description>Expedition and Tycoon, two games that are built on the exported API alone.</description>

  <dependencies>
    <dependency>
      <groupId>org.questrpg</groupId>
      <artifactId>quest-content</artifactId>
      <version>${project.version}</version>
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
      <dependencies>
        <dependency>
          <groupId>org.questrpg</groupId>
          <artifactId>quest-testkit</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>

    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <configuration>
              <!-- The rules, without the bots, the words, the views and the saves. -->
              <targetClasses>
                <class>~org\.questrpg\.modes\.expedition\.(Buy|ChangeDaylight|ChooseOption|Deed|Departure|Difficulty|Fight|FightRules|FindRelic|Hero|Journey|Leave|Monster|Party|RegionMap|Run|Step|Summon|TakeRelic|Walk)(\$.*)?</class>
                <class>~org\.questrpg\.modes\.tycoon\.(Debt|ExitActions|Fight|FightActions|FightRules|Fighting|Land|LandActions|Lands|Opening|Player|Prompts|ResizeLand|TravelActions|Turns|TycoonState|VisitActions)(\$.*)?</class>
              </targetClasses>
              <targetTests>
                <class>org.questrpg.modes.*</class>
              </targetTests>
              <excludedTestClasses>
                <class>*ContractTest</class>
                <class>*BotsTest</class>
              </excludedTestClasses>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
