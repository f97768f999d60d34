package org.questrpg.content.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.google.common.collect.Iterables;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.questrpg.content.CatalogException;
import org.questrpg.content.Catalogs;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.core.Who;
import org.questrpg.core.combat.EffectEvent;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestSetup.Recruit;
import org.questrpg.core.grid.QuestView;

/** What any game gets for its statuses, abilities and moves, seen in The Quest. */
class EffectsInScenesTest {
    private static final String MOD = """
            {"extends": "builtin",
             "statuses": [
               {"id": "poison", "name": "Poison", "harmful": true, "maxStacks": 3, "triggers": [
                 {"when": "turn-start", "do": [{"effect": "hurt", "target": "self", "amount": 2}]}]},
               {"id": "thorns", "name": "Thorns", "triggers": [{"when": "struck", "do": [{"effect": "hurt", "amount": 3}]}]},
               {"id": "pinned", "name": "Pinned", "harmful": true, "stuns": true},
               {"id": "inhaling", "name": "Inhaling", "text": "Fire comes next."}],
             "abilities": [
               {"id": "bite", "name": "Bite", "do": [{"effect": "strike"}, {"effect": "status", "status": "poison", "turns": 3}]},
               {"id": "pin", "name": "Pin", "mana": 10, "cooldown": 2, "do": [{"effect": "status", "status": "pinned", "turns": 1}]},
               {"id": "trip", "name": "Trip", "do": [{"effect": "strike"}, {"effect": "status", "status": "pinned", "chance": 30}]},
               {"id": "inhale", "name": "Inhale", "do": [{"effect": "status", "target": "self", "status": "inhaling", "turns": 1}]},
               {"id": "breath", "name": "Breath", "do": [
                 {"effect": "strike", "target": "foes", "amount": 150, "if": {"status": "inhaling", "on": "self"}}]}],
             "classes": [{"id": "warrior", "name": "Warrior", "abilities": ["pin", "trip", "inhale"]}],
             "monsters": [{"id": "cinder-whelp", "damage": 20, "hpPercent": 900, "moves": [%s]}],
             "armors": [{"id": "padded-coat", "reduction": 0, "statuses": ["thorns"]}],
             "potions": [{"id": "salve", "name": "Salve", "price": 1, "level": 1, "do": [{"effect": "heal", "amount": 5}]}],
             "spells": [
               {"id": "frost-needle", "do": [{"effect": "cleanse", "status": "inhaling"}]},
               {"id": "mend", "name": "Mend", "price": 1, "level": 1, "mana": 1, "do": [{"effect": "heal", "target": "ally", "amount": 9}]}]}
            """;

    private static Presented<QuestAction, QuestView> fight(String moves, Recruit... party) throws CatalogException {
        QuestGame game = new QuestGame(Catalogs.questFormat().fromJson(MOD.formatted(moves)));
        Dice dice = Dice.scripted(1)
                .always(Purpose.ENCOUNTER, true)
                .always(Purpose.MONSTER, 0)
                .always(Purpose.HIT, true);
        var played = new Presented<>(QuestModule.INSTANCE, game.start(QuestSetup.of(party), dice));
        while (!played.match.inFight()) {
            played.match.apply(game.bot("never-shop").choose(played.match.turn()));
        }
        return played;
    }

    private static String odds(Presented<?, ?> game, String action) {
        return game.choice(action).odds().orElseThrow().text().plain();
    }

    private static Sheet lastMonster(Presented<?, ?> game) {
        return Iterables.getLast(game.scene().sheets());
    }

    @Test
    void aWindUpIsActedOutAndTheMoveAfterItShowsItsRealDamage() throws CatalogException {
        var game = fight("\"inhale\", \"breath\"", Recruit.of("bram"), Recruit.of("ilse"))
                .play("attack 1", "attack 1");

        assertThat(game.cues("Cinder Whelp 1 uses Inhale."))
                .hasAtLeastOneElementOfType(Cue.Move.class)
                .contains(new Cue.Play(Cue.Sound.WIND_UP));
        Sheet dragon = lastMonster(game);
        assertThat(dragon.boss()).isTrue();
        assertThat(dragon.statuses())
                .extracting(Sheet.Status::name, Sheet.Status::about)
                .containsExactly(tuple("Inhaling", "Fire comes next."));
        Sheet.Intent next = dragon.intent().orElseThrow();
        assertThat(next.name()).isEqualTo("Breath");
        assertThat(next.target()).isEmpty();
        assertThat(next.odds().orElseThrow().text().plain()).endsWith(" for 30, hits 2");
        assertThat(game.play("attack 1", "attack 1").log())
                .contains("Cinder Whelp 1 hits Ilse Emberlight for 30 (75 HP left).");
    }

