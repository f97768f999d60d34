package com.example.chat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.stream.Collectors;
import org.questrpg.content.SaveException;
import org.questrpg.content.Saves;
import org.questrpg.content.play.TextSession;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.content.text.Text;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestSetup;
import org.questrpg.core.grid.QuestView;

/** Plays The Quest with many users at once. Between two messages, a game is only a string, as in a database. */
public final class ChatBot {
    private static final QuestModule QUEST = QuestModule.INSTANCE;

    private final Map<String, String> games;

    public ChatBot(Map<String, String> games) {
        this.games = games;
    }

    /** Answers one message in English. A user with no game gets a new one. */
    public String answer(String user, String message) throws SaveException {
        String saved = games.get(user);
        Session<QuestAction, QuestView> session = saved != null
                ? Saves.of(QUEST).fromJson(saved)
                : new Session<>(
                        QUEST.game().start(QuestSetup.of("bram").withGoalLevel(3), Dice.seeded(user.hashCode())),
                        Map.of());
        TextSession<QuestAction, QuestView> text = new TextSession<>(QUEST, session);
        List<Text> lines = saved != null ? text.answer(message) : text.begin();
        if (session.match().outcome().isPresent()) {
            games.remove(user);
        } else {
            games.put(user, Saves.of(QUEST).toJson(session));
        }
        return lines.stream().map(Text::plain).collect(Collectors.joining("\n"));
    }

    /** Reads lines such as {@code ann buy short-sword}: a user's name, then the message. */
    public static void main(String[] args) throws SaveException {
        ChatBot bot = new ChatBot(new HashMap<>());
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            System.out.println(bot.answer(in.next(), in.nextLine()));
        }
    }
}
