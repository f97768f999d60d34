package org.questrpg.core.combat;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.questrpg.core.Event;
import org.questrpg.core.Stage;
import org.questrpg.core.Who;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.testing.Edits;
import org.questrpg.core.testing.Scene;

/** A game for tests of effects. A blow always lands, and deals its attacker's strength, give or take a spread. */
final class Skirmish implements CombatRules {
    static final Modifier TOLL = new Modifier("toll", "toll");
    static final Trigger LAP = new Trigger("lap", "On a lap", false);
    static final Measure LAND = new Measure("land", "land", (rules, target) -> ((Skirmish) rules).land);
    static final Vocabulary VOCABULARY =
            Vocabulary.STANDARD.with(TOLL).with(LAP).with(LAND);

    final List<Status> statuses = new ArrayList<>();
    final List<Ability> abilities = new ArrayList<>();
    final Fighter ann = new Fighter("ann", 0, false);
    final Fighter bo = new Fighter("bo", 1, false);
    final Fighter rat = new Fighter("rat", 0, true);
    final Fighter bat = new Fighter("bat", 1, true);
    Dice dice = Dice.seeded(1);
    int spread;
    long land;
    Battle battle;

    /** 100 HP, 10 strength, and 5 of 10 mana. */
    static final class Fighter extends Role {
        List<Ability> moves = List.of();
        List<Ability> known = List.of();
        List<Status> opening = List.of();
        long fullMana = 10;
        long mana = 5;
        long money;

        Fighter(String id, int index, boolean monster) {
            super(new Who(monster, index, id, id), 1, 100, 10, 0, 0);
        }

        @Override
        public List<Ability> moveCycle() {
            return moves;
        }

        @Override
        public List<Ability> knownAbilities() {
            return known;
        }

        @Override
        protected List<Status> openingStatuses() {
            return opening;
        }

        @Override
        public long currentMana() {
            return mana;
        }

        @Override
        protected void setCurrentMana(long value) {
            mana = value;
        }

        @Override
        protected long currentMoney() {
            return money;
        }

        @Override
        protected void setCurrentMoney(long value) {
            money = value;
        }

        @Override
        public long ownFigure(Figure figure) {
            return figure == Figure.MANA ? fullMana : super.ownFigure(figure);
        }

        @Override
        protected void setOwnFigure(Figure figure, long value) {
            fullMana = figure == Figure.MANA ? value : fullMana;
            super.setOwnFigure(figure, value);
        }
    }

    @Override
    public int hitChance(Role attacker, Role target) {
        return Dice.CERTAIN;
    }

    @Override
    public long rollDamage(Role attacker, Role target, Stage stage) {
        return attacker.strength() + stage.dice().between(Purpose.DAMAGE, -spread, spread);
    }

    @Override
    public Damage blowRange(Blow blow) {
        long strength = blow.attacker().strength();
        return new Damage(blow.scale(strength - spread), blow.scale(strength), blow.scale(strength + spread));
    }

    @Override
    public Mechanics mechanics() {
        return new Mechanics(VOCABULARY, List.of(statuses, abilities));
    }

    /** Adds a status to the catalog, with the components named in pairs changed. */
    Status status(String id, Object... changes) {
        statuses.add(with(new Status(id, id, false, 1, Map.of(), false, false, List.of(), Optional.empty()), changes));
        return Iterables.getLast(statuses);
    }

    Status trigger(String id, Trigger when, Effect... effects) {
        return status(id, "triggers", List.of(new Status.Reaction(when.key(), List.of(effects))));
    }

    /** Ann and Bo against the rat and the bat. */
    List<Event> start() {
        return play(stage -> battle = Battle.start(this, List.of(ann, bo), List.of(rat, bat), stage));
    }

    /** The actor uses some effects, on the first of the side that they pick from, and the turn does not end. */
    List<Event> use(Effect... effects) {
        Ability ability = ability("skill", effects);
        return play(stage -> battle.use(ability, battle.targets(ability).get(0), stage));
    }

    List<Event> endTurn() {
        return play(battle::endAction);
    }

    List<Event> endRound() {
        List<Event> events = new ArrayList<>();
        for (int round = battle.round();
                battle.round() == round && battle.result().isEmpty(); ) {
            events.addAll(endTurn());
        }
        return events;
    }

    List<Event> play(Consumer<Stage> piece) {
        return Scene.play(dice, piece);
    }

    BattleView.Move nextMove(Role monster) {
        return BattleView.of(battle, List.of())
                .defenders()
                .get(monster.who().index())
                .nextMove()
                .orElseThrow();
    }

    static Ability ability(String id, Effect... effects) {
        return new Ability(id, id, 0, 0, List.of(effects));
    }

    static Effect strike(int amount, Object... changes) {
        return with(new Strike(amount), changes);
    }

    static Effect hurt(int amount, Target target, Object... changes) {
        return with(new Hurt(amount, target), changes);
    }

    static Effect heal(int amount, Object... changes) {
        return with(new Heal(amount, none(), none(), 100, none(), none()), changes);
    }

    static Effect mana(int amount, Object... changes) {
        return with(new ChangeMana(amount, none(), none(), 100, none(), none()), changes);
    }

    static Effect money(int amount, Object... changes) {
        return with(new ChangeMoney(amount, none(), none(), 100, none(), none()), changes);
    }

    static Effect raise(Figure stat, int amount, Object... changes) {
        return with(new Raise(stat, amount, none(), none(), 100, none(), none()), changes);
    }

    static Effect give(String status, int turns, Target target, Object... changes) {
        return with(new GiveStatus(status, turns, Optional.of(target), 100, none(), none()), changes);
    }

    static Effect cleanse(Object... changes) {
        return with(new Cleanse(none(), none(), 100, none(), none()), changes);
    }

    static Condition has(String status, Condition.On on) {
        return new Condition(Optional.of(status), none(), on);
    }

    private static <T> Optional<T> none() {
        return Optional.empty();
    }

    static <T> T with(T record, Object... changes) {
        T changed = record;
        for (int i = 0; i < changes.length; i += 2) {
            changed = Edits.with(changed, (String) changes[i], changes[i + 1]);
        }
        return changed;
    }
}
