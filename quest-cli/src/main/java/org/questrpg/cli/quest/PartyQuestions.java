package org.questrpg.cli.quest;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.core.authoring.Command;
import org.questrpg.core.grid.HeroTemplate;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView;
import org.questrpg.core.text.Names;
import org.questrpg.terminal.Dialog;
import org.questrpg.terminal.wording.Panels;
import org.questrpg.terminal.wording.Phrases;

/** Walks a newcomer through choosing a party and the length of a game. */
final class PartyQuestions {
    private static final int SHORT = 3;
    private static final int MEDIUM = 5;
    private static final int FULL = 10;

    private PartyQuestions() {}

    /** The party that a list of ids or rows' numbers names. Starting a match checks its size. */
    static QuestSetup party(QuestGame game, String list) {
        List<String> ids =
                game.catalog().heroes().stream().map(HeroTemplate::id).toList();
        return QuestSetup.of(Splitter.on(CharMatcher.whitespace().or(CharMatcher.is(',')))
                .omitEmptyStrings()
                .splitToStream(list.toLowerCase(Locale.ROOT))
                .map(word -> ids.get(Command.row("hero", word, ids)))
                .toArray(String[]::new));
    }

    static QuestSetup askParty(QuestGame game, Dialog dialog) {
        Table table = new Table(">#", "Hero", "Id", "Class", ">Str", ">Dex", ">Agi", ">Mana", ">Coins");
        int row = 0;
        for (QuestView.HeroView hero : game.heroes()) {
            table.row(
                    ++row,
                    hero.who().name(),
                    Phrases.command(hero.who().id()),
                    Phrases.word(hero.heroClass()),
                    Figures.of(hero.strength()),
                    Figures.of(hero.dexterity()),
                    Figures.of(hero.agility()),
                    Figures.of(hero.mana()),
                    Figures.of(hero.money()));
        }
        dialog.say(List.of(Text.EMPTY));
        dialog.say(table.lines(Panels.WIDTH));
        dialog.say(List.of(
                Text.of("Strength adds to attacks, dexterity adds to spells, and agility dodges blows."),
                Text.of("Choose one to three heroes by number or id. Each brings one more monster."),
                Text.EMPTY));
        String usual = game.defaultParty().heroes().stream()
                .map(QuestSetup.Recruit::id)
                .collect(Collectors.joining(" "));
        return dialog.ask("Your party", usual, answer -> playable(game, party(game, answer)));
    }

    static int askGoal(QuestGame game, QuestSetup party, Dialog dialog) {
        dialog.say(List.of(
                Text.EMPTY,
                Text.of(
                        "You win when a hero reaches the goal level: ",
                        Phrases.command("3"),
                        " is a short game, ",
                        Phrases.command("5"),
                        " a medium one and ",
                        Phrases.command("10"),
                        " the full quest.")));
        // A newcomer is offered the short game, unless the catalog has a goal of its own.
        int own = game.catalog().rules().goalLevel();
        return dialog.ask("Goal level", Integer.toString(own == FULL ? SHORT : own), answer -> {
            int level = goal(answer);
            playable(game, party.withGoalLevel(level));
            return level;
        });
    }

    private static int goal(String answer) {
        Integer level = switch (answer.toLowerCase(Locale.ROOT)) {
            case "short" -> Integer.valueOf(SHORT);
            case "medium" -> Integer.valueOf(MEDIUM);
            case "full" -> Integer.valueOf(FULL);
            default -> Ints.tryParse(answer);
        };
        if (level == null) {
            throw new IllegalArgumentException(Names.quote(answer) + " is not a level. Try 3, 5 or 10.");
        }
        return level;
    }

    private static QuestSetup playable(QuestGame game, QuestSetup setup) {
        game.starter(setup);
        return setup;
    }
}
