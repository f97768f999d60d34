package org.questrpg.core.board;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Role;
import org.questrpg.core.combat.Tactics;

/** How the greedy bot fights: it attacks the weakest opponent, unless two bad rounds could put it out. */
final class GreedyFighter {
    private static final BoardAction[] ATTACKS = {
        new BoardAction.Attack(0), new BoardAction.Attack(1), new BoardAction.Attack(2)
    };
    private static final BoardAction FLEE = new BoardAction.Flee();
    private static final int ROUNDS_OF_MARGIN = 2;
    private static final int ROUNDS_OF_MARGIN_WITHOUT_HEALING = 4;

    private GreedyFighter() {}

    static BoardAction choose(Player player, Encounter encounter, BoardContent content) {
        Battle battle = encounter.battle();
        long worstRound = 0;
        int standing = 0;
        List<Role> opponents = battle.opponents();
        for (int i = 0; i < opponents.size(); i++) {
            Role opponent = opponents.get(i);
            if (opponent.isStanding()) {
                standing++;
                worstRound += BoardFormulas.damage(opponent.strength(), player.defense(), BoardFormulas.STRONGEST_ROLL);
            }
        }
        int target = battle.weakestOpponent();
        if (standing == 1 && player.hp() > worstRound && anyHitFells(player, opponents.get(target))) {
            return ATTACKS[target];
        }
        BoardAction rescue = player.hp() <= ROUNDS_OF_MARGIN_WITHOUT_HEALING * worstRound
                ? rescue(player, worstRound, encounter, content)
                : null;
        if (rescue != null) {
            return rescue;
        }
        BoardItem item = content.boosts.carriedBy(player);
        if (item == null && standing > 1) {
            item = content.bombs.carriedBy(player);
        }
        if (item != null) {
            return new BoardAction.Use(item.id());
        }
        BoardAction better = content.hasEffects ? withEffects(player, battle, target) : null;
        return better == null ? ATTACKS[target] : better;
    }

    /** An ability, or an item with effects, that does more than an attack on the target. */
    private static @Nullable BoardAction withEffects(Player player, Battle battle, int target) {
        List<Tactics.Use> options = new ArrayList<>();
        player.knownAbilities().forEach(ability -> options.addAll(Tactics.uses(ability, battle)));
        for (BoardItem item : player.bag().items()) {
            if (item instanceof BoardItem.Consumable usable
                    && !usable.furtherEffects().isEmpty()) {
                options.addAll(Tactics.uses(usable, battle));
            }
        }
        return Tactics.betterThan(new Tactics.Use(Ability.ATTACK, target), options, battle)
                .<BoardAction>map(best -> best.usable() instanceof Ability
                        ? new BoardAction.UseAbility(best.usable().id(), best.target())
                        : new BoardAction.Use(best.usable().id(), best.target()))
                .orElse(null);
    }

    private static boolean anyHitFells(Player player, Role target) {
        return target.hp() <= BoardFormulas.damage(player.strength(), target.defense(), BoardFormulas.WEAKEST_ROLL);
    }

    private static @Nullable BoardAction rescue(
            Player player, long worstRound, Encounter encounter, BoardContent content) {
        BoardItem.Consumable healing = player.hp() < player.fullHp() ? content.healing.carriedBy(player) : null;
        boolean inDanger = player.hp() <= ROUNDS_OF_MARGIN * worstRound;
        if (inDanger) {
            if (healing != null && player.healing(healing) > worstRound) {
                return new BoardAction.Use(healing.id());
            }
            BoardItem escape = content.escapes.carriedBy(player);
            if (escape != null) {
                return new BoardAction.Use(escape.id());
            }
        }
        return !encounter.isDuel() && (inDanger || healing == null) ? FLEE : null;
    }
}
