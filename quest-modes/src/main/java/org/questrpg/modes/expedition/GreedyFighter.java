package org.questrpg.modes.expedition;

import com.google.common.collect.Iterables;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.ChangeMana;
import org.questrpg.core.combat.Effect;
import org.questrpg.core.combat.GiveStatus;
import org.questrpg.core.combat.Heal;
import org.questrpg.core.combat.Impact;
import org.questrpg.core.combat.Modifier;
import org.questrpg.core.combat.Role;
import org.questrpg.core.combat.Status;
import org.questrpg.core.combat.Strike;
import org.questrpg.core.combat.Usable;

/** Picks a hero's deed by rules of thumb. It knows a skill or a potion by what its effects do, never by its id. */
final class GreedyFighter {
    private static final int NEEDS_A_POTION = 35;
    private static final int NEEDS_MENDING = 40;
    private static final int OUT_OF_MANA = 2;
    /** It guards or dazzles once the blows that are shown reach one in so many of the party's HP. */
    private static final int PARTS_TO_GUARD = 7;

    private static final int PARTS_TO_DAZZLE = 4;

    private final Run run;
    private final Battle battle;
    private final Hero hero;
    private final Hero mostHurt;
    private final Role prey;

    GreedyFighter(Run run) {
        this.run = run;
        battle = run.fight().battle();
        hero = run.fight().actor();
        mostHurt = run.party.heroes.stream()
                .filter(Role::isStanding)
                .min(Comparator.comparingInt(Hero::healthPercent))
                .orElseThrow();
        prey = battle.targets(Ability.ATTACK).stream()
                .map(battle.defenders()::get)
                .min(Comparator.<Role>comparingInt(
                                monster -> monster.activeStatuses().total(Modifier.DODGE))
                        .thenComparingLong(Role::hp))
                .orElseThrow();
    }

    Deed choose() {
        return potion().or(this::kill).or(this::counter).or(this::skill).orElseGet(this::hardestBlow);
    }

    private Optional<Deed> potion() {
        for (Good.Potion potion : run.party.bag) {
            if (has(potion, Heal.class)
                    ? mostHurt.healthPercent() < NEEDS_A_POTION
                    : run.fight().tile() == Tile.BOSS
                            && (!has(potion, ChangeMana.class) || hero.currentMana() < OUT_OF_MANA)) {
                return Optional.of(aimed(potion));
            }
        }
        return Optional.empty();
    }

    private Optional<Deed> kill() {
        for (int target : battle.targets(Ability.ATTACK)) {
            Deed attack = new Deed(Ability.ATTACK, target);
            if (damage(attack) >= battle.defenders().get(target).hp()) {
                return Optional.of(attack);
            }
        }
        return Optional.empty();
    }

    private Optional<Deed> counter() {
        for (Good.Spell spell : hero.spells) {
            for (int target : battle.targets(spell)) {
                for (Impact impact : battle.preview(spell, target)) {
                    if (impact.target().monster() && !impact.removes().isEmpty()) {
                        return Optional.of(new Deed(spell, target));
                    }
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Deed> skill() {
        for (Ability skill : hero.knownAbilities()) {
            if (!battle.targets(skill).isEmpty() && isCalledFor(skill)) {
                return Optional.of(aimed(skill));
            }
        }
        return Optional.empty();
    }

    private boolean isCalledFor(Ability skill) {
        if (has(skill, Heal.class)) {
            return mostHurt.healthPercent() < NEEDS_MENDING;
        } else if (gives(skill, Status::taunts)) {
            return hero != mostHurt && threat(true) * PARTS_TO_GUARD >= run.party.hp();
        } else if (gives(skill, status -> status.modifiers().getOrDefault(Modifier.DAMAGE_DEALT.key(), 0) < 0)) {
            return threat(false) * PARTS_TO_DAZZLE >= run.party.hp();
        }
        return has(skill, ChangeMana.class) && isLowOnMana();
    }

    private boolean isLowOnMana() {
        return hero.currentMana() * 2 <= hero.fullMana();
    }

    /** The damage that the monsters' next moves show: all of it, or only of those that come to one hero. */
    private long threat(boolean singleOnly) {
        long threat = 0;
        for (Role monster : battle.defenders()) {
            List<Impact> blows = battle.previewMove(monster).stream()
                    .filter(on -> !on.target().monster())
                    .toList();
            threat += singleOnly && blows.size() > 1
                    ? 0
                    : blows.stream().mapToLong(on -> on.damage().usual()).sum();
        }
        return threat;
    }

    private Deed hardestBlow() {
        boolean savesMana = run.fight().tile() == Tile.FIGHT && isLowOnMana();
        Deed best = aimed(Ability.ATTACK);
        long most = damage(best);
        for (Usable usable : Iterables.<Usable>concat(hero.knownAbilities(), hero.spells)) {
            if (has(usable, Strike.class)
                    && !(savesMana && usable.mana() > 0)
                    && !battle.targets(usable).isEmpty()) {
                long damage = damage(aimed(usable));
                if (damage > most) {
                    best = aimed(usable);
                    most = damage;
                }
            }
        }
        return best;
    }

    /** What a deed is expected to take from the monsters, counting no more than each has. */
    private long damage(Deed deed) {
        long damage = 0;
        for (Impact on : battle.preview(deed.usable(), deed.target())) {
            damage += on.target().monster()
                    ? Math.min(
                            on.expectedDamage(),
                            battle.defenders().get(on.target().index()).hp())
                    : 0;
        }
        return damage;
    }

    private Deed aimed(Usable usable) {
        return new Deed(
                usable,
                switch (usable.pick()) {
                    case FOE -> prey.who().index();
                    case ALLY ->
                        (has(usable, Heal.class) ? mostHurt : hero).who().index();
                    case NOBODY -> Battle.NO_TARGET;
                });
    }

    private static boolean has(Usable usable, Class<? extends Effect> kind) {
        return Iterables.any(usable.effects(), kind::isInstance);
    }

    private boolean gives(Usable usable, Predicate<Status> which) {
        return Iterables.any(
                usable.effects(),
                effect -> effect instanceof GiveStatus gift && which.test(run.content.mechanics.status(gift.status())));
    }
}
