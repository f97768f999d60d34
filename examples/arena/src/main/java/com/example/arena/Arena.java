package com.example.arena;

import java.util.List;
import java.util.Optional;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.core.Outcome;
import org.questrpg.core.Stage;
import org.questrpg.core.State;
import org.questrpg.core.Who;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.CombatRules;
import org.questrpg.core.combat.Role;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.economy.Shop;
import org.questrpg.core.progression.Experience;
import org.questrpg.core.progression.LevelCurve;

/** Buy blades and fight one rival after another, up to level 4 or the first defeat. The setup is the hero's name. */
public final class Arena extends Game<String, Arena.Move, Arena.View> {
    private static final LevelCurve CURVE = new LevelCurve(0, 1, 0, 4);
    private static final Gladiator.Gear BLADE = new Gladiator.Gear("blade", "Blade", 20, 3);
    private static final Shop<Gladiator.Gear> SHOP = new Shop<>(List.of(BLADE), "coins");
    private static final Outcome WON = new Outcome(Outcome.Ending.GOAL_REACHED, List.of(0));
    private static final Outcome LOST = new Outcome(Outcome.Ending.DEFEATED, List.of());

    public record Move(String text) implements Action {}

    public record View(int level, long hp, long strength, long experience, long coins, long rivalHp) {}

    @Override
    public String id() {
        return "arena";
    }

    @Override
    protected State<Move, View> open(String name, Dice dice) {
        return new Career(new Gladiator(new Who(false, 0, "hero", name), 1, 7), new Experience(CURVE, 0));
    }

    private static final class Career implements State<Move, View>, CombatRules {
        private final Gladiator hero;
        private final Experience experience;
        private Gladiator rival;
        private Battle battle;

        Career(Gladiator hero, Experience experience) {
            this.hero = hero;
            this.experience = experience;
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
            return battle != null && battle.result().isEmpty();
        }

        @Override
        public Optional<Outcome> outcome() {
            return Optional.ofNullable(hero.level() == CURVE.topLevel() ? WON : hero.isStanding() ? null : LOST);
        }

        @Override
        public List<Move> legalActions() {
            if (inFight()) {
                return List.of(new Move("strike"), new Move("lunge"));
            }
            return SHOP.canBuy(hero, BLADE) ? List.of(new Move("buy"), new Move("fight")) : List.of(new Move("fight"));
        }

        @Override
        public void perform(Move move, Stage stage) {
            switch (move.text()) {
                case "buy" -> SHOP.buy(hero, BLADE, stage);
                case "fight" -> {
                    rival = new Gladiator(new Who(true, 0, "rival", "Rival"), hero.level(), 3);
                    battle = Battle.start(this, List.of(hero), List.of(rival), stage);
                }
                default -> attack(move.text().equals("lunge"), stage);
            }
        }

        private void attack(boolean lunge, Stage stage) {
            battle.attack(rival, stage);
            if (lunge) {
                battle.hurt(rival, 5, stage);
                battle.hurt(hero, 3, stage);
            }
            battle.endAction(stage);
            if (!inFight() && hero.isStanding()) {
                hero.wallet().earn(10);
                experience.gain(hero, 1, stage);
            }
        }

        @Override
        public View view() {
            long coins = hero.wallet().balance();
            long rivalHp = inFight() ? rival.hp() : 0;
            return new View(hero.level(), hero.hp(), hero.strength(), experience.points(), coins, rivalHp);
        }

        @Override
        public Career copy() {
            Career copy = new Career(new Gladiator(hero), new Experience(experience));
            if (inFight()) {
                copy.rival = new Gladiator(rival);
                copy.battle = battle.copy(List.of(copy.hero), List.of(copy.rival));
            }
            return copy;
        }

        @Override
        public double score(int seat) {
            return hero.hp();
        }
    }
}
