package org.questrpg.core.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.questrpg.core.grid.QuestPlay.hero;
import static org.questrpg.core.grid.QuestPlay.party;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.questrpg.core.Errand;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Purpose;

class ErrandsTest {
    @Test
    void aFightIsFinishedAndNoStepTaken() {
        var game = party("bram", "ilse").meet();

        assertThat(run(game, Errand.FIGHT)).isNotEmpty().allMatch(action -> action.startsWith("attack"));
        assertThat(game.match().inFight()).isFalse();
    }

    @Test
    void thePartyWalksToTheNearestMarket() {
        var game = party("bram");
        game.type("move right", "move right", "move down", "move right");

        assertThat(run(game, Errand.MARKET)).containsExactly("move down", "move down");
    }

    @Test
    void theWalkStopsWhenAFightStarts() {
        var game = party("bram");
        game.type("move down", "move down");
        game.dice.always(Purpose.ENCOUNTER, true);

        assertThat(run(game, Errand.MARKET)).containsExactly("move up");
    }

    @Test
    void thePartyTravelsAndFightsWithoutSpendingUntilAHeroGainsALevel() {
        var game = party(hero("bram").withItems("axe", "knights-plate"));
        game.dice.always(Purpose.ENCOUNTER, true);

        run(game, Errand.LEVEL);

        assertThat(game.view().fightsWon()).isEqualTo(5);
        assertThat(game.hero().money()).isEqualTo(800 + 5 * 150);
    }

    @Test
    void travellingStopsWhenAHeroFaintsOrTheFightIsLost() {
        var pair = party("bram", "ilse").meet();
        pair.set("heroes[1].hp", 1);
        assertThat(run(pair, Errand.LEVEL)).hasSize(2);

        var alone = party("bram").meet();
        alone.set("heroes[0].hp", 1);
        assertThat(run(alone, Errand.LEVEL)).hasSize(1);
    }

    @Test
    void aHeroWhoWasAlreadyDownStopsItOnlyByFallingAgain() {
        var game = party(hero("bram").withItems("axe", "knights-plate"), hero("ilse"))
                .meet();
        game.set("heroes[1].hp", 0);
        game.set("heroes[0].strength", 0);
        game.dice.always(Purpose.ENCOUNTER, true);

        run(game, Errand.LEVEL);

        assertThat(game.view().fightsWon()).isEqualTo(1);
        assertThat(game.hero(1).hp()).isZero();
    }

    @Test
    void anErrandThatCannotBeRunSaysWhy() {
        assertThatThrownBy(() -> run(party("bram"), Errand.FIGHT)).hasMessage("There is no fight to finish.");
        assertThatThrownBy(() -> run(party("bram"), Errand.MARKET)).hasMessage("The party is at a market already.");
        assertThatThrownBy(() -> run(party("bram").meet(), Errand.MARKET)).hasMessage("Finish the fight first.");
    }

    private static List<String> run(QuestPlay game, Errand errand) {
        var session = new Session<>(game.match(), Map.of());
        session.startErrand(errand);
        List<String> actions = new ArrayList<>();
        while (session.isAutomatic() && actions.size() < 1000) {
            actions.add(session.automaticAction().orElseThrow().text());
            game.type(Iterables.getLast(actions));
        }
        return actions;
    }
}
