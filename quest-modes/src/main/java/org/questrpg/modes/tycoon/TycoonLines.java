package org.questrpg.modes.tycoon;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.board.BoardTable;
import org.questrpg.content.scene.Cue;
import org.questrpg.content.scene.Cue.Sound;
import org.questrpg.content.scene.Line;
import org.questrpg.content.scene.Line.Weight;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Tone;
import org.questrpg.core.Who;
import org.questrpg.core.board.Ring;
import org.questrpg.modes.tycoon.TycoonView.LandView;

/** The words and cues of Tycoon's own events. What changes who is richer is held up for everybody to see. */
record TycoonLines(TycoonPresentation words, List<Who> players) {

    Line tell(TycoonEvent event) {
        return travel(event).or(() -> land(event)).or(() -> fight(event)).orElseGet(() -> standings(event));
    }

    private Optional<Line> travel(TycoonEvent event) {
        if (event instanceof TycoonEvent.UnderdogHelped helped) {
            return Optional.of(words.say(
                            helped.who(),
                            " is an underdog: ",
                            "a third die, ",
                            words.money(helped.gold()),
                            helped.alms() == 0
                                    ? ""
                                    : Text.of(
                                            ", and ",
                                            Figures.of(helped.alms()),
                                            " from ",
                                            words.name(helped.richest()),
                                            ", who began the round richest"),
                            ".")
                    .cued(coins(helped.who(), helped.gold() + helped.alms())));
        } else if (event instanceof TycoonEvent.DiceRolled rolled) {
            return Optional.of(
                    words.say(rolled.who(), " rolls ", Text.styled(Style.TITLE, Text.series(rolled.dice())), ".")
                            .cued(new Cue.Roll(rolled.dice())));
        } else if (event instanceof TycoonEvent.Walked walked) {
            int tile = (walked.from() + walked.steps()) % Ring.SIZE;
            return Optional.of(words.say(walked.who(), " moves ", walked.steps(), " to ", words.placeName(tile), ".")
                    .cued(BoardTable.walk(walked.who(), walked.from(), walked.steps())));
        } else if (event instanceof TycoonEvent.Lapped lap) {
            return Optional.of(words.say(
                            lap.who(),
                            " completes a lap, and is paid ",
                            words.money(lap.salary()),
                            " and ",
                            Figures.of(lap.tolls()),
                            " for their lands.")
                    .as(Weight.MILESTONE)
                    .cued(coins(lap.who(), lap.salary() + lap.tolls())));
        } else if (event instanceof TycoonEvent.CardDrawn drawn) {
            return Optional.of(
                    words.say(drawn.who(), " draws ", Presentation.item(drawn.cardName()), ". ", drawn.text())
                            .cued(
                                    new Cue.Play(Sound.CHEST),
                                    new Cue.Banner(drawn.cardName(), drawn.text(), List.of(Picture.of("tile-card")))));
        } else if (event instanceof TycoonEvent.OptionPicked picked) {
            return Optional.of(words.say(picked.who(), " chooses: ", picked.option(), "."));
        } else if (event instanceof TycoonEvent.TurnMissed missed) {
            return Optional.of(words.say(missed.who(), " misses a turn, to recover."));
        }
        return Optional.empty();
    }

    private Optional<Line> land(TycoonEvent event) {
        if (event instanceof TycoonEvent.Claimed claimed) {
            return Optional.of(street(
                    words.say(
                                    claimed.who(),
                                    " claims ",
                                    name(claimed.land()),
                                    " for ",
                                    words.money(claimed.price()),
                                    toll(claimed.land()))
                            .cued(new Cue.Play(Sound.GEAR)),
                    claimed.who(),
                    claimed.land()));
        } else if (event instanceof TycoonEvent.Built built) {
            return Optional.of(words.say(
                            built.who(),
                            " builds ",
                            name(built.land()),
                            " for ",
                            words.money(built.price()),
                            toll(built.land()))
                    .as(built.land().size() == LandSize.CASTLE ? Weight.MILESTONE : Weight.NORMAL)
                    .cued(new Cue.Play(Sound.GEAR)));
        } else if (event instanceof TycoonEvent.Resized resized) {
            return Optional.of(words.say(
                            resized.who(),
                            "'s ",
                            resized.land().id(),
                            resized.grew() ? " grows into a " : " crumbles to a ",
                            LandWords.size(resized.land().size()),
                            toll(resized.land()))
                    .cued(new Cue.Play(resized.grew() ? Sound.GEAR : Sound.FALL)));
        } else if (event instanceof TycoonEvent.TollPaid toll) {
            String forgiven = toll.paid() < toll.owed()
                    ? ", and is forgiven " + Figures.of(toll.owed() - toll.paid()) + "."
                    : ".";
            Line line = words.say(
                    toll.who(),
                    " pays ",
                    words.name(toll.owner()),
                    toll.doubled() ? " a double toll of " : " a toll of ",
                    words.money(toll.paid()),
                    forgiven);
            return Optional.of(news(line, toll.doubled() ? "Double toll!" : "Toll", Sound.COIN, Picture.of("coin")));
        } else if (event instanceof TycoonEvent.LandSold sold) {
            Line line = words.say(
                    sold.who(),
                    " cannot pay, and sells ",
                    name(sold.land()),
                    " for ",
                    words.money(sold.land().value()),
                    ".");
            return Optional.of(news(line, "Forced sale", Sound.DEFEAT, LandWords.picture(sold.land())));
        } else if (event instanceof TycoonEvent.Seized seized) {
            Line line = words.say(
                    seized.who(),
                    " seizes ",
                    name(seized.land()),
                    " from ",
                    words.name(seized.from()),
                    seized.price() == 0 ? "" : Text.of(" for ", words.money(seized.price())),
                    ".");
            return Optional.of(street(
                    news(line, "Seized!", Sound.CRITICAL, LandWords.picture(seized.land())),
                    seized.who(),
                    seized.land()));
        }
        return Optional.empty();
    }

