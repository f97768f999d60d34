package org.questrpg.modes.tycoon;

import java.util.List;
import org.questrpg.content.scene.Field;
import org.questrpg.content.scene.Guide;
import org.questrpg.content.scene.Guide.Usage;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.text.Figures;
import org.questrpg.core.board.BoardSetup;

/** What is said of Tycoon before a match: its title screen, its guide and what there is to choose. */
final class TycoonIntroduction {
    static final String PITCH =
            "Beat monsters, buy their land and charge tolls. Nobody is knocked out, and the richest wins.";

    static final List<String> BANNER = """
            ########  ##    ##   #######   ######    ######   ###   ##
               ##      ##  ##   ##        ##    ##  ##    ##  ####  ##
               ##       ####    ##        ##    ##  ##    ##  ## ## ##
               ##        ##     ##        ##    ##  ##    ##  ##  ####
               ##        ##      #######   ######    ######   ##   ###
            """.lines().toList();

    static final List<Picture> COVER = List.of(
            LandWords.picture(LandSize.CASTLE, 1),
            Picture.player(0),
            Picture.of("monster-goblin"),
            LandWords.picture(LandSize.TOWER, 0));

    static final List<Field> FIELDS = List.of(new Field.Seats(
            "players",
            "Players",
            "Two to four players. The dice decide who goes first.",
            BoardSetup.MIN_PLAYERS,
            BoardSetup.MAX_PLAYERS));

    private TycoonIntroduction() {}

    static Guide guide(TycoonRules rules) {
        return new Guide(
                List.of(
                        "Be the richest after " + Figures.count(rules.rounds(), "round")
                                + ". Gold, lands and their tolls all count.",
                        "Move by either die. Beat a wild land's monsters to buy it. Two lands in a street double their tolls, three triple them, and each lap pays your tolls.",
                        "Pay a rival's toll, or beat the guardians and seize the land. Duels begin in round "
                                + rules.duelRound() + ". Losing to monsters costs " + rules.defeatPercent()
                                + "% of your gold and a turn."),
                List.of(
                        new Usage("roll", "Roll the dice"),
                        new Usage("go STEPS", "Move; or duel PLAYER, or challenge the boss"),
                        new Usage("attack [N]", "Attack an opponent; or flee"),
                        new Usage("use NAME [N]", "Use an ability or an item"),
                        new Usage("claim SIZE", "Buy a wild land as a camp or a tower"),
                        new Usage("pay, fight", "On a rival's land; after a win, seize"),
                        new Usage("build LAND", "Raise a land, such as c2, one size"),
                        new Usage("take LAND", "After winning a duel"),
                        new Usage("pick N", "A relic, or a card's option"),
                        new Usage("buy ITEM", "In a shop; or upgrade; then done"),
                        new Usage("propose-end", "Ask to stop now (agree, refuse); or resign")));
    }
}
