package org.questrpg.content.scene;

import java.util.List;
import org.questrpg.content.scene.Cue.Motion;
import org.questrpg.content.scene.Cue.Sound;
import org.questrpg.content.scene.Line.Weight;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Tone;
import org.questrpg.core.Event;
import org.questrpg.core.Who;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.combat.EffectEvent;
import org.questrpg.core.economy.TradeEvent;
import org.questrpg.core.progression.ProgressEvent;

/** The words and cues of the events that every game has: fights, effects, trade and levels. */
final class SharedLines {
    private final Presentation<?, ?> words;

    SharedLines(Presentation<?, ?> words) {
        this.words = words;
    }

    List<Line> tell(Event event) {
        if (event instanceof CombatEvent combat) {
            return List.of(combat(combat));
        } else if (event instanceof EffectEvent effect) {
            return List.of(new EffectLines(words).tell(effect));
        } else if (event instanceof TradeEvent trade) {
            return List.of(trade(trade));
        } else if (event instanceof ProgressEvent progress) {
            return List.of(progress(progress));
        }
        return List.of();
    }

    private Line combat(CombatEvent event) {
        if (event instanceof CombatEvent.BattleStarted started) {
            return beginning(started);
        } else if (event instanceof CombatEvent.Hit hit) {
            Text harm = hit.damage() == 0
                    ? Text.of(", but does no harm.")
                    : Text.of(" for ", damage(hit.damage()), left(hit.hp()));
            Line line = words.say(hit.attacker(), " hits ", words.name(hit.target()), harm);
            return wound(line.cued(new Cue.Move(hit.attacker(), Motion.LUNGE)), hit.target(), hit.damage(), hit.hp());
        } else if (event instanceof CombatEvent.Missed missed) {
            return words.say(missed.attacker(), " misses ", words.name(missed.target()), ".")
                    .cued(
                            new Cue.Move(missed.attacker(), Motion.LUNGE),
                            new Cue.Play(Sound.MISS),
                            new Cue.Move(missed.target(), Motion.DODGE),
                            Cue.flash(missed.target(), "Miss", Tone.MUTED));
        } else if (event instanceof CombatEvent.Hurt hurt) {
            Line line = words.say(hurt.target(), " loses ", damage(hurt.damage()), " HP", left(hurt.hp()));
            return wound(line, hurt.target(), hurt.damage(), hurt.hp());
        } else if (event instanceof CombatEvent.Fell fell) {
            Text name = words.name(fell.who());
            Line line = fell.who().monster()
                    ? Line.of(Text.styled(Style.GOOD, name, " is defeated."))
                    : Line.of(Text.styled(Style.BAD, name, " falls.")).as(Weight.MILESTONE);
            return line.cued(new Cue.Play(Sound.FALL), new Cue.Move(fell.who(), Motion.FALL));
        } else if (event instanceof CombatEvent.Stunned stunned) {
            return words.say(stunned.who(), " is stunned.").cued(Cue.flash(stunned.who(), "Stunned", Tone.WARNING));
        } else if (event instanceof CombatEvent.LostAction lost) {
            return words.say(lost.who(), " is too dazed to act.").cued(Cue.flash(lost.who(), "Dazed", Tone.MUTED));
        } else if (event instanceof CombatEvent.Escaped escaped) {
            return words.say(escaped.who(), " gets away.")
                    .cued(
                            new Cue.Play(Sound.MISS),
                            new Cue.Move(escaped.who(), Motion.FLEE),
                            Cue.flash(escaped.who(), "Got away!", Tone.PLAIN));
        }
        return ending((CombatEvent.BattleEnded) event);
    }

    private Line beginning(CombatEvent.BattleStarted started) {
        boolean duel = isDuel(started.attackers(), started.defenders());
        Text kind = Text.styled(Style.WARNING.bolder(), duel ? "A duel! " : "A fight! ");
        Line line = Line.of(kind, words.names(started.attackers()), " against ", words.names(started.defenders()), ".")
                .cued(new Cue.Play(Sound.BATTLE), new Cue.FightStarts());
        return duel ? line.cued(new Cue.Banner("Duel!", "", List.of(Picture.of("weapon-sword")))) : line;
    }

