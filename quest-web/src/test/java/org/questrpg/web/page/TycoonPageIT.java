package org.questrpg.web.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.board.BoardModule;
import org.questrpg.modes.tycoon.TycoonModule;
import org.questrpg.web.room.ServerLimits;

/** A whole game of Tycoon between Ann, who makes the room, Bo, who follows its link on a phone, and a bot. */
class TycoonPageIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    @TempDir
    Path folder;

    private Tab ann;
    private Tab bo;

    @Test
    void itIsPlayedToItsEndThroughARestartAndThenPlayedAgain() throws IOException {
        BoardModule classic = BoardModule.INSTANCE;
        try (Site site =
                new Site(List.of(classic, TycoonModule.INSTANCE), classic.game(), folder, ServerLimits.STANDARD)) {
            sitDown(site.url());
            playUntil(() -> bo.isToMove() && bo.find(".cell.lit").count() > 0);
            assertThat(bo.layoutFaults()).isEqualTo(List.of());
            assertThat(bo.find(".roster .stats").first()).isVisible();
            bo.move(() -> bo.find(".cell.lit").first().tap());

            playUntil(() -> ann.isToMove() && ann.step() > 60);
            int step = ann.step();
            site.stop();
            assertThat(ann.page().getByText("Offline")).isVisible();
            site.startAgain();
            ann.awaitMove();
            assertThat(ann.step()).isEqualTo(step);

            playUntil(() -> ann.region("Result").isVisible());
            assertThat(ann.region("Result")).containsText("The richest after 20 rounds.");
            assertThat(bo.region("Result")).hasText(ann.region("Result").textContent());
            assertThat(bo.find(".chart polyline")).hasCount(3);
            assertThat(bo.layoutFaults()).isEqualTo(List.of());

            ann.button("Rematch").click();
            ann.button("Start the game").click();
            assertThat(bo.region("Choices")).containsText("picks a relic");
            List.of(ann, bo).forEach(Tab::excuseOutage);
        }
    }

    /** The start page suggests Tycoon, so nobody has to pick it. */
    private void sitDown(String url) {
        ann = CHROMIUM.desktop(url);
        ann.page().getByLabel("Name of player 1").fill("Ann");
        ann.button("Add a player").click();
        ann.button("Make a room").click();
        bo = CHROMIUM.phone(ann.page().getByLabel("The room's link").inputValue());
        bo.page().getByPlaceholder("Your name").fill("Bo");
        bo.button("Sit here").tap();
        ann.button("Start the game").click();
        ann.hurry();
    }

    /** Each takes the first choice, leaves shops at once, and leaves fights to a bot. */
    private void playUntil(BooleanSupplier goal) {
        while (true) {
            ann.page().waitForCondition(() -> goal.getAsBoolean() || ann.isToMove() || bo.isToMove());
            Tab next = ann.isToMove() ? ann : bo;
            boolean ready = next.isToMove();
            if (goal.getAsBoolean()) {
                return;
            }
            if (ready) {
                String first = next.region("Battle").isVisible()
                        ? "[aria-keyshortcuts=O]"
                        : ".controls .choice:not([aria-disabled=true])";
                next.move(() -> next.find(first).first().dispatchEvent("click"));
            }
        }
    }
}
