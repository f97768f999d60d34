package org.questrpg.content.quest;

import java.util.List;
import java.util.function.Function;
import org.questrpg.content.json.Json;
import org.questrpg.content.scene.Cue;
import org.questrpg.content.scene.Cue.Sound;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.scene.Line;
import org.questrpg.content.scene.Line.Weight;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.scene.Sheet.Gauge;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Tone;
import org.questrpg.core.Event;
import org.questrpg.core.Who;
import org.questrpg.core.combat.CombatEvent;
import org.questrpg.core.grid.Element;
import org.questrpg.core.grid.QuestCatalog;
import org.questrpg.core.grid.QuestEvent;
import org.questrpg.core.grid.QuestView.HeroView;
import org.questrpg.core.grid.Terrain;
import org.questrpg.core.progression.ProgressEvent;

/** The words and cues of The Quest's own events. */
final class QuestLines {
    private final QuestPresentation words;
    private final QuestCatalog catalog;
    private final List<Who> party;
    private int topLevel;
    private Text reasonToStop = Text.EMPTY;

    QuestLines(QuestPresentation words, QuestCatalog catalog, List<HeroView> heroes) {
        this.words = words;
        this.catalog = catalog;
        party = heroes.stream().map(HeroView::who).toList();
        topLevel = QuestPresentation.topLevel(heroes);
    }

    List<Line> tell(Event event, Function<Event, List<Line>> shared) {
        noteReasonToStop(event);
        if (event instanceof QuestEvent own) {
            return List.of(line(own));
        } else if (event instanceof CombatEvent.Fell fell && !fell.who().monster()) {
            Line usual = shared.apply(event).get(0);
            return List.of(
                    new Line(Text.styled(Style.BAD, words.name(fell.who()), " faints."), usual.weight(), usual.cues()));
        } else if (event instanceof ProgressEvent.LeveledUp up && up.level() > topLevel) {
            topLevel = up.level();
            if (catalog.items().stream().anyMatch(item -> item.level() == up.level())) {
                Line news = Line.of(
                        "Markets have new wares for level ", up.level(), ", and the monsters are stronger now.");
                return List.of(shared.apply(event).get(0), news.as(Weight.MILESTONE));
            }
        }
        return List.of();
    }

    private void noteReasonToStop(Event event) {
        if (event instanceof CombatEvent.Fell fell && !fell.who().monster()) {
            reasonToStop = Text.of(words.name(fell.who()), " has fainted, and the fight goes on.");
        } else if (event instanceof QuestEvent.CoinsLost) {
            reasonToStop = Text.of("the party has lost a fight. Better gear from a market would help.");
        } else if (event instanceof ProgressEvent.LeveledUp up) {
            reasonToStop = Text.of(words.name(up.who()), " has reached level ", up.level(), ".");
        } else if (event instanceof CombatEvent.BattleEnded || event instanceof QuestEvent.Moved) {
            reasonToStop = Text.EMPTY;
        }
    }

    List<Line> whyAutoLevelStops() {
        return reasonToStop.isEmpty()
                ? List.of()
                : List.of(Line.of("Auto level stops: ", reasonToStop).as(Weight.MILESTONE));
    }

    private Line line(QuestEvent event) {
        if (event instanceof QuestEvent.Moved moved) {
            return Line.of(
                            "The party moves ",
                            Json.name(moved.direction()),
                            moved.terrain() == Terrain.MARKET ? ", to a market." : ".")
                    .as(Weight.SHOWN)
                    .cued(new Cue.Walk(party, List.of(new Grid.Spot(moved.row(), moved.column()))));
        } else if (event instanceof QuestEvent.Drank drank) {
            if (drank.raises().isEmpty()) {
                return words.say(drank.who(), " drinks ", Presentation.item(drank.itemName()), ".");
            }
            String gain = QuestWares.gain(drank.amount(), drank.raises());
            return words.say(drank.who(), " drinks ", Presentation.item(drank.itemName()), ": ", gain, ".")
                    .as(Weight.MILESTONE)
                    .cued(gauges(drank.who(), drank.hp(), drank.mana()))
                    .cued(new Cue.Play(Sound.HEAL), Cue.flash(drank.who(), gain, Tone.GOOD));
        } else if (event instanceof QuestEvent.SpellCast cast) {
            return casting(cast);
        } else if (event instanceof QuestEvent.Weakened weakened) {
            return weakening(weakened);
        } else if (event instanceof QuestEvent.Regained regained) {
            return recovery(regained).cued(gauges(regained.who(), regained.hp(), regained.mana()));
        } else if (event instanceof QuestEvent.Exhausted exhausted) {
            return Line.of(
                    Text.styled(Style.WARNING, "Round ", exhausted.round(), ": exhaustion wears everybody down."));
        }
        return aftermath(event).as(Weight.MILESTONE);
    }