    @Test
    void aChoiceSaysWhichMoveItStops() throws CatalogException {
        var game = fight("\"inhale\", \"breath\"", Recruit.of("bram").withItems("frost-needle", "spark"))
                .play("attack");

        assertThat(odds(game, "cast frost-needle 1")).endsWith(", stops Breath");
        assertThat(odds(game, "use pin 1")).isEqualTo("stops Breath");
        assertThat(odds(game, "use trip 1")).endsWith(", may stop Breath");
        assertThat(odds(game, "cast spark 1")).doesNotContain("Breath");
        assertThat(game.play("cast frost-needle").log())
                .contains("Cinder Whelp loses Inhaling.")
                .noneMatch(line -> line.contains("hits Bram"));
    }

    @Test
    void aChoiceSaysWhatItsUserGainsAndWhenThereIsNothingToHeal() throws CatalogException {
        var game = fight("\"attack\"", Recruit.of("bram").withItems("mend"));

        assertThat(odds(game, "use inhale")).isEqualTo("gains Inhaling");
        assertThat(odds(game, "cast mend 1")).isEqualTo("nothing to heal");
        assertThat(odds(game.play("attack"), "cast mend 1")).isEqualTo("+9 HP");
    }

    @Test
    void anAbilityShowsItsCostsAndWhenItIsReadyAgain() throws CatalogException {
        var game = fight("\"attack\"", Recruit.of("bram"));
        assertThat(game.choice("use pin 1"))
                .extracting(Choice::label, Choice::detail, Choice::about)
                .containsExactly(
                        "Use Pin", "10 mana, cooldown 2", "Gives the foe Pinned for 1 turn. Pinned: Cannot act.");

        Choice barred = game.play("use pin").choice("use pin 1");

        assertThat(barred.isOpen()).isFalse();
        assertThat(barred.tag()).isEqualTo("in 2 turns");
        assertThat(barred.target()).isPresent();
        assertThat(QuestModule.INSTANCE.guide(game.match.game()).commands())
                .extracting(Guide.Usage::form)
                .contains("use ABILITY [N]");
    }

    @Test
    void aStatusIsToldAndShownWithItsStacksAndTurns() throws CatalogException {
        var game = fight("\"bite\"", Recruit.of("bram")).play("attack", "attack");

        assertThat(game.log())
                .containsSubsequence(
                        "Cinder Whelp uses Bite on Bram Hollowell.",
                        "Bram Hollowell suffers Poison for 3 turns.",
                        "Bram Hollowell's Poison takes effect.");
        assertThat(game.scene().sheets().get(0).statuses())
                .extracting(Sheet.Status::name, Sheet.Status::extent)
                .containsExactly(tuple("Poison", "×2, 3 turns"));
        assertThat(lastMonster(game).intent().orElseThrow().odds().orElseThrow().note())
                .isEqualTo("then Poison");
    }

    @Test
    void gearShowsItsStatusOnceAndAnAnswerToABlowIsACounter() throws CatalogException {
        var game =
                fight("\"attack\"", Recruit.of("bram").withItems("padded-coat")).play("attack");

        assertThat(game.scene().sheets().get(0).statuses())
                .extracting(Sheet.Status::name)
                .containsExactly("Thorns");
        assertThat(game.cues("Bram Hollowell counters with Thorns!")).contains(new Cue.Play(Cue.Sound.COUNTER));
    }

    @Test
    void healingIsAimedAtAlliesAndShowsWhatItRestores() throws CatalogException {
        var game = fight("\"attack\"", Recruit.of("bram").withItems("mend", "salve"), Recruit.of("ilse"))
                .play("attack", "attack");

        assertThat(game.choice("cast mend 2").target().orElseThrow().id()).isEqualTo("ilse");
        assertThat(odds(game, "cast mend 2")).isEqualTo("+9 HP");
        assertThat(odds(game, "drink bram salve")).isEqualTo("+5 HP");
    }

    @Test
    void oneWhoJoinsIsBroughtOnAndToldFromItsTwin() throws CatalogException {
        var game = fight("\"attack\"", Recruit.of("bram"));

        List<Line> lines =
                game.words.tell(new EffectEvent.Joined(new Who(true, 1, "cinder-whelp", "Cinder Whelp"), 10));

        assertThat(Presented.plain(lines)).containsExactly("Cinder Whelp 2 joins the fight.");
        assertThat(lines.get(0).cues()).contains(new Cue.FightStarts());
    }
}
