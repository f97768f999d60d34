package org.questrpg.content.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.questrpg.content.store.SampleGames.board;
import static org.questrpg.content.store.SampleGames.play;
import static org.questrpg.content.store.SampleGames.quest;

import com.google.common.collect.Iterables;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.Catalogs;
import org.questrpg.content.SaveException;
import org.questrpg.content.Saves;
import org.questrpg.content.internal.json.Document;
import org.questrpg.content.json.Json;
import org.questrpg.core.economy.Stack;

/** What a player is told about each kind of bad file. */
class RefusalsTest {
    private JsonObject save;
    private Path folder;
    private Path file;

    @BeforeEach
    void saveAGame(@TempDir Path temporary) throws SaveException {
        save = Document.parse(Saves.quest().toJson(play(quest(1, "greedy"), 150)))
                .object();
        folder = temporary;
        file = temporary.resolve("game.json");
    }

    @Test
    void aMissingFileAndAFolder() {
        assertThatThrownBy(() -> Saves.quest().read(file)).hasMessage(file + ": there is no such file.");
        assertThatThrownBy(() -> Saves.quest().read(folder))
                .hasMessage(folder + ": this is a folder. Name a file in it.");
    }

    @Test
    void anEmptyFile() throws IOException {
        assertThat(refusalOf("")).isEqualTo("this is empty, so it is not a save.");
    }

    @Test
    void halfAFile() throws IOException {
        String whole = Json.pretty(save);
        assertThat(refusalOf(whole.substring(0, whole.length() / 2)))
                .startsWith("the save is cut short or damaged: line ");
    }

    @Test
    void aScriptOrACatalog() throws IOException {
        assertThat(refusalOf("move up\n")).startsWith("this is not a save: line 1");
        assertThat(refusalOf(Catalogs.questFormat().toJson(Catalogs.quest())))
                .startsWith("this is JSON, but not a save");
    }

    @Test
    void aSaveOfTheOtherGame() throws IOException {
        assertThat(refusalOf(Saves.board().toJson(board(1, "greedy", "greedy"))))
                .isEqualTo("this is a save of the game \"board\", not of The Quest. Open it with that game.");
    }

    @Test
    void aNewerFormatWhateverElseItHolds() throws IOException {
        assertThat(refusalOf("{\"format\": 2, \"game\": \"quest\", \"engine\": \"3.1.0\", \"weather\": []}"))
                .startsWith("this save has format 2, from engine \"3.1.0\"")
                .endsWith("reads up to format 1. Use a newer release.");
    }

    @Test
    void anEncryptedSave() throws IOException {
        assertThat(refusalOf("age-encryption.org/v1\n-> scrypt")).startsWith("this save is encrypted.");
    }

    @Test
    void moreMoneyThanWasSaved() throws IOException {
        hero().addProperty("money", hero().get("money").getAsLong() + 1);
        assertThat(refusalOf(save)).startsWith("the save has been edited or damaged");
    }

    @Test
    void otherDiceThanWereSaved() throws IOException {
        save.addProperty("seed", "2");
        assertThat(refusalOf(save)).startsWith("the save has been edited or damaged");
    }

    @Test
    void negativeMoney() throws IOException {
        hero().addProperty("money", -5);
        assertThat(refusalOf(save))
                .startsWith("the save is damaged: state.heroes[0].money: expected a whole number from 0 to")
                .contains("-5");
    }

    @Test
    void aPartyInsideAWall() throws IOException {
        List<JsonElement> map = state().getAsJsonArray("map").asList();
        int row = Iterables.indexOf(map, line -> line.getAsString().contains("#"));
        state().addProperty("row", row);
        state().addProperty("column", map.get(row).getAsString().indexOf('#'));
        assertThat(refusalOf(save))
                .isEqualTo("the save is damaged: state.row: the party is inside a wall or off the map");
    }

    @Test
    void anUnknownItem() throws IOException {
        hero().getAsJsonArray("bag").add(Document.treeOf(new Stack("laser", 1)));
        assertThat(refusalOf(save))
                .startsWith("the save is damaged: state.heroes[0].bag")
                .contains("\"laser\"");
    }

    @Test
    void anUnknownBot() throws IOException {
        save.add("bots", Document.treeOf(List.of(new SeatedBot(0, "oracle"))));
        assertThat(refusalOf(save)).startsWith("the save is damaged: bots: ").contains("\"oracle\"");
    }

    @Test
    void aMissingHash() throws IOException {
        save.add("hashes", new JsonArray());
        assertThat(refusalOf(save)).isEqualTo("the save is damaged: hashes: expected 1 for 150 actions, found 0");
    }

    @Test
    void tooManyActions() throws IOException {
        save.add("actions", Document.treeOf(Collections.nCopies(Limits.MAX_ACTIONS + 1, "w")));
        assertThat(refusalOf(save)).startsWith("too long for a save: it has " + (Limits.MAX_ACTIONS + 1) + " actions");
    }

    @Test
    void actionsThatTheRulesNoLongerAllowAreNoReasonToRefuse() throws SaveException {
        save.getAsJsonArray("actions").set(3, new JsonPrimitive("move sideways"));
        String json = new String(SampleGames.forge(save), UTF_8);

        assertThat(play(Saves.quest().fromJson(json), 50).match().hash())
                .isEqualTo(play(quest(1, "greedy"), 200).match().hash());
    }

    private JsonObject state() {
        return save.getAsJsonObject("state");
    }

    private JsonObject hero() {
        return state().getAsJsonArray("heroes").get(0).getAsJsonObject();
    }

    private String refusalOf(JsonObject edited) throws IOException {
        return refusalOf(Json.write(edited));
    }

    /** The reason that follows the file's name. The file must be left as it was. */
    private String refusalOf(String text) throws IOException {
        Files.writeString(file, text);
        Throwable refusal = catchThrowable(() -> Saves.quest().read(file));
        assertThat(refusal).isInstanceOf(SaveException.class).hasMessageStartingWith(file + ": ");
        assertThat(file).hasBinaryContent(text.getBytes(UTF_8));
        return refusal.getMessage().substring((file + ": ").length());
    }
}
