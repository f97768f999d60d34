package org.questrpg.core.grid;

import java.util.List;
import java.util.Optional;
import org.questrpg.core.Key;
import org.questrpg.core.Omittable;
import org.questrpg.core.Outcome;
import org.questrpg.core.Refusal;
import org.questrpg.core.Who;
import org.questrpg.core.combat.AbilityView;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.StatusView;

/**
 * All that the player of The Quest may see. Chances are in hundredths of a percent.
 *
 * @param map the rows from the top, in {@link Terrain#symbol() symbols}
 * @param row the party's row, from 0
 * @param column the party's column, from 0
 * @param stepsToMarket how far the nearest market is; 0 on one
 * @param goalLevel the level that wins
 * @param fightsWon fights won so far
 * @param fightsLost fights lost so far
 * @param heroes the party, in order
 * @param battle the fight, if there is one
 * @param monsters the fight's monsters in order, standing or not; otherwise empty
 * @param market what is on sale, when the party is on a market; otherwise empty
 * @param outcome how the game ended, if it has
 */
public record QuestView(
        List<String> map,
        int row,
        int column,
        int stepsToMarket,
        int goalLevel,
        int fightsWon,
        int fightsLost,
        List<HeroView> heroes,
        Optional<BattleView> battle,
        List<MonsterView> monsters,
        List<MarketRow> market,
        Optional<Outcome> outcome) {

    /** What a tile of the map is. */
    public Terrain terrainAt(int tileRow, int tileColumn) {
        return Terrain.of(map.get(tileRow).charAt(tileColumn));
    }

    /**
     * A hero. HP and mana may be above their full values. {@code attack} is what an attack is worth before a monster's
     * defense, and {@code reduction} is the armor's. The {@code statuses} are those of gear, and in a fight those of the fight too.
     * {@code drunk} lists the potions that cannot be drunk again at this level.
     */
    public record HeroView(
            Who who,
            @Key("class") String classId,
            int level,
            long hp,
            long fullHp,
            long mana,
            long fullMana,
            long experience,
            long experienceNeeded,
            long strength,
            long dexterity,
            long agility,
            long money,
            long attack,
            long reduction,
            int dodge,
            Optional<QuestItem.Weapon> weapon,
            Optional<QuestItem.Armor> armor,
            List<BagRow> bag,
            String className,
            @Omittable List<String> drunk,
            @Omittable List<StatusView> statuses,
            @Omittable List<AbilityView> abilities) {
        /** A hero of a built-in class, with no statuses or abilities. */
        public HeroView(
                Who who,
                HeroClass heroClass,
                int level,
                long hp,
                long fullHp,
                long mana,
                long fullMana,
                long experience,
                long experienceNeeded,
                long strength,
                long dexterity,
                long agility,
                long money,
                long attack,
                long reduction,
                int dodge,
                Optional<QuestItem.Weapon> weapon,
                Optional<QuestItem.Armor> armor,
                List<BagRow> bag) {
            this(
                    who,
                    heroClass.id(),
                    level,
                    hp,
                    fullHp,
                    mana,
                    fullMana,
                    experience,
                    experienceNeeded,
                    strength,
                    dexterity,
                    agility,
                    money,
                    attack,
                    reduction,
                    dodge,
                    weapon,
                    armor,
                    bag,
                    heroClass.title(),
                    List.of(),
                    List.of(),
                    List.of());
        }

        /** The built-in class. For a class that a catalog adds, the warrior stands in: see {@link #classId()}. */
        public HeroClass heroClass() {
            return HeroClass.of(classId);
        }
    }

    /** A monster. Its figures are in hundredths; the {@code full} ones are as they were before any spell. */
    public record MonsterView(
            Who who,
            MonsterTemplate.Kind kind,
            int level,
            long hp,
            long fullHp,
            long damage,
            long fullDamage,
            long defense,
            long fullDefense,
            long dodge,
            long fullDodge) {}

    /**
     * One stack in a hero's bag.
     *
     * @param kind the item's sort
     * @param item the item
     * @param count how many there are
     * @param salePrice what a market pays for one
     * @param inUse whether it is held or worn
     * @param change what using it would do
     * @param refusal why it cannot be put on, drunk or cast now, if not
     */
    public record BagRow(
            QuestItem.Kind kind,
            QuestItem item,
            int count,
            int salePrice,
            boolean inUse,
            Change change,
            Optional<Refusal> refusal) {}

    /** An item on sale, with an offer to each hero in party order. */
    public record MarketRow(QuestItem.Kind kind, QuestItem item, List<Offer> offers) {}

    /** How many of an item a hero owns, what it would do for them, and why they cannot buy it, if not. */
    public record Offer(int owned, Change change, Optional<Refusal> refusal) {}

    /**
     * A hero's figure without an item and with it: for a weapon, the attack; for armor, the reduction; for a potion,
     * the first thing that it raises; for a spell, the attack and the spell's average worth. Both are 0
     * for a potion or a spell that has only effects.
     */
    public record Change(long before, long after) {}
}
