package org.questrpg.core.board;

import org.jspecify.annotations.Nullable;
import org.questrpg.core.board.BoardItem.Effect;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Role;

/** How the greedy bot fights: it attacks the weakest opponent, unless two bad rounds could put it out. */
record GreedyFighter(Player player, Encounter encounter) {
    private static final int ROUNDS_OF_MARGIN = 2;
    private static final int ROUNDS_OF_MARGIN_WITHOUT_HEALING = 4;

    BoardAction choose() {
        Battle battle = encounter.battle();
        long worstRound = 0;
        int standing = 0;
        for (Role opponent : battle.opponents()) {
            if (opponent.isStanding()) {
                standing++;
                worstRound += BattleRules.damage(opponent.strength(), player.defense(), BattleRules.STRONGEST_ROLL);
            }
        }
        int target = battle.weakestOpponent();
        if (standing == 1
                && player.hp() > worstRound
                && anyHitFells(battle.opponents().get(target))) {
            return new BoardAction.Attack(target);
        }
        BoardAction rescue = player.hp() <= ROUNDS_OF_MARGIN_WITHOUT_HEALING * worstRound ? rescue(worstRound) : null;
        if (rescue != null) {
            return rescue;
        }
        BoardItem item = GreedyBot.strongest(player, Effect.BOOST);
        if (item == null && standing > 1) {
            item = GreedyBot.strongest(player, Effect.DAMAGE);
        }
        return item == null ? new BoardAction.Attack(target) : new BoardAction.Use(item.id());
    }

    private boolean anyHitFells(Role target) {
        return target.hp() <= BattleRules.damage(player.strength(), target.defense(), BattleRules.WEAKEST_ROLL);
    }

    private @Nullable BoardAction rescue(long worstRound) {
        BoardItem.Consumable healing = player.hp() < player.fullHp() ? GreedyBot.strongest(player, Effect.HEAL) : null;
        boolean inDanger = player.hp() <= ROUNDS_OF_MARGIN * worstRound;
        if (inDanger) {
            if (healing != null && player.healing(healing) > worstRound) {
                return new BoardAction.Use(healing.id());
            }
            BoardItem escape = GreedyBot.strongest(player, Effect.ESCAPE);
            if (escape != null) {
                return new BoardAction.Use(escape.id());
            }
        }
        return !encounter.isDuel() && (inDanger || healing == null) ? new BoardAction.Flee() : null;
    }
}