    private Optional<Line> fight(TycoonEvent event) {
        if (event instanceof TycoonEvent.Looted looted) {
            return Optional.of(words.say(looted.who(), " loots ", words.money(looted.gold()), ".")
                    .cued(coins(looted.who(), looted.gold())));
        } else if (event instanceof TycoonEvent.GoldDropped dropped) {
            return Optional.of(words.say(
                            dropped.who(),
                            dropped.gold() == 0
                                    ? ""
                                    : Text.of(" loses ", words.money(dropped.gold()), " to the hoard, and"),
                            " will miss a turn.")
                    .as(Weight.MILESTONE));
        } else if (event instanceof TycoonEvent.GoldTaken taken) {
            return Optional.of(words.say(
                            taken.who(),
                            taken.gold() == 0
                                    ? " finds no gold on "
                                    : Text.of(" takes ", words.money(taken.gold()), " from "),
                            words.name(taken.from()),
                            ".")
                    .as(Weight.MILESTONE)
                    .cued(coins(taken.who(), taken.gold())));
        } else if (event instanceof TycoonEvent.BossLanded landed) {
            Line line = Line.of(
                    "The ",
                    words.name(landed.boss()),
                    " lands, with ",
                    Figures.of(landed.hp()),
                    " HP and a hoard of ",
                    words.money(landed.hoard()),
                    ".");
            return Optional.of(news(
                    line,
                    "The " + landed.boss().name() + "!",
                    Sound.FIRE,
                    LandWords.monster(landed.boss().id())));
        } else if (event instanceof TycoonEvent.BossWounded wounded) {
            Text gain = Text.of(
                    " earns ",
                    words.money(wounded.gold()),
                    " for ",
                    Figures.of(wounded.hpLost()),
                    " HP of the ",
                    words.name(wounded.boss()),
                    "'s");
            return Optional.of(
                    wounded.slain()
                            ? news(
                                    words.say(
                                            wounded.who(),
                                            gain,
                                            ", and takes its hoard of ",
                                            words.money(wounded.hoard()),
                                            "!"),
                                    "Slain!",
                                    Sound.FANFARE,
                                    Picture.of("tile-chest-open"))
                            : words.say(wounded.who(), gain, ".")
                                    .as(Weight.MILESTONE)
                                    .cued(coins(wounded.who(), wounded.gold())));
        }
        return Optional.empty();
    }

    private Line standings(TycoonEvent event) {
        if (event instanceof TycoonEvent.LeadTaken lead) {
            return news(
                    words.say(lead.who(), " is now the richest, worth ", Figures.of(lead.worth()), "."),
                    "A new leader",
                    Sound.LEVEL,
                    Picture.of("crown"));
        }
        TycoonEvent.RoundEnded ended = (TycoonEvent.RoundEnded) event;
        List<Text> worths = players.stream()
                .map(who ->
                        Text.of(words.name(who), " ", Figures.of(ended.worths().get(who.index()))))
                .toList();
        return Line.of("Net worth after round ", ended.round(), ": ", Text.join(", ", worths), ".")
                .as(Weight.SHOWN);
    }

    private static Line news(Line line, String title, Sound sound, Picture picture) {
        return line.as(Weight.MILESTONE)
                .cued(new Cue.Play(sound), new Cue.Banner(title, line.text().plain(), List.of(picture)));
    }

    private static Line street(Line line, Who who, LandView land) {
        if (!LandWords.isWholeStreet(land)) {
            return line;
        }
        return new Line(Text.of(line.text(), " That is the whole street!"), Weight.MILESTONE, line.cues())
                .cued(
                        new Cue.Play(Sound.RELIC),
                        new Cue.Banner(
                                "A whole street!",
                                who.name() + "'s tolls there are tripled.",
                                Collections.nCopies(land.heldInStreet(), LandWords.picture(land))));
    }

    private static Cue[] coins(Who who, long gold) {
        return new Cue[] {
            new Cue.Play(Sound.COIN), new Cue.Flash(who, Figures.signed(gold), Tone.MONEY, Picture.of("coin"))
        };
    }

    private static Text name(LandView land) {
        return Presentation.item(LandWords.name(land));
    }

    private static String toll(LandView land) {
        return " (toll " + Figures.of(land.toll()) + ").";
    }
}
