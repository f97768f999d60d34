package org.questrpg.web.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.Catalogs;
import org.questrpg.core.board.BoardGame;

/** A board game between Ann, who makes the room, Bo, who follows its link, and a bot. */
class OnlinePageIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    /** Monsters that grow three times as fast as usual end the game that much sooner. */
    private static final String SHORT_GAME = """
            {"game": "board", "format": 1, "extends": "builtin", "rules": {"roundsPerMonsterLevel": 1}}""";

    @TempDir
    Path folder;

    private Site site;
    private String link;
    private Tab ann;
    private Tab bo;

    @BeforeEach
    void sitDown() throws IOException {
        site = new Site(new BoardGame(Catalogs.boardFormat().fromJson(SHORT_GAME)), folder);
        ann = CHROMIUM.desktop(site.url());
        ann.page().getByLabel("Name of player 1").fill("Ann");
        ann.button("Add a player").click();
        ann.button("Make a room").click();
        link = ann.page().getByLabel("The room's link").inputValue();

        bo = CHROMIUM.phone(link);
        bo.page().getByPlaceholder("Your name").fill("Bo");
        bo.button("Sit here").tap();
        ann.button("Start the game").click();
        ann.hurry();
    }

    @AfterEach
    void stop() throws IOException {
        site.close();
    }

    @Test
    void theGameIsPlayedToItsEndThroughAReloadAndARestart() throws IOException {
        playUntil(() -> bo.isToMove() && bo.step() > 10);
        int step = bo.step();
        bo.page().reload();
        bo.awaitMove();
        assertThat(bo.step()).isEqualTo(step);

        playUntil(() -> ann.isToMove() && ann.step() > 30);
        restartWhileClicking();

        playUntil(() -> ann.region("Result").isVisible());
        assertThat(ann.region("Result")).containsText("The last one standing");
        assertThat(bo.region("Result")).hasText(ann.region("Result").textContent());
        assertThat(bo.step()).isEqualTo(ann.step());
    }

    private void restartWhileClicking() throws IOException {
        int step = ann.step();
        site.stop();
        assertThat(ann.page().getByText("Offline")).isVisible();
        assertThat(bo.page().getByText("Offline")).isVisible();
        Locator choice = ann.find(".controls .primary").first();
        assertThat(choice).isDisabled();
        choice.click(new Locator.ClickOptions().setForce(true).setClickCount(3));

        site.startAgain();
        ann.awaitMove();
        assertThat(ann.step()).as("clicks made while offline are dropped").isEqualTo(step);
        for (Tab tab : List.of(ann, bo)) {
            assertThat(tab.page().getByText("Offline")).isHidden();
            tab.excuseOutage();
        }
    }

    @Test
    void aWatcherFollowsTheGameButHasNoChoicesAndNobodyGetsTheSave() {
        Tab watcher = CHROMIUM.desktop(link);
        playUntil(() -> ann.isToMove() && ann.step() > 0);

        assertThat(watcher.find(".table")).hasAttribute("data-step", String.valueOf(ann.step()));
        assertThat(watcher.region("Choices")).containsText("You are watching");
        assertThat(watcher.find("[data-action]")).hasCount(0);
        for (Tab tab : List.of(ann, watcher)) {
            tab.button("Menu").click();
            assertThat(tab.button("Download the save")).isDisabled();
        }
    }

    @Test
    void aSecondTabHoldsTheSameSeatAndFollowsTheFirst() {
        playUntil(ann::isToMove);
        Tab second = CHROMIUM.duplicate(ann);
        second.followHint();

        playUntil(() -> ann.isToMove() && second.isToMove());
        assertThat(second.log()).hasText(ann.log().textContent());
    }

    @Test
    void theHostHandsAnAbsentPlayersSeatToABotAndThePlayerTakesItBack() {
        playUntil(bo::isToMove);
        bo.page().navigate("about:blank");
        assertThat(ann.region("Choices")).containsText("Bo is away");
        ann.button("Hand to a bot: Bo").click();
        ann.awaitMove();
        assertThat(ann.log()).containsText("Bo rolls");

        bo.page().navigate(link);
        bo.button("Take back the seat: Bo").tap();
        assertThat(ann.find(".roster")).not().containsText("stands in");
        playUntil(bo::isToMove);
        assertThat(bo.button("Roll the die")).isEnabled();
    }

    private void playUntil(BooleanSupplier goal) {
        while (true) {
            // Input waits for its move, so a page that is to move stays so until it is played.
            ann.page().waitForCondition(() -> goal.getAsBoolean() || ann.isToMove() || bo.isToMove());
            Tab next = ann.isToMove() ? ann : bo;
            boolean ready = next.isToMove();
            if (goal.getAsBoolean()) {
                return;
            }
            if (ready) {
                next.playPlainly();
            }
        }
    }
}
