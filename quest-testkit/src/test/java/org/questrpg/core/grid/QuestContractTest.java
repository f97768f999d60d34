package org.questrpg.core.grid;

import static org.questrpg.core.grid.QuestPlay.hero;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.core.Entry;
import org.questrpg.core.Game;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.testing.Edits;
import org.questrpg.testkit.GameOfChanceContract;

class QuestContractTest extends GameOfChanceContract<QuestSetup, QuestAction, QuestView> {
    private static final int MOST = 1_000_000;
    private static final QuestGame GAME = new QuestGame(SmallQuest.CATALOG);
    private static final List<QuestAction> ACTIONS = everyAction();

    QuestContractTest() {
        super(QuestModule.INSTANCE, QuestState.class, setups());
    }

    @Override
    protected QuestGame game() {
        return GAME;
    }

    @Override
    protected Optional<Game<QuestSetup, QuestAction, QuestView>> extremeGame() {
        return Optional.of(withTheLargestFigures());
    }

    private static QuestGame withTheLargestFigures() {
        QuestCatalog small = SmallQuest.CATALOG;
        return new QuestGame(new QuestCatalog(
                "Extreme",
                QuestRules.DEFAULTS.toBuilder()
                        .goalLevel(100)
                        .experiencePerLevel(10_000)
                        .exhaustionRound(1)
                        .victoryCoins(MOST)
                        .victoryExperience(MOST)
                        .bountyPerLevel(MOST)
                        .build(),
                Lists.transform(
                        small.heroes(),
                        it -> new HeroTemplate(it.id(), it.name(), it.heroClass(), MOST, MOST, MOST, MOST, MOST, MOST)),
                List.of(
                        new MonsterTemplate("titan", "Titan", MonsterTemplate.Kind.DRAGON, 1, MOST, MOST, 0),
                        new MonsterTemplate("gnat", "Gnat", MonsterTemplate.Kind.SPIRIT, 1, 0, 0, 0)),
                Lists.transform(small.weapons(), it -> Edits.with(it, "damage", MOST)),
                Lists.transform(small.armors(), it -> Edits.with(it, "reduction", MOST)),
                Lists.transform(small.potions(), it -> Edits.with(it, "amount", MOST)),
                Lists.transform(small.spells(), it -> Edits.with(it, "maxDamage", MOST))));
    }

    private static List<QuestSetup> setups() {
        return List.of(
                QuestSetup.of("bram").withGoalLevel(3),
                QuestSetup.of(
                                hero("ilse")
                                        .withLevel(99)
                                        .withMoney(Amounts.MAX)
                                        .withItems("frost", "spark"),
                                hero("tove").withLevel(98))
                        .withGoalLevel(100)
                        .withMapSize(4),
                QuestSetup.of(
                        hero("bram").withLevel(2).withMoney(3000),
                        hero("ilse").withItems("frost", "ember", "tonic"),
                        hero("cedric").withItems("knife", "axe", "salve")));
    }

    @Override
    protected List<QuestAction> playingActions() {
        return ACTIONS;
    }

    private static List<QuestAction> everyAction() {
        List<QuestAction> actions =
                new ArrayList<>(Lists.transform(List.of(Direction.values()), QuestAction.Move::new));
        IntStream.rangeClosed(-1, 3).forEach(target -> actions.add(new QuestAction.Attack(target)));
        for (String item : Iterables.concat(Lists.transform(SmallQuest.CATALOG.items(), Entry::id), List.of("laser"))) {
            IntStream.rangeClosed(-1, 3).forEach(target -> actions.add(new QuestAction.Cast(item, target)));
            for (String hero : Lists.transform(SmallQuest.CATALOG.heroes(), Entry::id)) {
                actions.add(new QuestAction.Buy(hero, item));
                actions.add(new QuestAction.Sell(hero, item));
                actions.add(new QuestAction.Equip(hero, item));
                actions.add(new QuestAction.Drink(hero, item));
            }
        }
        return actions;
    }
}
