package org.questrpg.modes.expedition;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.questrpg.content.scene.Field;
import org.questrpg.content.scene.Guide;
import org.questrpg.content.scene.Guide.Usage;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Sheet;

/** What is said of Expedition before a run: its title screen, its guide and what there is to choose. */
final class Introduction {
    static final String PITCH = "Three bosses in twenty minutes, and you can lose.";

    static final List<String> BANNER = """
            ###### ##  ## #####  ###### #####  ## ###### ##  ####  ##   ##
            ##      ####  ##  ## ##     ##  ## ##   ##   ## ##  ## ###  ##
            #####    ##   #####  #####  ##  ## ##   ##   ## ##  ## ## # ##
            ##      ####  ##     ##     ##  ## ##   ##   ## ##  ## ##  ###
            ###### ##  ## ##     ###### #####  ##   ##   ##  ####  ##   ##
            """.lines().toList();

    static final List<Picture> COVER = Stream.of("hero-bram", "hero-ilse", "hero-cedric", "monster-sunswallower")
            .map(Picture::of)
            .toList();

    static final Guide GUIDE = new Guide(
            List.of(
                    "Beat each region's boss. Wounds carry over, and if all three fall you lose.",
                    "Spend daylight on fights and relics. Steps past 0 make the boss stronger.",
                    "Monsters show their next move, so answer it. Ice stops a dragon that is Inhaling, fire burns off a Shell, and lightning reaches a Phased spirit."),
            List.of(
                    new Usage("move up|down|left|right", "Take a step; or just w, s, a, d"),
                    new Usage("go ROW COLUMN", "Walk over empty tiles; or go camp, go boss"),
                    new Usage("attack [N]", "Attack the monster opposite, or monster N"),
                    new Usage("cast SPELL [N]", "Cast a spell, for mana"),
                    new Usage("use SKILL [N]", "Use one of the hero's skills"),
                    new Usage("drink POTION [N]", "In a fight; it costs no turn"),
                    new Usage("take RELIC", "Take one of the relics on offer"),
                    new Usage("choose N [HERO]", "Take an option of an event or a camp"),
                    new Usage("buy [HERO] ITEM", "At a market"),
                    new Usage("leave", "Leave a market for good")));

    private Introduction() {}

    static List<Field> fields(Content content) {
        ExpeditionCatalog catalog = content.catalog;
        List<Sheet> cards = new Party(catalog.heroes(), 0, content)
                .heroes.stream()
                        .map(hero -> Sheets.card(Views.hero(hero, content.mechanics), content))
                        .toList();
        List<Field.Preset> tiers = IntStream.range(0, catalog.tiers().size())
                .mapToObj(index -> new Field.Preset(catalog.tiers().get(index).id(), index + 1))
                .toList();
        return List.of(
                new Field.Party(
                        "heroes",
                        "Your party",
                        "Three heroes, in the order in which they act. Bring ice, fire and lightning if you can. Strength adds to attacks, and dexterity to spells.",
                        Party.SIZE,
                        Party.SIZE,
                        cards,
                        usualParty(catalog)),
                new Field.Count(
                        "tier",
                        "Tier",
                        "The difficulty. Each tier is harder than the last, and scores more.",
                        1,
                        tiers.size(),
                        1,
                        tiers,
                        1));
    }

    /** The first hero of each class, and then any. */
    private static List<String> usualParty(ExpeditionCatalog catalog) {
        Map<String, String> firstOfClass = new LinkedHashMap<>();
        catalog.heroes().forEach(hero -> firstOfClass.putIfAbsent(hero.heroClass(), hero.id()));
        return Stream.concat(firstOfClass.values().stream(), Content.ids(catalog.heroes()).stream())
                .distinct()
                .limit(Party.SIZE)
                .toList();
    }
}
