package org.questrpg.content.board;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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
import org.questrpg.core.board.BoardEvent;

/** The words and cues of Monopoly RPG's own events. */
record BoardLines(Presentation<?, ?> words, Function<String, Picture> pictures) {
    Line tell(BoardEvent event) {
        return travel(event).or(() -> goods(event)).or(() -> battle(event)).orElseGet(() -> end(event));
    }

    private Optional<Line> travel(BoardEvent event) {
        if (event instanceof BoardEvent.TurnStarted turn) {
            return Optional.of(Line.of("Round ", turn.round(), ": ", words.name(turn.who()), "'s turn.")
                    .as(Weight.SHOWN));
        } else if (event instanceof BoardEvent.Rolled rolled) {

            return Optional.of(words.say(
                            rolled.who(),
                            " rolls ",
                            Text.styled(Style.TITLE, rolled.die()),
                            " and lands on ",
                            RingTiles.phrase(rolled.tile()),
                            ".")
                    .cued(
                            new Cue.Roll(List.of(rolled.die())),
                            BoardTable.walk(rolled.who(), rolled.from(), rolled.die())));
        } else if (event instanceof BoardEvent.PassedStart passed) {
            return Optional.of(words.say(passed.who(), " completes a lap."));
        } else if (event instanceof BoardEvent.Crowded crowded) {
            return Optional.of(words.say(crowded.who(), " is safe in the crowd: no battle starts.")
                    .cued(new Cue.Banner("A crowd", "No battle starts here", List.of())));
        }
        return Optional.empty();
    }

    private Optional<Line> goods(BoardEvent event) {
        if (event instanceof BoardEvent.FoundGold found) {
            return Optional.of(words.say(
                            found.who(), " finds ", words.money(found.amount()), where(found.source()), ".")
                    .cued(prize(found.source(), words.money(found.amount()).plain(), Picture.of("coin"), "")));
        } else if (event instanceof BoardEvent.FoundItem found) {
            return Optional.of(finding(found));
        } else if (event instanceof BoardEvent.Upgraded upgraded) {
            Text weapon = Presentation.item(BoardTable.weaponName(upgraded.itemName(), upgraded.upgrades()));
            String left = " (" + Figures.of(upgraded.money()) + " left).";
            return Optional.of(
                    words.say(upgraded.who(), " upgrades to ", weapon, " for ", words.money(upgraded.price()), left)
                            .cued(new Cue.Play(Sound.GEAR)));
        } else if (event instanceof BoardEvent.Used used) {
            return Optional.of(words.say(used.who(), " uses ", Presentation.item(used.itemName()), ".")
                    .cued(new Cue.Flash(used.who(), "", Tone.ITEM, pictures.apply(used.item()))));
        } else if (event instanceof BoardEvent.Healed healed) {
            return Optional.of(words.healing(healed.who(), healed.amount(), healed.hp()));
        } else if (event instanceof BoardEvent.Boosted boosted) {
            String gain = Figures.of(boosted.amount()) + " " + BoardWares.word(boosted.stat());
            return Optional.of(words.say(boosted.who(), " gains ", gain, " for good.")
                    .cued(new Cue.Play(Sound.HEAL), Cue.flash(boosted.who(), "+" + gain, Tone.GOOD)));
        }
        return Optional.empty();
    }

    private Line finding(BoardEvent.FoundItem found) {
        Text find = Text.of(" finds ", Presentation.item(found.itemName()), where(found.source()));
        Text gold = words.money(found.gold());
        return found.kept()
                ? words.say(found.who(), find, ".")
                        .cued(prize(found.source(), found.itemName(), pictures.apply(found.item()), ""))
                : words.say(found.who(), find, ", has no room, and takes ", gold, " instead.")
                        .cued(prize(
                                found.source(),
                                gold.plain(),
                                Picture.of("coin"),
                                ", with no room for " + found.itemName()));
    }

    private static Cue[] prize(BoardEvent.Source source, String title, Picture picture, String more) {
        return source == BoardEvent.Source.CHEST
                ? new Cue[] {
                    new Cue.Play(Sound.CHEST),
                    new Cue.Banner(title, "From the chest" + more, List.of(Picture.of("tile-chest-open"), picture))
                }
                : new Cue[] {
                    new Cue.Play(Sound.COIN), new Cue.Banner(title, "Dropped in the battle" + more, List.of(picture))
                };
    }

    private static String where(BoardEvent.Source source) {
        return source == BoardEvent.Source.CHEST ? " in the chest" : " among the spoils";
    }

    private Optional<Line> battle(BoardEvent event) {
        if (event instanceof BoardEvent.Critical critical) {
            return Optional.of(
                    words.say(critical.who(), " finds a weak spot: a ", Text.styled(Style.WARNING, "critical hit"), "!")
                            .cued(new Cue.Play(Sound.CRITICAL), Cue.flash(critical.who(), "Critical!", Tone.MONEY)));
        } else if (event instanceof BoardEvent.Cleaved cleaved) {
            return Optional.of(words.say(cleaved.who(), "'s blow cleaves on.")
                    .cued(Cue.flash(cleaved.who(), "Cleave!", Tone.MONEY)));
        } else if (event instanceof BoardEvent.FleeFailed failed) {
            return Optional.of(words.say(failed.who(), " tries to flee, and fails.")
                    .cued(new Cue.Play(Sound.REFUSED), Cue.flash(failed.who(), "No way out", Tone.WARNING)));
        } else if (event instanceof BoardEvent.GoldLost lost) {
            return Optional.of(words.say(lost.who(), " loses ", words.money(lost.amount()), "."));
        }
        return Optional.empty();
    }

    private Line end(BoardEvent event) {
        if (event instanceof BoardEvent.Resigned resigned) {
            return words.say(resigned.who(), " resigns.");
        } else if (event instanceof BoardEvent.Eliminated out) {
            return Line.of(Text.styled(
                            Style.BAD.bolder(),
                            words.name(out.who()),
                            " is out, after ",
                            Figures.count(out.laps(), "lap"),
                            "."))
                    .as(Weight.MILESTONE)
                    .cued(
                            new Cue.Refresh(out.who()),
                            new Cue.Banner(out.who().name() + " is out", "", List.of(Picture.of("skull"))));
        } else if (event instanceof BoardEvent.EndProposed proposed) {
            return words.say(proposed.who(), " proposes to end the game.");
        } else if (event instanceof BoardEvent.Voted voted) {
            return words.say(voted.who(), voted.agrees() ? " agrees." : " refuses, so play goes on.");
        }
        BoardEvent.GameEnded ended = (BoardEvent.GameEnded) event;
        String cause = switch (ended.ending()) {
            case AGREED -> "All agree to stop. ";
            case ROUND_LIMIT -> "The last round is over. ";
            default -> "";
        };
        String wins = ended.winners().size() == 1 ? " wins" : " share the win";
        return Line.of(Text.styled(
                        Style.GOOD.bolder(),
                        cause,
                        words.names(ended.winners()),
                        wins,
                        " in round ",
                        ended.round(),
                        "!"))
                .as(Weight.MILESTONE)
                .cued(new Cue.Play(Sound.FANFARE));
    }
}
