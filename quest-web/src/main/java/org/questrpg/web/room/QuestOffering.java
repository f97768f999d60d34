package org.questrpg.web.room;

import java.util.List;
import java.util.Optional;
import org.questrpg.content.json.Json;
import org.questrpg.content.json.JsonTree;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.core.Range;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestRules;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView;

/** The Quest: one seat, which leads the whole party. */
final class QuestOffering extends Offering<QuestSetup, QuestAction, QuestView> {
    private static final List<Length> LENGTHS =
            List.of(new Length("short", 3), new Length("medium", 5), new Length("full", 10));

    private final QuestGame game;

    QuestOffering(QuestGame game) {
        super(QuestModule.INSTANCE, game);
        this.game = game;
    }

    @Override
    int minSeats() {
        return 1;
    }

    @Override
    int maxSeats() {
        return 1;
    }

    @Override
    Record choices() {
        QuestRules rules = game.catalog().rules();
        Range mapSizes = Json.members(QuestSetup.class).stream()
                .filter(member -> member.key().equals("mapSize"))
                .findFirst()
                .flatMap(Json.Member::range)
                .orElseThrow();
        return new Choices(
                game.heroes(),
                heroIds(game.defaultParty()),
                QuestSetup.MAX_HEROES,
                rules.goalLevel(),
                rules.mapSize(),
                mapSizes.min(),
                mapSizes.max(),
                LENGTHS);
    }

    @Override
    QuestSetup setup(JsonTree options, List<String> names) {
        Options chosen = options.as(Options.class, "options");
        return new QuestSetup(
                chosen.heroes().stream().map(QuestSetup.Recruit::of).toList(), chosen.goalLevel(), chosen.mapSize());
    }

    @Override
    Record options(QuestSetup setup) {
        return new Options(heroIds(setup), setup.goalLevel(), setup.mapSize());
    }

    @Override
    Roster onOwnCatalog(Roster roster) {
        try {
            check(roster);
            return roster;
        } catch (Refused unknownHero) {
            return roster.withOptions(JsonTree.of(options(game.defaultParty())));
        }
    }

    @Override
    List<String> names(QuestSetup setup) {
        return List.of("Player 1");
    }

    private static List<String> heroIds(QuestSetup setup) {
        return setup.heroes().stream().map(QuestSetup.Recruit::id).toList();
    }

    record Options(List<String> heroes, Optional<Integer> goalLevel, Optional<Integer> mapSize) {}

    record Length(String name, int goalLevel) {}

    record Choices(
            List<QuestView.HeroView> heroes,
            List<String> defaultParty,
            int maxHeroes,
            int goalLevel,
            int mapSize,
            long minMapSize,
            long maxMapSize,
            List<Length> lengths) {}
}
