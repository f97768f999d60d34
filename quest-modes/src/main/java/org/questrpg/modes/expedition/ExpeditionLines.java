package org.questrpg.modes.expedition;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.Function;
import org.questrpg.content.scene.Cue;
import org.questrpg.content.scene.Cue.Sound;
import org.questrpg.content.scene.Fights;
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
import org.questrpg.core.combat.EffectEvent;

/** The words and cues of Expedition's own events, and of the shared ones where it has more to say. */
final class ExpeditionLines {
    private final ExpeditionPresentation words;
    private final Content content;
    private final List<Who> party;
    /** Whether the latest fight is over, and its rewards are being told. */
    private boolean afterFight;

    ExpeditionLines(ExpeditionPresentation words, ExpeditionView view) {
        this.words = words;
        content = words.content;
        party = view.heroes().stream().map(ExpeditionView.HeroView::who).toList();
    }

    List<Line> tell(Event event, Function<Event, List<Line>> shared) {
        afterFight =
                event instanceof CombatEvent.BattleEnded || (afterFight && !(event instanceof ExpeditionEvent.Walked));
        if (event instanceof ExpeditionEvent own) {
            return List.of(line(own));
        } else if (event instanceof EffectEvent.AbilityUsed used && !used.who().monster()) {
            return content.mechanics.find(Good.class, used.ability()).map(good -> use(used, good)).stream()
                    .toList();
        } else if (event instanceof EffectEvent.RelicTaken taken) {
            Line usual = shared.apply(event).get(0);
            return List.of(new Line(
                    Text.of("The party takes ", Presentation.item(taken.relicName()), ". ", taken.description()),
                    usual.weight(),
                    usual.cues()));
        } else if (event instanceof EffectEvent.MoneyChanged purse) {
            // The engine names a hero, but the purse is shared.
            long gain = purse.after() - purse.before();
            return List.of(Line.of("The party ", gain < 0 ? "pays " : "gains ", words.money(Math.abs(gain)), ".")
                    .cued(new Cue.Play(Sound.COIN)));
        } else if (afterFight && event instanceof EffectEvent) {
            // A dozen small gains follow each fight, and nobody should have to watch them one by one.
            Line usual = shared.apply(event).get(0);
            return List.of(new Line(
                    usual.text(),
                    Weight.SHOWN,
                    usual.cues().stream()
                            .filter(cue -> cue instanceof Cue.Gauge || cue instanceof Cue.Refresh)
                            .toList()));
        } else if (event instanceof EffectEvent.Triggered triggered
                && Content.ids(content.catalog.relics()).contains(triggered.status())) {
            // A relic acts for each hero in turn, so its drawing shows it more quickly than its name would.
            return List.of(new Line(
                    shared.apply(event).get(0).text(),
                    Weight.NORMAL,
                    List.of(new Cue.Flash(triggered.who(), "", Tone.ITEM, Fights.relicPicture(triggered.status())))));
        }
        return List.of();
    }

    private Line use(EffectEvent.AbilityUsed used, Good good) {
        Text name = Presentation.item(good.name());
        if (!(good instanceof Good.Spell spell)) {
            return words.say(used.target().orElse(used.who()), " drinks ", name, ".")
                    .cued(Cue.flash(used.who(), good.name(), Tone.ITEM));
        }
        Picture mark = Picture.of(
                switch (spell.element()) {
                    case FIRE -> "flame";
                    case ICE -> "snowflake";
                    case LIGHTNING -> "bolt";
                });
        return words.say(
                        used.who(),
                        " casts ",
                        name,
                        used.target()
                                .map(target -> Text.of(" at ", words.name(target)))
                                .orElse(Text.EMPTY),
                        ".")
                .cued(
                        new Cue.Gauge(used.who(), Gauge.Kind.MANA, used.mana()),
                        new Cue.Play(Sound.valueOf(spell.element().name())),
                        new Cue.Flash(used.target().orElse(used.who()), "", Tone.MANA, mark));
    }

