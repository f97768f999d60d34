package org.questrpg.modes.tycoon;

import java.util.List;
import java.util.Optional;
import org.questrpg.core.Outcome;
import org.questrpg.core.Who;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.combat.AbilityView;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.Card;
import org.questrpg.core.combat.Relics;
import org.questrpg.core.economy.Stack;

/**
 * All that the players of Tycoon may see. Nothing is hidden from any of them. Seats and tiles count from 0.
 *
 * @param round the round, from 1
 * @param phase what kind of choice is next
 * @param turn the seat whose turn it is
 * @param seat the seat that is to act, which may be another in a duel or a vote
 * @param order the seats in turn order
 * @param players the players by seat
 * @param lands the lands, from START
 * @param dice the dice, while a move is chosen
 * @param deals the prompt's answers that change net worth, closed ones too
 * @param card the card, while an option is chosen
 * @param rival the seat that is being duelled
 * @param fight the kind of fight, if there is one; a vote may be holding it up
 * @param battle that fight
 * @param monsters its monsters in order, standing or not
 * @param boss the boss, from its landing until it is slain
 * @param hoard what its slayer takes
 * @param worths each seat's net worth at the start, and then after each round
 * @param proposer the seat that asked to end the game, during a vote
 * @param outcome how the game ended, if it has
 */
public record TycoonView(
        int round,
        Phase phase,
        int turn,
        int seat,
        List<Integer> order,
        List<PlayerView> players,
        List<LandView> lands,
        List<Integer> dice,
        List<DealView> deals,
        Optional<Card.View> card,
        Optional<Integer> rival,
        Optional<FightKind> fight,
        Optional<BattleView> battle,
        List<BoardView.MonsterView> monsters,
        Optional<BoardView.MonsterView> boss,
        long hoard,
        List<List<Long>> worths,
        Optional<Integer> proposer,
        Optional<Outcome> outcome) {

    /** The kinds of choice. */
    public enum Phase {
        /** A first relic. */
        OPENING,
        /** A turn begins. */
        ROLL,
        /** Where to go with the dice. */
        MOVE,
        /** A relic, after a lap. */
        RELIC,
        /** What to build after a lap, before the tile takes effect. */
        LAP,
        /** What to build, on one's own land. */
        HOME,
        /** What to buy and build on a SHOP. */
        SHOP,
        /** An option of a card. */
        CARD,
        /** Whether to pay a toll or fight the guardians. */
        TOLL,
        /** An action in a fight. */
        FIGHT,
        /** Whether to claim a wild land. */
        CLAIM,
        /** Whether to seize a land whose guardians are beaten. */
        SEIZE,
        /** Which land to take for winning a duel. */
        SPOILS,
        /** Whether to end the game. */
        VOTE,
        /** There are no more. */
        OVER
    }

    /**
     * A player. The statistics include the weapon's, {@code fights} counts those towards the next level, {@code tolls} is
     * the sum of their lands' tolls, and {@code orderRolls} are the dice that settled the turn order.
     */
    public record PlayerView(
            Who who,
            int position,
            long worth,
            long gold,
            long tolls,
            int level,
            int fights,
            long hp,
            long fullHp,
            BoardView.Stats stats,
            String weapon,
            int upgrades,
            List<AbilityView> abilities,
            List<Stack> bag,
            Relics.View relics,
            boolean underdog,
            boolean missesTurn,
            boolean resigned,
            List<Integer> orderRolls) {}

    /**
     * A land.
     *
     * @param id its street's letter and its place there, such as {@code c2}
     * @param monster the id of the kind of its monsters
     * @param level their level now
     * @param heldInStreet how many lands of its street its owner has
     */
    public record LandView(
            String id,
            int tile,
            Optional<Integer> owner,
            LandSize size,
            long price,
            long value,
            long toll,
            int heldInStreet,
            String monster,
            String monsterName,
            int monsters,
            int level) {}

    /** An action's text, what it costs, and the sum of tolls and the net worth that the player would then have. */
    public record DealView(String action, long price, long tolls, long worth) {}
}
