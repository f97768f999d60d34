package org.questrpg.cli.quest;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Game;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView;
import org.questrpg.terminal.Dialog;
import org.questrpg.terminal.Failure;
import org.questrpg.terminal.Lineup;
import org.questrpg.terminal.SetupOptions;
import picocli.CommandLine.Option;

/** The flags that set The Quest up. */
public final class QuestOptions extends SetupOptions<QuestSetup, QuestAction, QuestView> {
    @Option(
            names = "--heroes",
            paramLabel = "ID,ID",
            description = "One to three heroes, in the order in which they act. \"catalog list\" shows them all.")
    private @Nullable String heroes;

    @Option(names = "--goal-level", paramLabel = "N", description = "The level that wins, from 2 to 100. Usually 10.")
    private @Nullable Integer goalLevel;

    @Option(names = "--map-size", paramLabel = "N", description = "The map's side, from 4 to 32 tiles. Usually 8.")
    private @Nullable Integer mapSize;

    /** The level of {@code --goal-level}. */
    public Optional<Integer> goalLevel() {
        return Optional.ofNullable(goalLevel);
    }

    @Override
    public boolean namesCast() {
        return heroes != null;
    }

    @Override
    protected Lineup<QuestSetup> cast(Game<QuestSetup, QuestAction, QuestView> game) {
        QuestGame quest = (QuestGame) game;
        try {
            return Lineup.of(heroes == null ? quest.defaultParty() : PartyQuestions.party(quest, heroes));
        } catch (IllegalActionException e) {
            throw Failure.usage("--heroes: " + e.getMessage());
        }
    }

    @Override
    public QuestSetup adjust(QuestSetup setup) {
        return new QuestSetup(
                setup.heroes(),
                goalLevel().or(setup::goalLevel),
                Optional.ofNullable(mapSize).or(setup::mapSize));
    }

    @Override
    public Lineup<QuestSetup> ask(Game<QuestSetup, QuestAction, QuestView> game, Dialog dialog) {
        QuestGame quest = (QuestGame) game;
        QuestSetup party = PartyQuestions.askParty(quest, dialog);
        return Lineup.of(goalLevel == null ? party.withGoalLevel(PartyQuestions.askGoal(quest, party, dialog)) : party);
    }

    @Override
    protected String flagAt(String path) {
        return switch (path) {
            case "goalLevel" -> "--goal-level";
            case "mapSize" -> "--map-size";
            default -> "--heroes";
        };
    }
}