    private Line line(ExpeditionEvent event) {
        if (event instanceof ExpeditionEvent.Walked walked) {
            return walk(walked);
        } else if (event instanceof ExpeditionEvent.DaylightChanged changed) {
            return Line.of(
                    "The party ",
                    changed.amount() < 0 ? "loses " : "gains ",
                    Math.abs(changed.amount()),
                    " daylight (now ",
                    changed.daylight(),
                    ").");
        } else if (event instanceof ExpeditionEvent.OptionChosen chosen) {
            return Line.of(Text.styled(Style.TITLE, chosen.cardName(), ": "), chosen.optionName(), ".")
                    .as(Weight.MILESTONE);
        } else if (event instanceof ExpeditionEvent.MarketLeft) {
            return Line.of("The traders pack up and go.").as(Weight.SHOWN);
        } else if (event instanceof ExpeditionEvent.Revived revived) {
            return words.say(
                            revived.who(), revived.wasDown() ? " gets up with " : " recovers to ", revived.hp(), " HP.")
                    .cued(new Cue.Gauge(revived.who(), Gauge.Kind.HP, revived.hp()));
        }
        return milestone(event).as(Weight.MILESTONE);
    }

    private Line walk(ExpeditionEvent.Walked walked) {
        Cue cue = new Cue.Walk(party, Lists.transform(walked.way(), RoadScene::spot));
        String goal = switch (walked.tile()) {
            case EMPTY, WALL -> "";
            case BOSS -> " to the boss";
            case ELITE, EVENT -> " to an " + walked.tile().word();
            default -> " to a " + walked.tile().word();
        };
        Line line = Line.of(
                        "The party takes ",
                        Figures.count(walked.way().size(), "step"),
                        goal,
                        " (daylight ",
                        walked.daylight(),
                        ").")
                .as(Weight.SHOWN)
                .cued(cue);
        if (walked.tile() == Tile.BOSS) {
            long night = Math.max(0, -walked.daylight()) * (long) content.rules.nightPercent();
            String news = night == 0 ? "You meet it by daylight." : "Night has made it " + night + "% stronger.";
            return Line.of(Text.styled(Style.BAD.bolder(), "The boss! "), news)
                    .as(Weight.MILESTONE)
                    .cued(
                            cue,
                            new Cue.Play(Sound.WIND_UP),
                            new Cue.Banner("The boss!", news, List.of(Picture.of("tile-elite"))));
        }
        return walked.tile() == Tile.CHEST ? line.cued(new Cue.Play(Sound.CHEST)) : line;
    }

    private Line milestone(ExpeditionEvent event) {
        if (event instanceof ExpeditionEvent.Paid paid) {
            return Line.of("The party gains ", words.money(paid.coins()), " and ", paid.experience(), " XP.")
                    .cued(new Cue.Play(Sound.COIN));
        } else if (event instanceof ExpeditionEvent.LevelGained gained) {
            String gains = new Gist(content.catalog.levelUp(), content.mechanics).words();
            return Line.of(
                            Text.styled(Style.GOOD.bolder(), "Level ", gained.level(), gains.isEmpty() ? "!" : ": "),
                            gains)
                    .cued(
                            new Cue.Play(Sound.LEVEL),
                            new Cue.Banner("Level " + gained.level() + "!", gains, List.of(Picture.of("star"))));
        } else if (event instanceof ExpeditionEvent.RegionEntered entered) {
            String news = "Region " + entered.number() + " of "
                    + content.catalog.regions().size() + ". A new day, and everyone is healed.";
            return Line.of(Text.styled(Style.TITLE, entered.regionName(), ". "), news)
                    .cued(
                            new Cue.Play(Sound.FANFARE),
                            new Cue.Banner(entered.regionName(), news, List.of(Picture.of("daylight"))));
        }
        ExpeditionEvent.RunEnded ended = (ExpeditionEvent.RunEnded) event;
        Line line = Line.of(Text.styled(
                (ended.won() ? Style.GOOD : Style.BAD).bolder(),
                "The expedition is ",
                ended.won() ? "won" : "lost",
                ", with a score of ",
                Figures.of(ended.score()),
                "."));
        return ended.won() ? line.cued(new Cue.Play(Sound.FANFARE)) : line;
    }
}
