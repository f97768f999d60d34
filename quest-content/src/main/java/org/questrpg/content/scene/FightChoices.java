package org.questrpg.content.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.questrpg.content.text.Figures;
import org.questrpg.core.Action;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.AbilityView;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.Effect;
import org.questrpg.core.combat.Pick;
import org.questrpg.core.combat.Usable;

/**
 * What the actor in a fight can do: a choice for each target, with its odds and with what it would do about that
 * target's next move. A function makes the action from a target's place, or from {@link Battle#NO_TARGET}.
 *
 * <pre>{@code
 * FightChoices<Move> menu = new FightChoices<>(this, battle);
 * scene.choices(menu.attacks(Attack::new, sword)).choices(menu.abilities(Use::new));
 * }</pre>
 *
 * @param <A> the game's actions
 */
public final class FightChoices<A extends Action> {
    private final Presentation<A, ?> words;
    private final BattleView battle;

    /** The choices in a fight of the presentation's match. */
    public FightChoices(Presentation<A, ?> words, BattleView battle) {
        this.words = words;
        this.battle = battle;
    }

    /** The plain blow, with what is in hand. */
    public List<Choice> attacks(IntFunction<A> action, Ware weapon) {
        return aimed(Ability.ATTACK, action, "Attack", "")
                .map(choice -> choice.group(Choice.Group.MAIN)
                        .picture(weapon.picture())
                        .detail(weapon.name())
                        .build())
                .toList();
    }

    /** Each of the actor's abilities. The function takes an ability's id and a target. */
    public List<Choice> abilities(BiFunction<String, Integer, A> action) {
        List<Choice> choices = new ArrayList<>();
        for (AbilityView ability :
                Fights.fighter(battle, battle.actor()).orElseThrow().abilities()) {
            String wait = ability.turnsBarred() == 0 ? "" : "in " + Figures.count(ability.turnsBarred(), "turn");
            Usable usable = words.mechanics().ability(ability.id());
            choices.addAll(uses(
                    usable,
                    target -> action.apply(ability.id(), target),
                    "Use",
                    Ware.of(ability).explaining(usable.effects(), words.mechanics()),
                    wait));
        }
        return choices;
    }

    /** A spell or an item. */
    public List<Choice> uses(Usable usable, IntFunction<A> action, String verb, Ware ware, String tag) {
        return aimed(usable, action, verb, ware.name())
                .map(choice -> ware.on(choice).tag(tag).build())
                .toList();
    }

    /** An action at nobody that may fail, such as fleeing. */
    public Choice.Builder attempt(A action, String verb) {
        return withOdds(words.choice(action, verb, ""), List.of());
    }

    /** Adds its odds, if the fight gives any, to a choice that the game has made and in which no target is picked. */
    public Choice.Builder withOdds(Choice.Builder choice, Usable usable) {
        return withOdds(choice, usable.effects());
    }

    private Stream<Choice.Builder> aimed(Usable usable, IntFunction<A> action, String verb, String name) {
        if (usable.pick() == Pick.NOBODY) {
            return Stream.of(withOdds(words.choice(action.apply(Battle.NO_TARGET), verb, name), usable.effects()));
        }
        boolean attacking =
                battle.attackers().stream().anyMatch(fighter -> fighter.who().equals(battle.actor()));
        List<BattleView.Fighter> side =
                attacking == (usable.pick() == Pick.FOE) ? battle.defenders() : battle.attackers();
        return IntStream.range(0, side.size())
                .filter(place -> side.get(place).hp() > 0)
                .mapToObj(place -> {
                    A aimed = action.apply(place);
                    return withOdds(
                            words.choice(aimed, verb, name)
                                    .target(side.get(place).who()),
                            usable.effects());
                });
    }

    private Choice.Builder withOdds(Choice.Builder choice, List<Effect> effects) {
        String action = choice.build().action();
        battle.choices().stream()
                .filter(odds -> odds.action().equals(action))
                .findFirst()
                .flatMap(new Prospect(battle, words.mechanics(), effects)::of)
                .ifPresent(choice::odds);
        return choice;
    }
}
