package org.questrpg.content.board;

import java.util.List;
import java.util.stream.Stream;
import org.questrpg.content.json.Json;
import org.questrpg.content.scene.Field;
import org.questrpg.content.scene.Guide;
import org.questrpg.content.scene.Guide.Usage;
import org.questrpg.content.scene.Picture;
import org.questrpg.core.board.BoardRules;
import org.questrpg.core.board.BoardSetup;

/** What is said of Monopoly RPG before a match: its title screen, its guide and what there is to choose. */
final class BoardIntroduction {
    static final String PITCH = "Race round a ring of monsters, and be the last of two to four players standing.";
    static final List<String> BANNER = """
                M   O   N   O   P   O   L   Y
             #######    #######     #######
             ##    ##   ##    ##   ##
             #######    #######    ##   ####
             ##   ##    ##         ##     ##
             ##    ##   ##          #######
            """.lines().toList();
    static final List<Picture> COVER =
            List.of(Picture.player(1), Picture.player(0), Picture.of("monster-goblin"), Picture.of("monster-slime"));
    static final List<Field> FIELDS = List.of(
            new Field.Seats(
                    "players",
                    "Players",
                    "Two to four players. The dice decide who goes first.",
                    BoardSetup.MIN_PLAYERS,
                    BoardSetup.MAX_PLAYERS),
            new Field.OneOf(
                    "layout",
                    "Board",
                    "Shuffle the ring, as usual, or play on the fixed one.",
                    Stream.of(BoardSetup.Layout.values()).map(Json::name).toList()));

    private BoardIntroduction() {}

    static Guide guide(BoardRules rules) {
        return new Guide(
                List.of(
                        "Be the last player standing. Roll, move clockwise, and fight whatever waits on the tile. At 0 HP you are out.",
                        "Battles pay gold and experience. Each lap and each level makes you stronger and heals you, but the monsters grow with the rounds. From level "
                                + rules.duelLevel() + ", landing on a rival starts a duel."),
                List.of(
                        new Usage("roll", "Roll the die and move"),
                        new Usage("attack [N]", "Attack an opponent"),
                        new Usage("flee", "Try to get away from monsters"),
                        new Usage("use ITEM", "In a battle or on an EMPTY tile"),
                        new Usage("buy ITEM", "In a shop; a weapon is taken in hand"),
                        new Usage("sell ITEM", "In a shop, for half the price"),
                        new Usage("upgrade", "In a shop, improve the weapon in hand"),
                        new Usage("equip WEAPON", "In a shop or on an EMPTY tile"),
                        new Usage("done", "Leave a shop or an EMPTY tile"),
                        new Usage("propose-end", "Ask to stop now: the highest level wins"),
                        new Usage("agree, refuse", "Answer that proposal"),
                        new Usage("resign", "Give up, and leave the others to play on")));
    }
}
