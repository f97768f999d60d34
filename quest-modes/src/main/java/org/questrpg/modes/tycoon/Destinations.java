package org.questrpg.modes.tycoon;

import java.util.List;
import java.util.Optional;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.text.Figures;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.Ring;
import org.questrpg.modes.tycoon.TycoonView.LandView;
import org.questrpg.modes.tycoon.TycoonView.PlayerView;

/** Says what waits at each place that the dice lead to. */
record Destinations(TycoonPresentation words, TycoonView view, TycoonRing ring, Chances chances) {

    private PlayerView mover() {
        return view.players().get(view.turn());
    }

    /** The tile that an action moves to, if it does. */
    Optional<Integer> tile(TycoonAction action) {
        if (action instanceof TravelActions.Go go) {
            return Optional.of((mover().position() + go.steps()) % Ring.SIZE);
        }
        return action instanceof TravelActions.Duel duel
                ? Optional.of(view.players().get(duel.seat()).position())
                : Optional.empty();
    }

    Choice choice(TycoonAction action) {
        Choice.Builder choice;
        if (action instanceof TravelActions.Duel duel) {
            choice = duel(duel, view.players().get(duel.seat()));
        } else if (action instanceof TravelActions.Go) {
            int tile = tile(action).orElseThrow();
            choice = LandWords.at(tile, view).map(land -> land(action, land)).orElseGet(() -> place(action, tile));
        } else {
            BoardView.MonsterView boss = view.boss().orElseThrow();
            choice = words.choice(action, "Fight", "the " + boss.who().name())
                    .picture(LandWords.monster(boss.who().id()))
                    .detail(Figures.of(boss.hp()) + " HP, slay " + chances.toWin(action) + "%")
                    .about("Stay here. Each HP that it loses pays "
                            + words.rules().bossGold() + " gold, and slaying it " + Figures.of(view.hoard())
                            + " more.");
        }
        tile(action).ifPresent(tile -> choice.tag(tile < mover().position() ? "+lap" : ""));
        return choice.build();
    }

    private Choice.Builder duel(TycoonAction action, PlayerView rival) {
        return words.choice(action, "Duel", rival.who().name())
                .picture(Picture.of("weapon-sword"))
                .detail("win " + chances.toWin(action) + "%")
                .about("The winner takes " + words.rules().defeatPercent()
                        + "% of the loser's gold, and a Camp or Tower.");
    }

    private Choice.Builder land(TycoonAction action, LandView land) {
        if (land.owner().isEmpty()) {
            return words.choice(action, "", LandWords.monsters(land))
                    .picture(LandWords.monster(land.monster()))
                    .detail("land " + Figures.of(land.price()) + ", fight " + chances.toWin(action) + "%");
        } else if (land.owner().get() == view.turn()) {
            return words.choice(action, "", "Your " + LandWords.size(land.size()))
                    .picture(LandWords.picture(land))
                    .detail("rest and build");
        }
        return words.choice(action, "", LandWords.title(land, view))
                .picture(LandWords.picture(land))
                .detail("toll " + Figures.of(land.toll()) + " or fight " + chances.toWin(action) + "%");
    }

    private Choice.Builder place(TycoonAction action, int tile) {
        String detail = switch (ring.ring().at(tile)) {
            case START -> "wages and a relic";
            case SHOP -> "rest, buy, build";
            case CHEST -> "gold or an item";
            default -> "try your luck";
        };
        return words.choice(action, "", ring.tileAt(tile).name())
                .picture(ring.tileAt(tile).pictures().get(0))
                .detail(detail);
    }

    /** The newest rule that bears on the choice, or else none. */
    Optional<String> rule(List<TycoonAction> actions) {
        boolean blocked = actions.stream()
                .flatMap(action -> tile(action).flatMap(tile -> LandWords.at(tile, view)).stream())
                .anyMatch(
                        land -> land.size() == LandSize.CASTLE && !land.owner().equals(Optional.of(view.turn())));
        if (blocked) {
            return Optional.of("Nobody may pass a rival's Castle.");
        }
        if (TravelActions.areAlike(view.dice())) {
            return Optional.of("Doubles! You may go twice as far.");
        }
        return view.round() == 1
                ? Optional.of("Move by one of the dice. Win a land's fight (the % is your chance) to buy it.")
                : Optional.empty();
    }
}
