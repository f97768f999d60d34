package org.questrpg.content.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.core.Who;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView;

/** A game whose monsters stand on its grid, with no battle to say who is there. */
class MonstersOnAGridTest {
    private static final List<Who> STANDING = List.of(
            new Who(false, 0, "knight", "Knight"), new Who(true, 0, "imp", "Imp"), new Who(true, 1, "imp", "Imp"));
    private static final Who ELSEWHERE = new Who(true, 2, "ogre", "Ogre");

    private static final class Skirmish extends Presentation<QuestAction, QuestView> {
        Skirmish() {
            super(QuestModule.INSTANCE.game().start(QuestSetup.of("bram"), Dice.seeded(1)));
        }

        @Override
        protected Scene scene(QuestView view) {
            List<Grid.Token> tokens =
                    Lists.transform(STANDING, who -> new Grid.Token(who, new Grid.Spot(0, 0), "x", Picture.NONE));
            return Scene.of(Scene.Kind.TRAVEL, Optional.empty(), "The ford")
                    .sheets(Lists.transform(
                            STANDING, who -> sheet(who, Picture.NONE).build()))
                    .sheets(List.of(sheet(ELSEWHERE, Picture.NONE).build()))
                    .grid(new Grid(List.of("."), List.of(), List.of(), tokens, ""))
                    .build();
        }
    }

    @Test
    void theyAreInTheRosterAndTwinsAreNumberedFromTheFirstScene() {
        assertThat(new Skirmish().scene().roster()).extracting(Sheet::name).containsExactly("Knight", "Imp 1", "Imp 2");
    }
}
