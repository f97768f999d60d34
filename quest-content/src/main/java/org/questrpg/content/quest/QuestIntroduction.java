package org.questrpg.content.quest;

import java.util.List;
import java.util.stream.Stream;
import org.questrpg.content.scene.Field;
import org.questrpg.content.scene.Guide;
import org.questrpg.content.scene.Guide.Usage;
import org.questrpg.content.scene.Picture;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestRules;
import org.questrpg.core.grid.QuestSetup;

/** What is said of The Quest before a match: its title screen, its guide and what there is to choose. */
final class QuestIntroduction {
    static final String PITCH = "Lead up to three heroes across a land of markets and monsters.";
    static final List<String> BANNER = """
                                    T   H   E

             ######    ##    ##   ########    #######   ########
            ##    ##   ##    ##   ##         ##            ##
            ##    ##   ##    ##   ######      ######       ##
            ##  ####   ##    ##   ##               ##      ##
             ######     ######    ########   #######       ##
                  ###
            """.lines().toList();
    static final List<Picture> COVER = Stream.of("hero-bram", "hero-ilse", "hero-cedric", "monster-thorn-wyvern")
            .map(Picture::of)
            .toList();
    static final Guide GUIDE = new Guide(
            List.of(
                    "Win by raising any hero to the goal level. A step into the wilds may start a fight, which pays coins and experience.",
                    "Markets are safe, and sell weapons, armor, potions and spells. Every hero has a purse of their own, and heroes who never shop lose most fights.",
                    "In a fight, each hero attacks, casts, drinks or changes gear once a round. There is no fleeing, but a lost fight costs half your coins, not the game."),
            List.of(
                    new Usage("move up|down|left|right", "Take a step; or just w, s, a, d"),
                    new Usage("buy HERO ITEM", "At a market; gear for an empty slot is put on"),
                    new Usage("sell HERO ITEM", "At a market, for half the price"),
                    new Usage("equip HERO ITEM", "Change weapon or armor; in a fight it takes a turn"),
                    new Usage("drink HERO ITEM", "Drink a potion; in a fight it takes a turn"),
                    new Usage("attack [N]", "Attack the monster opposite, or monster N"),
                    new Usage("cast SPELL [N]", "Ice lowers damage, fire defense, lightning dodge"),
                    new Usage("auto level", "Let a bot travel and fight until a level or a faint"),
                    new Usage("auto market", "Let a bot walk to the nearest market")));

    private static final Field.Preset SHORT = new Field.Preset("short", 3);
    private static final Field.Preset MEDIUM = new Field.Preset("medium", 5);
    private static final Field.Preset FULL = new Field.Preset("full", 10);

    private QuestIntroduction() {}

    static List<Field> fields(QuestGame game) {
        QuestRules rules = game.catalog().rules();
        // A newcomer is offered the short game, unless the catalog has a goal of its own.
        int offered = rules.goalLevel() == FULL.value() ? SHORT.value() : rules.goalLevel();
        return List.of(
                new Field.Party(
                        "heroes",
                        "Your party",
                        "One to three heroes, in the order in which they act. Each brings one more monster. Strength adds to attacks, dexterity adds to spells, and agility dodges blows.",
                        1,
                        QuestSetup.MAX_HEROES,
                        game.heroes().stream().map(QuestSheets::card).toList(),
                        game.defaultParty().heroes().stream()
                                .map(QuestSetup.Recruit::id)
                                .toList()),
                new Field.Count(
                        "goalLevel",
                        "Goal level",
                        "You win when a hero reaches this level.",
                        2,
                        100,
                        rules.goalLevel(),
                        List.of(SHORT, MEDIUM, FULL),
                        offered),
                new Field.Count(
                        "mapSize", "Map size", "The tiles along each side of the map.", 4, 32, rules.mapSize()));
    }
}
