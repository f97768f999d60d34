package org.questrpg.modes.expedition;

import java.util.List;
import java.util.Optional;
import org.questrpg.core.Outcome;
import org.questrpg.core.Range;
import org.questrpg.core.Who;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.combat.AbilityView;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.Card;
import org.questrpg.core.combat.Relics;
import org.questrpg.core.combat.StatusView;

/**
 * All that the player of Expedition may see.
 *
 * @param tier from 1
 * @param region from 1
 * @param map the rows from the top, in {@link Tile#symbol() symbols}
 * @param place where the party is
 * @param daylight what is left; below 0 it is night
 * @param routes while travelling, every step and every walk that the party can take
 * @param bosses the region's boss and any who stand with it, as they would be if they were met now
 * @param bag the ids of the party's potions
 * @param monsters those of the fight in order, standing or not
 * @param card the event or camp to choose an option of
 * @param market what is on sale here
 * @param score what the run has earned so far
 */
public record ExpeditionView(
        Phase phase,
        int tier,
        int region,
        List<String> map,
        Place place,
        int daylight,
        int stepsToBoss,
        List<Route> routes,
        List<MonsterView> bosses,
        List<HeroView> heroes,
        long coins,
        long experience,
        long level,
        List<String> bag,
        Relics.View relics,
        Optional<BattleView> battle,
        List<MonsterView> monsters,
        Optional<Card.View> card,
        List<Offer> market,
        int fightsWon,
        long score,
        Optional<Defeat> defeat,
        Optional<Outcome> outcome) {
    /** What the party is to choose. */
    public enum Phase {
        /** Where to go. */
        TRAVEL,
        /** What a hero does. */
        FIGHT,
        /** A relic of those on offer. */
        RELIC,
        /** An option of an event or a camp. */
        EVENT,
        /** What to buy, or to leave. */
        MARKET,
        /** Nothing. */
        OVER
    }

    /** A place on the map, counted from 0 at the top left. */
    public record Place(int row, int column) {}

    /** Where an action, given by its text, leads; the daylight that it costs; and how far the boss then is. */
    public record Route(String action, Place place, Tile tile, int steps, int stepsToBoss) {}

    /** A hero. The attack is strength with the weapon's damage, the reduction is the armor's, and gear goes by id. */
    public record HeroView(
            Who who,
            long hp,
            long fullHp,
            long mana,
            long fullMana,
            long strength,
            long dexterity,
            long attack,
            long reduction,
            Optional<String> weapon,
            Optional<String> armor,
            List<AbilityView> skills,
            List<AbilityView> spells,
            List<StatusView> statuses) {}

    /** A monster. The battle has its statuses and its next move. */
    public record MonsterView(Who who, long hp, long fullHp, long damage, boolean boss) {}

    /** A good on sale, by id. */
    public record Offer(String item, long price) {}

    /** The fight that ended the run: the monsters left standing, their HP, and the full HP of their whole side. */
    public record Defeat(
            Tile tile,
            List<Who> monsters,
            @Range(max = Amounts.MAX) long hp,
            @Range(min = 1, max = Amounts.MAX) long fullHp) {}
}
