package org.questrpg.core.board;

import java.util.List;
import java.util.Optional;
import org.questrpg.core.Omittable;
import org.questrpg.core.Outcome;
import org.questrpg.core.Refusal;
import org.questrpg.core.Who;
import org.questrpg.core.combat.AbilityView;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.StatusView;

/**
 * All that the players of Monopoly RPG may see. Nothing is hidden from any of them. Seats count from 0.
 *
 * @param ring the 32 tiles, from START
 * @param round the round, from 1
 * @param maxRounds the last round
 * @param monsterLevel the level of any monster met this round
 * @param duelLevel the level from which players fight each other
 * @param phase what kind of choice is next
 * @param turn the seat whose turn it is
 * @param seat the seat that is to act, which may be another in a duel or a vote
 * @param order the seats in turn order
 * @param players the players by seat
 * @param battle the battle, if there is one; a vote may be holding it up
 * @param monsters the battle's monsters in order, standing or not; otherwise empty
 * @param shop what is on sale, in the shop phase; otherwise empty
 * @param upgrade the next upgrade of the weapon in hand, in the shop phase
 * @param proposer the seat that asked to end the game, during a vote
 * @param mayProposeEnd whether {@code propose-end} would be accepted
 * @param outcome how the game ended, if it has
 */
public record BoardView(
        List<Tile> ring,
        int round,
        int maxRounds,
        int monsterLevel,
        int duelLevel,
        Phase phase,
        int turn,
        int seat,
        List<Integer> order,
        List<PlayerView> players,
        Optional<BattleView> battle,
        List<MonsterView> monsters,
        List<ShopRow> shop,
        Optional<UpgradeOffer> upgrade,
        Optional<Integer> proposer,
        boolean mayProposeEnd,
        Optional<Outcome> outcome) {

    /** The kinds of choice. */
    public enum Phase {
        /** A turn begins. */
        ROLL,
        /** On a SHOP. */
        SHOP,
        /** On an EMPTY tile. */
        REST,
        /** Against monsters, or in a duel. */
        BATTLE,
        /** Whether to end the game. */
        VOTE,
        /** There are no more. */
        OVER
    }

    /**
     * A player. The statistics include the weapon's. {@code orderRolls} are the dice that settled the turn order: more
     * than one after a tie. The {@code statuses} are the weapon's, and in a battle those of the battle too.
     */
    public record PlayerView(
            Who who,
            boolean out,
            int position,
            int laps,
            int level,
            long hp,
            long fullHp,
            Stats stats,
            long gold,
            long experience,
            long experienceNeeded,
            BoardItem.Weapon weapon,
            int upgrades,
            List<BagRow> bag,
            List<Integer> orderRolls,
            @Omittable List<StatusView> statuses,
            @Omittable List<AbilityView> abilities) {
        /** A player with no statuses or abilities. */
        public PlayerView(
                Who who,
                boolean out,
                int position,
                int laps,
                int level,
                long hp,
                long fullHp,
                Stats stats,
                long gold,
                long experience,
                long experienceNeeded,
                BoardItem.Weapon weapon,
                int upgrades,
                List<BagRow> bag,
                List<Integer> orderRolls) {
            this(
                    who,
                    out,
                    position,
                    laps,
                    level,
                    hp,
                    fullHp,
                    stats,
                    gold,
                    experience,
                    experienceNeeded,
                    weapon,
                    upgrades,
                    bag,
                    orderRolls,
                    List.of(),
                    List.of());
        }
    }

    /** A monster. */
    public record MonsterView(Who who, int level, long hp, long fullHp, Stats stats) {}

    /** Fighting statistics. */
    public record Stats(long strength, long defense, long agility) {}

    /**
     * One stack in a player's bag, the weapon in hand among them.
     *
     * @param kind the item's sort
     * @param item the item
     * @param count how many there are
     * @param upgrades a weapon's upgrades
     * @param salePrice what a shop pays for one
     * @param inUse whether it is the weapon in hand
     * @param stats for a weapon, the player's statistics with it in hand
     * @param healing for a healing item, the HP that it would restore now
     * @param refusal for the seat that is to act, why it cannot be used or taken in hand now, if not
     */
    public record BagRow(
            BoardItem.Kind kind,
            BoardItem item,
            int count,
            int upgrades,
            int salePrice,
            boolean inUse,
            Optional<Stats> stats,
            Optional<Long> healing,
            Optional<Refusal> refusal) {}

    /**
     * Something on sale to the seat that is to act.
     *
     * @param kind the item's sort
     * @param item the item
     * @param owned how many the player has
     * @param stats for a weapon, the player's statistics with it in hand
     * @param refusal why it cannot be bought, if not
     */
    public record ShopRow(
            BoardItem.Kind kind, BoardItem item, int owned, Optional<Stats> stats, Optional<Refusal> refusal) {}

    /** What an upgrade costs, the strength that it adds, how many a weapon takes, and why it cannot be had, if not. */
    public record UpgradeOffer(long price, int strength, int maxUpgrades, Optional<Refusal> refusal) {}
}