    private Line ending(CombatEvent.BattleEnded ended) {
        String length = " after " + Figures.count(ended.rounds(), "round") + ".";
        if (ended.result() == Battle.Result.DRAWN) {
            return Line.of("The fight is called off with no winner", length).as(Weight.MILESTONE);
        } else if (ended.winners().isEmpty()) {
            return Line.of("The fight is over", length).as(Weight.SHOWN);
        }
        boolean lost = ended.winners().get(0).monster();
        Text winners = words.names(ended.winners());
        Text losers = words.names(ended.winners().equals(ended.attackers()) ? ended.defenders() : ended.attackers());
        Text verdict = lost ? Text.styled(Style.BAD.bolder(), "Defeat") : Text.styled(Style.GOOD.bolder(), "Victory");
        boolean duel = isDuel(ended.attackers(), ended.defenders());
        return Line.of(
                        verdict,
                        duel ? Text.of(" for ", winners) : "",
                        lost ? Text.of(" by ", winners) : Text.of(" over ", losers),
                        length)
                .as(Weight.MILESTONE)
                .cued(
                        new Cue.Play(lost ? Sound.DEFEAT : Sound.VICTORY),
                        new Cue.Banner(
                                lost ? "Defeat" : "Victory!",
                                duel ? winners.plain() + " wins the duel" : "",
                                List.of()));
    }

    private static boolean isDuel(List<Who> attackers, List<Who> defenders) {
        return !attackers.get(0).monster() && !defenders.get(0).monster();
    }

    private static Line wound(Line line, Who who, long damage, long hp) {
        return line.cued(
                new Cue.Play(Sound.HIT),
                new Cue.Gauge(who, Sheet.Gauge.Kind.HP, hp),
                new Cue.Move(who, Motion.FLINCH),
                damage == 0
                        ? Cue.flash(who, "Blocked", Tone.MUTED)
                        : Cue.flash(who, Figures.signed(-damage), Tone.BAD));
    }

    private Line trade(TradeEvent event) {
        if (event instanceof TradeEvent.Bought bought) {
            return words.say(
                            bought.who(),
                            " buys ",
                            deal(bought.itemName(), bought.price()),
                            " (",
                            Figures.of(bought.money()),
                            " left).")
                    .cued(new Cue.Play(Sound.COIN));
        } else if (event instanceof TradeEvent.Sold sold) {
            return words.say(
                            sold.who(),
                            " sells ",
                            deal(sold.itemName(), sold.price()),
                            " (now ",
                            Figures.of(sold.money()),
                            ").")
                    .cued(new Cue.Play(Sound.COIN));
        }
        TradeEvent.Equipped equipped = (TradeEvent.Equipped) event;
        return words.say(equipped.who(), " equips ", Presentation.item(equipped.itemName()), ".")
                .cued(new Cue.Play(Sound.GEAR));
    }

    private Text deal(String item, long price) {
        return Text.of(Presentation.item(item), " for ", words.money(price));
    }

    private Line progress(ProgressEvent event) {
        if (event instanceof ProgressEvent.Rewarded reward) {
            String gains = Figures.signed(reward.money()) + ", " + Figures.signed(reward.experience()) + " XP";
            return words.say(
                            reward.who(),
                            " gains ",
                            words.money(reward.money()),
                            " and ",
                            Figures.of(reward.experience()),
                            " experience.")
                    .cued(new Cue.Play(Sound.COIN), new Cue.Flash(reward.who(), gains, Tone.MONEY, Picture.of("coin")));
        }
        ProgressEvent.LeveledUp up = (ProgressEvent.LeveledUp) event;
        return Line.of(Text.styled(
                        Style.GOOD.bolder(),
                        words.name(up.who()),
                        " reaches level ",
                        up.level(),
                        "! (",
                        Figures.of(up.hp()),
                        " HP)"))
                .as(Weight.MILESTONE)
                .cued(
                        new Cue.Refresh(up.who()),
                        new Cue.Play(Sound.LEVEL),
                        new Cue.Move(up.who(), Motion.GLOW),
                        new Cue.Banner("Level " + up.level() + "!", up.who().name(), List.of(Picture.of("star"))));
    }

    private static Text damage(long amount) {
        return Text.styled(Style.TITLE, Figures.of(amount));
    }

    private static String left(long hp) {
        return hp == 0 ? "." : " (" + Figures.of(hp) + " HP left).";
    }
}
