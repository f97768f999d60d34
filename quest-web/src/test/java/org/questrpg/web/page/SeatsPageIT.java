package org.questrpg.web.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.Catalogs;
import org.questrpg.core.board.BoardGame;
import org.questrpg.web.room.ServerLimits;

/** Ann has made a room for three connections, with a bot and a seat for Bo, and things go wrong. */
class SeatsPageIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private static final Duration HOUR = Duration.ofHours(1);

    @TempDir
    Path folder;

    private Site site;
    private String link;
    private Tab ann;

    @BeforeEach
    void makeRoom() throws IOException {
        site = new Site(
                new BoardGame(Catalogs.board()), folder, new ServerLimits(9, 9, 3, 99, 99, 99, 99, HOUR, HOUR, HOUR));
        ann = CHROMIUM.desktop(site.url());
        ann.page().getByLabel("Name of player 1").fill("Ann");
        ann.button("Add a player").click();
        ann.button("Make a room").click();
        link = ann.page().getByLabel("The room's link").inputValue();
    }

    @AfterEach
    void stop() throws IOException {
        site.close();
    }

    private Tab seatBo() {
        Tab bo = CHROMIUM.phone(link);
        bo.page().getByPlaceholder("Your name").fill("Bo");
        bo.button("Sit here").tap();
        assertThat(bo.button("Stand up")).isVisible();
        return bo;
    }

    @Test
    void aSeatOutlivesARestartOnTheWrongFolder(@TempDir Path wrong) throws IOException {
        site.stop();
        site.startAgainOn(wrong);
        assertThat(ann.alert()).containsText("There is no such room");
        site.stop();
        site.startAgain();

        ann.button("Try again").click();

        assertThat(ann.page().getByLabel("Name of player 1")).hasValue("Ann");
        ann.excuseOutage();
    }

    @Test
    void twoTabsAreOnePlayerAndTwoClicksAreOneRequest() {
        Tab first = CHROMIUM.desktop(link);
        Tab second = CHROMIUM.duplicate(first);
        assertThat(second.button("Sit here")).isVisible();

        first.button("Sit here").evaluate("button => { button.click(); button.click(); }");

        assertThat(second.button("Stand up")).isVisible();
        ann.button("Start the game").click();
        assertThat(first.find(".table")).isVisible();
        assertThat(first.alert().count()).isZero();
    }

    @Test
    void aRenameThatIsRefusedOrMadeOfflineLeavesTheField() throws IOException {
        Locator name = ann.page().getByLabel("Name of player 1");
        name.fill("Greedy bot");
        name.press("Enter");
        assertThat(ann.alert()).containsText("Two players are called");
        assertThat(name).hasValue("Ann");

        site.stop();
        assertThat(ann.page().getByText("Offline")).isVisible();
        name.fill("Anna");
        name.press("Enter");
        ann.page().getByLabel("Who plays seat 2").selectOption("This screen");

        assertThat(name).hasValue("Ann");
        assertThat(ann.page().getByLabel("Who plays seat 2").locator(":checked"))
                .hasText("Greedy bot");
        site.startAgain();
        assertThat(ann.page().getByText("Offline")).isHidden();
        ann.excuseOutage();
    }

    @Test
    void aFullRoomSaysSoOnceAndLetsAWatcherInWhenItCan() {
        Tab bo = seatBo();
        assertThat(CHROMIUM.duplicate(bo).button("Stand up")).isVisible();

        Tab late = CHROMIUM.desktop(link);

        assertThat(late.find("#app")).hasText("This room is full. Try again later.");
        bo.page().navigate("about:blank");
        assertThat(late.region("Lobby")).isVisible();
    }

    @Test
    void aTapThatGetsNoAnswerShowsWithinThreeSeconds() {
        AtomicBoolean cut = new AtomicBoolean();
        ann.page().routeWebSocket("**/socket", page -> {
            var server = page.connectToServer();
            page.onMessage(frame -> {
                if (!cut.get()) {
                    server.send(frame.text());
                }
            });
        });
        // The page's time is the test's to give, so a busy machine changes nothing.
        ann.page().clock().install();
        ann.page().reload();
        assertThat(ann.region("Lobby")).isVisible();
        ann.page().clock().pauseAt(System.currentTimeMillis() + 5000);
        cut.set(true);

        ann.button("Add a player").dispatchEvent("click");
        ann.page().clock().runFor(3000);

        assertThat(ann.alert()).hasText("The server is not answering…");
        cut.set(false);
        ann.page().clock().resume();
        assertThat(ann.alert()).hasCount(0);
    }

    @Test
    void aLostSeatIsReopenedInPlayAndThenMovedToAnotherDevice() {
        Tab bo = seatBo();
        ann.button("Start the game").click();
        assertThat(bo.find(".table")).isVisible();
        bo.page().evaluate("localStorage.clear()");
        bo.page().reload();

        ann.fromMenu("Reopen the seat: Bo");
        bo.button("Play as Bo").tap();
        assertThat(ann.log()).containsText("Bo's seat is taken up from another browser.");

        bo.fromMenu("Move to another device");
        Tab laptop = CHROMIUM.desktop(bo.page().getByLabel("Your private link").inputValue());
        laptop.button("Move my seat here").click();

        assertThat(bo.region("Choices")).containsText("You are watching");
        assertThat(laptop.page()).hasURL(link);
        laptop.button("Menu").click();
        assertThat(laptop.button("Hand to a bot: Bo")).isVisible();
    }

    @Test
    void theHostTurnsTheClockOnInPlayAndARematchKeepsTheResult() {
        Tab bo = seatBo();
        ann.page().getByLabel("Remove player 2").click();
        ann.button("Start the game").click();
        ann.button("Menu").click();
        ann.pick("5:00");
        ann.button("Close").click();
        assertThat(bo.find("[role=timer]")).hasText(Pattern.compile("[34]:\\d\\d"));

        ann.page().waitForCondition(() -> ann.isToMove() || bo.isToMove());
        Tab loser = ann.isToMove() ? ann : bo;
        loser.leaveBy("Resign");
        ann.button("Rematch").click();

        assertThat(bo.region("Lobby")).containsText((loser == ann ? "Bo" : "Ann") + " won the last game.");
        assertThat(bo.page().waitForDownload(() -> bo.button("Its save").tap()).path())
                .content()
                .contains("resign");
        assertThat(bo.layoutFaults()).hasToString("[]");
    }
}