    private Line aftermath(QuestEvent event) {
        if (event instanceof QuestEvent.Revived revived) {
            return words.say(revived.who(), " wakes with ", Figures.of(revived.hp()), " HP.")
                    .cued(
                            new Cue.Gauge(revived.who(), Gauge.Kind.HP, revived.hp()),
                            new Cue.Play(Sound.HEAL),
                            Cue.flash(revived.who(), "Revived", Tone.GOOD));
        } else if (event instanceof QuestEvent.CoinsLost lost) {
            return words.say(
                    lost.who(), " loses ", words.money(lost.amount()), " (", Figures.of(lost.money()), " left).");
        }
        QuestEvent.GoalReached goal = (QuestEvent.GoalReached) event;
        return Line.of(Text.styled(
                        Style.GOOD.bolder(), words.name(goal.who()), " has reached the goal. The quest is won!"))
                .cued(new Cue.Play(Sound.FANFARE));
    }

    private Line casting(QuestEvent.SpellCast cast) {
        Text left = Text.styled(Style.MANA, Figures.of(cast.mana()), " mana");
        String mark = switch (cast.element()) {
            case FIRE -> "flame";
            case ICE -> "snowflake";
            case LIGHTNING -> "bolt";
            case NONE -> "star";
        };
        return words.say(
                        cast.who(),
                        " casts ",
                        Presentation.item(cast.itemName()),
                        cast.target().equals(cast.who())
                                ? ""
                                : Text.of(cast.target().monster() ? " at " : " on ", words.name(cast.target())),
                        " (",
                        left,
                        " left).")
                .cued(
                        new Cue.Gauge(cast.who(), Gauge.Kind.MANA, cast.mana()),
                        new Cue.Play(
                                cast.element() == Element.NONE
                                        ? Sound.HEAL
                                        : Sound.valueOf(cast.element().name())),
                        new Cue.Flash(cast.target(), "", Tone.MANA, Picture.of(mark)));
    }

    private Line weakening(QuestEvent.Weakened weakened) {
        String figure = "'s " + QuestWares.weakens(weakened.element()).word();
        String unit = weakened.element() == Element.LIGHTNING ? "%" : "";
        return weakened.before() == weakened.after()
                ? words.say(weakened.who(), figure, " can fall no further.").as(Weight.SHOWN)
                : words.say(
                        weakened.who(),
                        figure + " falls from " + Figures.hundredths(weakened.before()) + unit,
                        " to " + Figures.hundredths(weakened.after()) + unit + ".");
    }

    private static Line recovery(QuestEvent.Regained regained) {
        String mana = regained.manaGained() == 0 ? "" : " and " + Figures.of(regained.manaGained()) + " mana";
        return Line.of(Text.styled(
                        Style.MUTED,
                        regained.who().name(),
                        " regains ",
                        Figures.of(regained.hpGained()),
                        " HP",
                        mana,
                        "."))
                .as(Weight.DETAIL);
    }

    private static Cue[] gauges(Who who, long hp, long mana) {
        return new Cue[] {new Cue.Gauge(who, Gauge.Kind.HP, hp), new Cue.Gauge(who, Gauge.Kind.MANA, mana)};
    }
}
