package com.example.bot;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.questrpg.core.Bot;
import org.questrpg.core.Turn;
import org.questrpg.core.board.BoardAction;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.combat.BattleView;

/** Spends everything on strength, heals when badly hurt, and never runs away. It knows only what a player sees. */
public final class Brawler implements Bot<BoardAction, BoardView> {
    @Override
    public BoardAction choose(Turn<BoardAction, BoardView> turn) {
        BoardView view = turn.view();
        BoardView.PlayerView me = view.players().get(turn.seat());
        return switch (view.phase()) {
            case ROLL -> new BoardAction.Roll();
            case SHOP -> strongerWeapon(view, me).or(() -> upgrade(view)).orElse(new BoardAction.Done());
            case REST -> healing(me).orElse(new BoardAction.Done());
            case BATTLE ->
                healing(me).orElseGet(() -> attackWeakest(view.battle().orElseThrow()));
            default -> turn.legalActions().get(0);
        };
    }

    private static Optional<BoardAction> strongerWeapon(BoardView view, BoardView.PlayerView me) {
        return view.shop().stream()
                .filter(row ->
                        row.refusal().isEmpty() && strength(row) > me.stats().strength())
                .max(Comparator.comparingLong(Brawler::strength))
                .map(row -> new BoardAction.Buy(row.item().id()));
    }

    private static long strength(BoardView.ShopRow row) {
        return row.stats().map(BoardView.Stats::strength).orElse(0L);
    }

    private static Optional<BoardAction> upgrade(BoardView view) {
        return view.upgrade().filter(offer -> offer.refusal().isEmpty()).map(offer -> new BoardAction.Upgrade());
    }

    private static Optional<BoardAction> healing(BoardView.PlayerView me) {
        return me.bag().stream()
                .filter(row -> me.hp() < me.fullHp() / 3
                        && row.healing().isPresent()
                        && row.refusal().isEmpty())
                .findFirst()
                .map(row -> new BoardAction.Use(row.item().id()));
    }

    private static BoardAction attackWeakest(BattleView battle) {
        boolean attacking = battle.attackers().get(0).who().equals(battle.actor());
        List<BattleView.Fighter> opponents = attacking ? battle.defenders() : battle.attackers();
        BattleView.Fighter weakest = opponents.stream()
                .filter(opponent -> opponent.hp() > 0)
                .min(Comparator.comparingLong(BattleView.Fighter::hp))
                .orElseThrow();
        return new BoardAction.Attack(opponents.indexOf(weakest));
    }
}
