package org.questrpg.content.scene;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.questrpg.content.text.Figures;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.Condition;
import org.questrpg.core.combat.Effect;
import org.questrpg.core.combat.GiveStatus;
import org.questrpg.core.combat.Heal;
import org.questrpg.core.combat.Impact;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Status;
import org.questrpg.core.combat.Strike;
import org.questrpg.core.dice.Dice;

/** Puts into a few words what a list of effects would do in a fight. */
record Prospect(BattleView battle, Mechanics mechanics, List<Effect> effects) {
    /** Nothing for what is certain and has no figures to show. */
    Optional<Odds> of(BattleView.Odds odds) {
        boolean kills = odds.target()
                .flatMap(who -> Fights.fighter(battle, who))
                .filter(target -> odds.minDamage() >= target.hp())
                .isPresent();
        Set<String> notes = new LinkedHashSet<>();
        List<Impact> harmed = odds.impacts().stream()
                .filter(on -> on.damage().most() > 0 && !on.target().equals(battle.actor()))
                .toList();
        if (harmed.size() > 1) {
            notes.add("hits " + harmed.size());
        }
        // With nobody aimed at, the figures must hold for all who are hit.
        List<Impact> covered = odds.target().isEmpty() ? harmed : List.of();
        long least = covered.stream().map(on -> on.damage().least()).reduce(odds.minDamage(), Math::min);
        long most = covered.stream().map(on -> on.damage().most()).reduce(odds.maxDamage(), Math::max);
        odds.impacts().stream()
                .filter(on -> !kills || !odds.target().equals(Optional.of(on.target())))
                .forEach(on -> notes.addAll(notes(on)));
        if (notes.isEmpty() && odds.maxDamage() == 0 && effects.stream().anyMatch(Heal.class::isInstance)) {
            notes.add("nothing to heal");
        }
        boolean saysNothing = odds.chance() == Dice.CERTAIN
                && odds.maxDamage() == 0
                && notes.isEmpty()
                && (odds.target().isEmpty() || effects.stream().noneMatch(Strike.class::isInstance));
        return saysNothing
                ? Optional.empty()
                : Optional.of(new Odds(odds.chance(), least, most, kills, String.join(", ", notes)));
    }

    private List<String> notes(Impact impact) {
        Optional<BattleView.Move> stopped = Fights.fighter(battle, impact.target())
                .flatMap(BattleView.Fighter::nextMove)
                .filter(move -> !move.skipped() && (stuns(impact) || disarms(impact, move)));
        if (stopped.isPresent()) {
            return List.of(does("stop", stopped.get().name()));
        }
        List<String> notes = new ArrayList<>();
        if (impact.healing() > 0) {
            notes.add(Figures.signed(impact.healing()) + " HP");
        }
        boolean onUser = impact.target().equals(battle.actor());
        if (impact.damage().most() > 0 && onUser) {
            notes.add("costs "
                    + Figures.range(impact.damage().least(), impact.damage().most()) + " HP");
        }
        impact.gives().forEach(status -> notes.add(does(onUser ? "gain" : "give", status)));
        impact.removes().forEach(status -> notes.add(does("remove", status)));
        return notes;
    }

    private String does(String verb, String what) {
        boolean sure = effects.stream().allMatch(effect -> effect.chance() == 100);
        return sure ? verb + "s " + what : "may " + verb + " " + what;
    }

    private boolean stuns(Impact impact) {
        return effects.stream()
                .flatMap(effect -> effect instanceof GiveStatus gift
                        ? mechanics.find(Status.class, gift.status()).stream()
                        : Stream.empty())
                .anyMatch(status -> status.stuns() && impact.gives().contains(status.name()));
    }

    /** Whether it takes away a status that some of the move needs its user to have. */
    private boolean disarms(Impact impact, BattleView.Move move) {
        return mechanics.find(Ability.class, move.id()).stream()
                .flatMap(ability -> ability.effects().stream())
                .flatMap(effect -> effect.onlyIf().stream())
                .filter(needed -> needed.on() == Condition.On.SELF)
                .flatMap(needed -> needed.status().stream())
                .anyMatch(id -> impact.removes().contains(mechanics.status(id).name()));
    }
}
