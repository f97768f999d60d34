package org.questrpg.web.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Streams;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.Catalogs;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.content.scene.Cue;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Line;
import org.questrpg.content.scene.Result;
import org.questrpg.content.scene.Scene;
import org.questrpg.core.board.BoardGame;
import org.questrpg.web.room.ServerLimits;

/** The page draws all that a scene can hold, of a game that it has never met. */
class AnyScenePageIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    @TempDir
    Path folder;

    private Site site;

    @AfterEach
    void stop() throws IOException {
        site.close();
    }

    private Tab visit(Scene scene, Cue... cues) throws IOException {
        StagedModule staged = new StagedModule(scene, Line.of("The dice fall.").cued(cues));
        site = new Site(
                List.of(staged, QuestModule.INSTANCE), new BoardGame(Catalogs.board()), folder, ServerLimits.STANDARD);
        return CHROMIUM.phone(site.url());
    }

    private Tab show(Scene scene, Cue... cues) throws IOException {
        return visit(scene, cues).startForTwo("Ann");
    }

    @Test
    void aBossFightWithSevenMovesFitsAPhoneEitherWayUp() throws IOException {
        Tab tab = show(Scenes.bossFight());
        assertThat(tab.find(".boss .intent")).hasText("Breath 90% for 30–44 → Bo");
        assertThat(tab.find(".boss .sprite").boundingBox().width)
                .isGreaterThan(tab.find(".far .sprite").first().boundingBox().width * 1.3);
        assertThat(tab.button("Attack: Goblin 3, 75% to hit for 59–83")).containsText("3");
        assertThat(tab.find(".choice.closed")).containsText("A boss bars the way.");
        tab.assertAllIsWithinReach();

        tab.button("Bash… stops Breath").tap();
        assertThat(tab.button("Bash: Dragon, 75% to hit for 59–83, stops Breath"))
                .containsText("stops Breath");
        tab.button("Mend… +40 HP").tap();
        assertThat(tab.button("Mend: Cy, +40 HP")).containsText("Cy");
        tab.assertAllIsWithinReach();
        tab.play(tab.find(".near .target").last());
    }

    @Test
    void aStatusIsAnIconAndATapSaysWhatItDoes() throws IOException {
        Tab tab = show(Scenes.bossFight());
        assertThat(tab.find(".near use[href='#staged-charm']").first()).isVisible();
        tab.find(".near .statuses").first().tap();
        assertThat(tab.named(AriaRole.DIALOG, "Ann")).containsText(Pattern.compile("Poison ×2, 3 turns\\s*Loses 4 HP"));
    }

    @Test
    void aCellShowsItsOwnerAndItsTollAndALitOneTakesItsAction() throws IOException {
        Tab tab = show(Scenes.streets());
        assertThat(tab.find(".cell.lit")).hasText(Pattern.compile("3\\s*a168"));
        assertThat(tab.find(".cell.lit .portrait use")).hasAttribute("href", "#player-1");
        assertThat(tab.find(".tile use[href='#tile-start']")).hasCount(1);
        tab.find(".cell:not(.lit)").tap();
        assertThat(tab.find(".caption")).hasText("Land, Ann's: Toll 40");
        tab.play(tab.button("Go to the Tower. Land, Bo's: Toll 168, or fight, 71%"));
    }

    @Test
    void aWideMapHasItsThemeAndNothingCoversTheParty() throws IOException {
        Tab tab = show(Scenes.marsh());
        assertThat(tab.find(".map")).hasCSS("background-color", "rgb(60, 90, 70)");
        tab.find(".party").tap();
        assertThat(tab.find(".tile").first()).not().isInViewport();
        tab.button("Whole map").tap();
        assertThat(tab.find(".tile").first()).isInViewport();
        tab.find(".party").tap();
    }

    @Test
    void everyCueIsActedOutWithNoGridAndNoPictures() throws IOException {
        Cue[] cues = Streams.<Cue>concat(
                        Stream.of(new Cue.Roll(List.of(2, 6, 3))),
                        Stream.of(Cue.Motion.values()).map(motion -> new Cue.Move(Scenes.BO, motion)),
                        Stream.of(Cue.Sound.values()).map(Cue.Play::new))
                .toArray(Cue[]::new);
        Tab tab = show(Scenes.bare(Scene.Kind.DECIDE).build(), cues);
        assertThat(tab.find(".sprite use")).hasCount(2);
        assertThat(tab.layoutFaults()).isEqualTo(List.of());
        tab.page().evaluate("""
                window.dice = 0;
                new MutationObserver(() => { dice = Math.max(dice, document.querySelectorAll('.die').length); })
                  .observe(document.body, { subtree: true, childList: true });""");
        tab.play(tab.button("Take a stone"));
        assertThat(tab.log()).containsText("The dice fall.");
        assertThat(tab.page().evaluate("dice")).isEqualTo(3);
    }

    @Test
    void aLongShelfComesAPageAtATimeAndALossIsNotGreen() throws IOException {
        Tab tab = show(Scenes.warehouse(90));
        assertThat(tab.page().getByText("Attack 62 → 52").first()).hasCSS("color", "rgb(168, 43, 38)");
        assertThat(tab.page().getByText("Armor 1 → 4").first()).hasCSS("color", "rgb(28, 110, 56)");
        tab.button("Show more: 50 left").click();
        tab.button("Show more: 10 left").click();
        assertThat(tab.find(".wares [data-action]")).hasCount(90);
        tab.play(tab.button("Buy Ware 90"));
    }

    @Test
    void aLostGameHasNoCrown() throws IOException {
        Result.Rank rank = new Result.Rank(1, Scenes.ANN, List.of(Figure.of("Score", 12)), "");
        Result lost = new Result("The run is over", "The Dragon was too strong.", false, List.of(rank), List.of());
        Tab tab = show(Scenes.bare(Scene.Kind.DECIDE).result(lost).build());
        assertThat(tab.region("Result")).containsText("The Dragon was too strong.");
        assertThat(tab.find(".ending :is(.crown, .confetti)")).hasCount(0);
    }

    @Test
    void theStartPageOpensOnTheGameLastPlayedUnlessTheHostAskedForOne() throws IOException {
        Tab tab = visit(Scenes.streets());
        tab.pick("The Quest");
        tab.button("Start the game").tap();
        assertThat(tab.region("The map")).isVisible();
        tab.page().navigate(site.url());
        assertThat(tab.find(".modes label:has(:checked)")).containsText("The Quest");

        site.restartWithItsGamePicked();
        tab.page().navigate(site.url());

        assertThat(tab.find(".modes label:has(:checked)")).containsText("Staged");
    }

    @Test
    void theStartPageAndTheLobbyOfferEveryMode() throws IOException {
        Tab tab = visit(Scenes.streets());
        assertThat(tab.find(".modes label")).hasCount(2);
        assertThat(tab.find(".modes label:has(:checked)")).hasText("Staged SuggestedNothing here is what it seems.");
        tab.pick("The Quest");
        assertThat(tab.named(AriaRole.GROUP, "Your party")).isVisible();
        tab.pick("Staged");
        tab.button("Add a player").tap();
        // This button may scroll to where the last one was, and a second tap there would be a double tap.
        tab.button("Make a room").click();
        assertThat(tab.region("Lobby")).containsText("Nothing here is what it seems.");
        assertThat(tab.layoutFaults()).isEqualTo(List.of());
        tab.pick("The Quest");
        assertThat(tab.named(AriaRole.GROUP, "Your party")).isVisible();
        tab.button("Start the game").tap();
        assertThat(tab.region("The map")).isVisible();
    }
}
