package org.questrpg.content.store;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.questrpg.content.GameModule;
import org.questrpg.content.SaveException;
import org.questrpg.content.internal.json.Binder;
import org.questrpg.content.internal.json.Document;
import org.questrpg.content.json.Json;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.core.History;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.Range;
import org.questrpg.core.bot.Session;
import org.questrpg.core.text.Names;

/**
 * Turns one kind of game into a save's bytes and back. It is thread-safe. A {@code source} is the name by which messages
 * call the bytes, and may be empty.
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public final class SaveFormat<A extends Action, V> {
    /** The version of the format. A release opens every version up to its own. */
    static final int VERSION = 1;

    /** The release that writes the saves. A constant, since an application that repacks the jar loses its manifest. */
    static final String ENGINE = "1.1.0";

    private final GameModule<?, ?, A, V> kind;

    /** The format of one game's saves. */
    public SaveFormat(GameModule<?, ?, A, V> kind) {
        this.kind = kind;
    }

    /** The id of the game. */
    String gameId() {
        return kind.id();
    }

    /** Whether the bytes were meant as a game, of any kind and however damaged. */
    static boolean resembles(byte[] bytes) {
        if (Envelope.of(bytes) != Envelope.PLAIN) {
            return true;
        }
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        return text.contains("\"format\"") && text.contains("\"engine\"") && text.contains("\"seed\"");
    }

    /**
     * A session's save, which is JSON in UTF-8.
     *
     * @throws SaveException if the game is past the limits of a save
     */
    public byte[] encode(Session<A, V> session) throws SaveException {
        return encode(SavedGame.of(session));
    }

    /** A game's save, unless it is past the limits and so could never be opened. */
    byte[] encode(SavedGame<A, V> saved) throws SaveException {
        byte[] bytes = Json.pretty(members(saved)).getBytes(StandardCharsets.UTF_8);
        Limits.checkSize(bytes, "");
        return bytes;
    }

    Map<String, Object> members(SavedGame<A, V> saved) throws SaveException {
        Limits.checkActions(saved.history().actions().size(), "");
        return SaveFile.members(saved, kind.catalogJson(saved.game()));
    }

    /**
     * Resumes the game in a save or a journal. A journal whose last line was cut short opens at the line before.
     *
     * @throws SaveException if the bytes are damaged in any other way, encrypted, or not of this game
     */
    public Session<A, V> decode(byte[] bytes, String source) throws SaveException {
        return read(bytes, source).unedited();
    }

    /** Reads a save or a journal. Unlike {@link #decode}, it lets an edit pass if the game is still a possible one. */
    Reading<A, V> read(byte[] bytes, String source) throws SaveException {
        Limits.checkSize(bytes, source);
        Envelope envelope = Envelope.of(bytes);
        if (envelope.isEncrypted()) {
            throw new SaveException(source, "this save is encrypted. Decrypt it first, with: age -d");
        }
        if (envelope == Envelope.JOURNAL) {
            Session<A, V> session = JournalReader.read(bytes, source, this);
            return new Reading<>(SavedGame.of(session), session, source, false);
        }
        return readJson(bytes, source);
    }

    Reading<A, V> readJson(byte[] bytes, String source) throws SaveException {
        if (bytes.length == 0) {
            throw new SaveException(source, "this is empty, so it is not a save.");
        }
        try {
            Document document = parse(bytes, source);
            JsonObject root = checkHeading(document.root(), source);
            SaveFile file = document.bind(SaveFile.class);
            Limits.checkActions(file.actions().size(), source);
            Game<?, A, V> game = kind.readGame(file.catalog(), "catalog");
            Object setup = kind.readSetup(file.setup(), "setup");
            Class<? extends Record> stateType = SavedGame.stateType(game, setup, file.state());
            SavedGame<A, V> saved = new SavedGame<>(
                    game,
                    setup,
                    file.seedValue(),
                    new History(file.actions(), file.hashes()),
                    Position.read(file.bots(), file.helped(), file.draws(), file.state(), stateType));
            Session<A, V> session = saved.resume();
            return new Reading<>(saved, session, source, !file.checksum().equals(Checksum.of(root.asMap())));
        } catch (InvalidDataException e) {
            throw Problems.damaged(source, e);
        }
    }

    private static Document parse(byte[] bytes, String source) throws SaveException {
        try {
            return Document.parse(bytes);
        } catch (InvalidDataException e) {
            String verdict = resembles(bytes) ? "the save is cut short or damaged: " : "this is not a save: ";
            throw new SaveException(source, verdict + e.problems().get(0), e);
        }
    }

    /** Looks at the version and the game before the rest, whose form depends on both. */
    private JsonObject checkHeading(JsonElement json, String source) throws SaveException {
        if (!(json instanceof JsonObject root && root.has("format") && root.has("engine"))) {
            throw new SaveException(source, "this is JSON, but not a save: it has no \"format\" and \"engine\".");
        }
        JsonObject known = new JsonObject();
        for (String key : List.of("format", "engine", "game")) {
            Optional.ofNullable(root.get(key)).ifPresent(value -> known.add(key, value));
        }
        Heading heading = Binder.bind(known, Heading.class, "");
        if (heading.format() > VERSION) {
            throw new SaveException(
                    source,
                    "this save has format " + heading.format() + ", from engine " + Names.quote(heading.engine())
                            + ", and release " + ENGINE + " reads up to format " + VERSION + ". Use a newer release.");
        }
        if (!heading.game().equals(kind.id())) {
            throw SaveException.ofAnotherGame(source, heading.game(), kind.title());
        }
        return root;
    }

    /** The members that every version of the format will keep. */
    record Heading(@Range(min = 1) int format, String engine, String game) {}
}
