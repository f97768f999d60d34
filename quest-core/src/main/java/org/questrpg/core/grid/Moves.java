package org.questrpg.core.grid;

import java.util.List;
import java.util.Objects;
import org.questrpg.core.Stage;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.EffectRun;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.economy.TradeEvent;

/** What each allowed action does. */
record Moves(QuestState state) {
    void perform(QuestAction action, Stage stage) {
        Fight fight = state.fight;
        if (action instanceof QuestAction.Move move) {
            move(move.direction(), stage);
        } else if (fight != null && action instanceof QuestAction.Attack attack) {
            fight.battle().attack(fight.monsters().get(attack.target()), stage);
        } else if (fight != null && action instanceof QuestAction.Cast cast) {
            FightRules.cast(fight.battle(), (QuestItem.Spell) item(cast.spell()), cast.target(), stage);
        } else if (fight != null && action instanceof QuestAction.Use use) {
            fight.battle().use(state.content.mechanics.ability(use.ability()), use.target(), stage);
        } else if (action instanceof QuestAction.Drink drink) {
            drink(hero(drink.hero()), (QuestItem.Potion) item(drink.item()), stage);
        } else if (action instanceof QuestAction.Buy buy) {
            buy(hero(buy.hero()), item(buy.item()), stage);
        } else if (action instanceof QuestAction.Sell sell) {
            sell(hero(sell.hero()), item(sell.item()), stage);
        } else if (action instanceof QuestAction.Equip equip) {
            equip(hero(equip.hero()), item(equip.item()), stage);
        }
        if (fight != null) {
            fight.battle().endAction(stage);
        }
        endFightIfOver(stage);
    }

    void endFightIfOver(Stage stage) {
        if (state.fight != null && state.fight.battle().result().isPresent()) {
            endFight(state.fight, stage); // With statuses in play, it may be one that has only just started.
        }
    }

    /** A step onto a common tile may start a fight (Q3, Q4). */
    private void move(Direction direction, Stage stage) {
        World world = state.world;
        int tile = world.step(state.position, direction);
        state.position = tile;
        stage.announce(
                () -> new QuestEvent.Moved(direction, tile / world.size(), tile % world.size(), world.terrain(tile)));
        if (world.terrain(tile) == Terrain.COMMON
                && stage.dice().chance(Purpose.ENCOUNTER, state.content.rules.encounterPercent() * Dice.PERCENT)) {
            state.fight = Fight.start(state, stage);
        }
    }

    /** Gear bought for an empty slot is put on at once (Q16). */
    private void buy(Hero hero, QuestItem item, Stage stage) {
        state.content.market.buy(hero, item, stage);
        if (hero.hasEmptySlotFor(item)) {
            equip(hero, item, stage);
        }
    }

    /** Selling what is worn or held takes it off (Q15). */
    private void sell(Hero hero, QuestItem item, Stage stage) {
        if (hero.isUsing(item)) {
            hero.takeOff(item);
        }
        state.content.market.sell(hero, item, stage);
    }

    private void equip(Hero hero, QuestItem gear, Stage stage) {
        hero.putOn(gear);
        stage.announce(() -> new TradeEvent.Equipped(hero.who(), gear.id(), gear.name()));
    }

    private void drink(Hero hero, QuestItem.Potion potion, Stage stage) {
        hero.drink(potion);
        stage.announce(() -> new QuestEvent.Drank(
                hero.who(),
                potion.id(),
                potion.name(),
                potion.raises(),
                Math.max(0, potion.amount()),
                hero.hp(),
                hero.currentMana()));
        if (potion.effects().isEmpty()) {
            return;
        }
        Fight fight = state.fight;
        if (fight == null) {
            EffectRun.outside(state.content.fightRules, hero, state.party, List.of(), stage)
                    .withAlly(hero)
                    .apply(potion.effects());
        } else {
            fight.battle().apply(potion, fight.targetOf(potion), stage);
        }
    }

    private void endFight(Fight fight, Stage stage) {
        state.fight = null;
        Battle.Result result = fight.battle().result().orElseThrow();
        if (result == Battle.Result.ATTACKERS_WON) {
            state.fightsWon++;
            state.lossesInARow = 0;
            fight.reward(state.party, state.content.rules, stage);
            checkGoal(stage);
        } else if (result == Battle.Result.DRAWN) {
            Fight.reviveFainted(state.party, stage);
        } else {
            state.fightsLost++;
            state.lossesInARow++;
            Fight.punish(state.party, state.lossesInARow, stage);
        }
    }

    /** Any one hero wins the game for the party (Q12). */
    private void checkGoal(Stage stage) {
        for (Hero hero : state.party) {
            if (hero.level() >= state.goalLevel) {
                state.won = true;
                stage.announce(
                        () -> new QuestEvent.GoalReached(hero.who(), hero.level(), state.fightsWon, state.fightsLost));
                return;
            }
        }
    }

    private Hero hero(String id) {
        return Objects.requireNonNull(state.findHero(id));
    }

    private QuestItem item(String id) {
        return state.content.items.get(id);
    }
}
