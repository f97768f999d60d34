package com.example.arena;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.questrpg.core.Action;
import org.questrpg.core.Outcome;
import org.questrpg.core.Stage;
import org.questrpg.core.State;
import org.questrpg.core.Who;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.CombatRules;
import org.questrpg.core.combat.Role;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.economy.Shop;
import org.questrpg.core.progression.Experience;
import org.questrpg.core.progression.LevelCurve;

/** The rules, and the state that they act on: fight one rival after another, up to the last or the first defeat. */
final class Career implements State<Career.Move, Career.View>, CombatRules {
    static final Move FIGHT = new Move("fight");
    static final Move STRIKE = new Move("strike");
    static final Move LUNGE = new Move("lunge");

    private final Roster roster;
    private final Shop<Roster.Gear> shop;
    private final Gladiator hero;
    private Battle battle;

    record Move(String text) implements Action {
        static Move buy(Roster.Gear gear) {
            return new Move("buy " + gear.id());
        }
    }

    record View(Who hero, int level, long hp, long strength, long coins, Optional<BattleView> battle) {}

    Career(Roster roster, Gladiator hero) {
        this.roster = roster;
        this.shop = new Shop<>(roster.gear(), "coins");
        this.hero = hero;
    }

    @Override
    public int hitChance(Role attacker, Role target) {
        return 80 * Dice.PERCENT;
    }

    @Override
    public long rollDamage(Role attacker, Role target, Stage stage) {
        return attacker.strength() + stage.dice().between(Purpose.DAMAGE, -1, 1);
    }

    @Override
    public boolean inFight() {
        return battle != null;
    }

    @Override
    public Optional<Outcome> outcome() {
        if (hero.level() > roster.rivals().size()) {
            return Optional.of(new Outcome(Outcome.Ending.GOAL_REACHED, List.of(0)));
        }
        return hero.isStanding() ? Optional.empty() : Optional.of(new Outcome(Outcome.Ending.DEFEATED, List.of()));
    }

    @Override
    public List<Move> legalActions() {
        Stream<Move> buys =
                shop.stock().stream().filter(gear -> shop.canBuy(hero, gear)).map(Move::buy);
        return inFight()
                ? List.of(STRIKE, LUNGE)
                : Stream.concat(buys, Stream.of(FIGHT)).toList();
    }

    @Override
    public void perform(Move move, Stage stage) {
        if (inFight()) {
            attack(battle.defenders().get(0), move.equals(LUNGE), stage);
        } else if (move.equals(FIGHT)) {
            Gladiator rival = new Gladiator(true, roster.rivals().get(hero.level() - 1), hero.level());
            battle = Battle.start(this, List.of(hero), List.of(rival), stage);
        } else {
            shop.stock().stream()
                    .filter(gear -> move.equals(Move.buy(gear)))
                    .forEach(gear -> shop.buy(hero, gear, stage));
        }
    }

    private void attack(Role rival, boolean lunge, Stage stage) {
        battle.attack(rival, stage);
        if (lunge) {
            battle.hurt(rival, 5, stage);
            battle.hurt(hero, 3, stage);
        }
        battle.endAction(stage);
        battle = battle.result().isEmpty() ? battle : null;
        if (!inFight() && hero.isStanding()) {
            hero.wallet().earn(10);
            new Experience(new LevelCurve(1, 0, 0, Integer.MAX_VALUE), 0).grantLevel(hero, stage);
        }
    }

    @Override
    public View view() {
        Optional<BattleView> fight = Optional.ofNullable(battle).map(any -> BattleView.of(any, List.of(), List.of()));
        return new View(
                hero.who(),
                hero.level(),
                hero.hp(),
                hero.strength(),
                hero.wallet().balance(),
                fight);
    }

    @Override
    public Career copy() {
        Career copy = new Career(roster, new Gladiator(hero));
        if (inFight()) {
            Gladiator rival = new Gladiator((Gladiator) battle.defenders().get(0));
            copy.battle = battle.copy(copy, List.of(copy.hero), List.of(rival));
        }
        return copy;
    }

    @Override
    public double score(int seat) {
        return hero.hp();
    }
}
