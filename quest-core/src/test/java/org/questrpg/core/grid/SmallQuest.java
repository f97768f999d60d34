package org.questrpg.core.grid;

import static org.questrpg.core.grid.Attribute.AGILITY;
import static org.questrpg.core.grid.Attribute.DEXTERITY;
import static org.questrpg.core.grid.Attribute.HP;
import static org.questrpg.core.grid.Attribute.MANA;
import static org.questrpg.core.grid.Attribute.STRENGTH;

import java.util.List;
import org.questrpg.core.grid.MonsterTemplate.Kind;
import org.questrpg.core.testing.Edits;

/** A catalog with the figures of the rule book's examples. */
public final class SmallQuest {
    public static final QuestCatalog CATALOG = new QuestCatalog(
            "Small Quest",
            QuestRules.DEFAULTS,
            List.of(
                    new HeroTemplate("bram", "Bram", HeroClass.WARRIOR, 120, 780, 400, 580, 800, 0),
                    new HeroTemplate("tove", "Tove", HeroClass.WARRIOR, 160, 620, 450, 740, 900, 7),
                    new HeroTemplate("ilse", "Ilse", HeroClass.SORCERER, 720, 420, 820, 620, 800, 0),
                    new HeroTemplate("cedric", "Cedric", HeroClass.PALADIN, 420, 820, 640, 680, 800, 0)),
            List.of(
                    new MonsterTemplate("whelp", "Whelp", Kind.DRAGON, 1, 34, 5, 8),
                    new MonsterTemplate("beetle", "Beetle", Kind.EXOSKELETON, 1, 26, 12, 4),
                    new MonsterTemplate("wisp", "Wisp", Kind.SPIRIT, 1, 28, 3, 24),
                    new MonsterTemplate("wyvern", "Wyvern", Kind.DRAGON, 3, 61, 11, 9),
                    new MonsterTemplate("scorpion", "Scorpion", Kind.EXOSKELETON, 3, 48, 26, 5)),
            List.of(
                    new QuestItem.Weapon("knife", "Knife", 151, 1, 150, 1),
                    new QuestItem.Weapon("short-sword", "Short Sword", 400, 1, 350, 1),
                    new QuestItem.Weapon("axe", "Axe", 600, 3, 1100, 2)),
            List.of(
                    new QuestItem.Armor("jerkin", "Jerkin", 100, 1, 10),
                    new QuestItem.Armor("knights-plate", "Knight's Plate", 900, 2, 40)),
            List.of(
                    new QuestItem.Potion("salve", "Salve", 50, 1, List.of(HP), 100),
                    new QuestItem.Potion("ether", "Ether", 60, 1, List.of(MANA), 80),
                    new QuestItem.Potion("tonic", "Tonic", 200, 1, List.of(STRENGTH), 75),
                    new QuestItem.Potion(
                            "ambrosia", "Ambrosia", 500, 2, List.of(HP, MANA, STRENGTH, DEXTERITY, AGILITY), 10)),
            List.of(
                    new QuestItem.Spell("frost", "Frost", Element.ICE, 200, 1, 20, 80, 100),
                    new QuestItem.Spell("ember", "Ember", Element.FIRE, 250, 1, 20, 120, 150),
                    new QuestItem.Spell("spark", "Spark", Element.LIGHTNING, 300, 2, 20, 200, 200)));

    private SmallQuest() {}

    public static QuestCatalog with(String path, Object value) {
        return Edits.with(CATALOG, path, value);
    }
}
