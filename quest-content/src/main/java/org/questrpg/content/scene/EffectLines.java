package org.questrpg.content.scene;

import java.util.List;
import org.questrpg.content.scene.Cue.Motion;
import org.questrpg.content.scene.Cue.Sound;
import org.questrpg.content.scene.Line.Weight;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Tone;
import org.questrpg.core.Who;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.EffectEvent;
import org.questrpg.core.combat.GiveStatus;
import org.questrpg.core.combat.Status;
import org.questrpg.core.combat.Target;
import org.questrpg.core.combat.Trigger;

/** The words and cues of what abilities, statuses and relics do, in any game. */
record EffectLines(Presentation<?, ?> words) {
    Line tell(EffectEvent event) {
        if (event instanceof EffectEvent.AbilityUsed used) {
            return use(used);
        } else if (event instanceof EffectEvent.Triggered triggered) {
            return trigger(triggered);
        } else if (event instanceof EffectEvent.StatusGained gained) {
            return status(gained);
        } else if (event instanceof EffectEvent.StatusEnded ended) {
            return words.say(ended.who(), "'s ", ended.statusName(), " wears off.")
                    .as(Weight.DETAIL);
        } else if (event instanceof EffectEvent.StatusRemoved removed) {
            return words.say(removed.who(), " loses ", removed.statusName(), ".")
                    .cued(Cue.flash(removed.who(), "No more " + removed.statusName(), Tone.PLAIN));
        } else if (event instanceof EffectEvent.Joined joined) {
            return words.say(joined.who(), " joins the fight.").cued(new Cue.Play(Sound.BATTLE), new Cue.FightStarts());
        } else if (event instanceof EffectEvent.RelicTaken taken) {
            Picture picture = Fights.relicPicture(taken.relic());
            return words.say(taken.who(), " takes ", Presentation.item(taken.relicName()), ". ", taken.description())
                    .as(Weight.MILESTONE)
                    .cued(
                            new Cue.Play(Sound.RELIC),
                            new Cue.Banner(taken.relicName(), taken.description(), List.of(picture)));
        }
        return change(event);
    }

    private Line use(EffectEvent.AbilityUsed used) {
        Who who = used.who();
        Text aim = used.target()
                .filter(target -> !target.equals(who))
                .map(target -> Text.of(" on ", words.name(target)))
                .orElse(Text.EMPTY);
        Line line = words.say(who, " uses ", Presentation.item(used.abilityName()), aim, ".");
        if (!who.monster()) {
            line = line.cued(new Cue.Gauge(who, Sheet.Gauge.Kind.MANA, used.mana()));
        } else if (words.mechanics()
                .find(Ability.class, used.ability())
                .filter(EffectLines::isWindUp)
                .isPresent()) {
            line = line.cued(new Cue.Play(Sound.WIND_UP), new Cue.Move(who, Motion.WIND_UP));
        }
        return line.cued(Cue.flash(who, used.abilityName(), who.monster() ? Tone.WARNING : Tone.ITEM));
    }

    /** A move that only prepares its user for a later one. */
    private static boolean isWindUp(Ability move) {
        return move.effects().stream().allMatch(effect -> effect instanceof GiveStatus && effect.aim() == Target.SELF);
    }

    private Line trigger(EffectEvent.Triggered triggered) {
        Who who = triggered.who();
        if (words.mechanics()
                .find(Status.class, triggered.status())
                .filter(EffectLines::isCounter)
                .isPresent()) {
            return words.say(who, " counters with ", triggered.statusName(), "!")
                    .cued(new Cue.Play(Sound.COUNTER), Cue.flash(who, "Counter!", Tone.WARNING));
        }
        return words.say(who, "'s ", triggered.statusName(), " takes effect.")
                .cued(Cue.flash(who, triggered.statusName(), Tone.MUTED));
    }

    /** A status that does nothing but answer a blow, at whoever dealt it. */
    private static boolean isCounter(Status status) {
        return status.triggers().stream()
                .allMatch(reaction ->
                        List.of(Trigger.STRUCK.key(), Trigger.DODGED.key()).contains(reaction.when())
                                && reaction.effects().stream()
                                        .anyMatch(effect -> effect.aim().isHostile()));
    }

    private Line status(EffectEvent.StatusGained gained) {
        Tone tone = gained.harmful() ? Tone.WARNING : Tone.GOOD;
        String name = gained.statusName() + (gained.stacks() > 1 ? " ×" + gained.stacks() : "");
        String time = gained.turns() == 0 ? "." : " for " + Figures.count(gained.turns(), "turn") + ".";
        return words.say(
                        gained.who(),
                        gained.harmful() ? " suffers " : " gains ",
                        Text.styled(Style.of(tone), name),
                        time)
                .cued(
                        new Cue.Play(Sound.STATUS),
                        new Cue.Flash(
                                gained.who(), name, tone, Fights.statusPicture(gained.status(), gained.harmful())));
    }

    private Line change(EffectEvent event) {
        if (event instanceof EffectEvent.Healed healed) {
            return words.healing(healed.who(), healed.amount(), healed.hp());
        } else if (event instanceof EffectEvent.ManaChanged mana) {
            long gain = mana.after() - mana.before();
            return change(mana.who(), gain, Text.styled(Style.MANA, Figures.of(Math.abs(gain)), " mana"), Tone.MANA)
                    .cued(new Cue.Gauge(mana.who(), Sheet.Gauge.Kind.MANA, mana.after()));
        } else if (event instanceof EffectEvent.MoneyChanged money) {
            long gain = money.after() - money.before();
            return change(money.who(), gain, words.money(Math.abs(gain)), Tone.MONEY)
                    .cued(new Cue.Play(Sound.COIN));
        }
        EffectEvent.Raised raised = (EffectEvent.Raised) event;
        long gain = raised.after() - raised.before();
        Text what = Text.of(Figures.of(Math.abs(gain)), " ", raised.stat().words(), " for good");
        return change(raised.who(), gain, what, gain < 0 ? Tone.BAD : Tone.GOOD).cued(new Cue.Refresh(raised.who()));
    }

    private Line change(Who who, long gain, Text what, Tone tone) {
        return words.say(who, gain < 0 ? " loses " : " gains ", what, ".")
                .cued(Cue.flash(who, (gain < 0 ? "-" : "+") + what.plain(), tone));
    }
}
