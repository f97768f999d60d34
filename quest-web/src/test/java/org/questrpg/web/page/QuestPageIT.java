package org.questrpg.web.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.Catalogs;
import org.questrpg.core.grid.QuestGame;

class QuestPageIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private static final int MOST_TABS = 60;

    @TempDir
    Path folder;

    private Site site;

    @BeforeEach
    void serve() throws IOException {
        site = new Site(new QuestGame(Catalogs.quest()), folder.resolve("rooms"));
    }

    @AfterEach
    void stop() throws IOException {
        site.close();
    }

    @Test
    void aPartyShopsFightsAndWinsOnAPhone() {
        Tab tab = CHROMIUM.phone(site.url());
        tab.pick("Tove");
        tab.pick("Short");
        assertThat(tab.layoutFaults()).isEqualTo(List.of());
        start(tab).hurry();
        assertThat(tab.find(".roster")).containsText("Tove Stormwake");

        tab.button("Trade").tap();
        assertThat(tab.find("[data-action='buy ilse worldsplitter']")).isDisabled();
        tab.move(tab.find("[data-action='buy ilse short-sword']")::tap);
        assertThat(tab.log()).containsText("Ilse Emberlight buys Short Sword");
        assertThat(tab.layoutFaults()).isEqualTo(List.of());
        tab.button("Back to the map").tap();

        tab.repeatUntil(tab.region("Battle")::isVisible, tab::followHint);
        assertThat(tab.find(".far .fighter")).hasCount(3);
        assertThat(tab.find(".forecast")).containsText("% win");
        assertThat(tab.layoutFaults()).isEqualTo(List.of());
        tab.assertAllIsWithinReach();
        // Two taps in quick succession would be a double tap, which counts once.
        tab.repeatUntil(
                tab.region("Battle")::isHidden,
                () -> tab.play(tab.find(".target").first()));
        assertThat(tab.log()).containsText("Victory over");

        while (tab.region("Result").isHidden()) {
            tab.insist(tab.button("Auto level").or(tab.button("Auto")).last()::click);
            tab.sitOut(tab.region("Result").or(tab.find("[data-ready=true]")));
        }
        assertThat(tab.region("Result")).containsText("The quest is won!");
    }

    @Test
    void theKeyboardAloneShopsWalksAndFights() {
        Tab tab = CHROMIUM.desktop(site.url());
        Keyboard keys = tab.page().keyboard();
        tabToAndPress(tab, tab.button("Start the game"));
        tab.awaitMove();

        keys.press("m");
        tab.move(() -> tabToAndPress(tab, tab.find("[data-action='buy bram short-sword']")));
        keys.press("Escape");
        keys.press("i");
        assertThat(tab.named(AriaRole.DIALOG, "Bram Hollowell")).containsText("Short Sword in use");
        keys.press("Escape");

        tab.repeatUntil(
                tab.region("Battle")::isVisible,
                () -> tab.move(() -> {
                    keys.press("h");
                    assertThat(tab.find(".hint button")).isVisible();
                    keys.press("y");
                }));
        int step = tab.step();
        for (String held : List.of("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "w", "a", "s", "d")) {
            keys.press(held);
        }
        tab.move(() -> keys.press("2"));
        assertThat(tab.step()).as("walking keys choose nothing in a fight").isEqualTo(step + 1);
        assertThat(tab.log()).containsText(Pattern.compile("Bram Hollowell (hits|misses)"));
    }

    @Test
    void aSaleAsksFirstIfTheGearIsInUseAndKeepsTheFocusInTheList() {
        Tab tab = start(CHROMIUM.desktop(site.url()));
        tab.page().keyboard().press("m");
        assertThat(tab.find(".wares :focus")).containsText("Buy");
        tab.play(tab.find("[data-action='buy bram short-sword']"));
        tab.pick("Sell");

        tab.find("[data-action='sell bram short-sword']").click();
        assertThat(tab.find("dialog")).containsText("would be left with no weapon");
        tab.button("Cancel").click();
        assertThat(tab.step()).isOne();
        tab.awaitMove();
        tab.page().keyboard().press("Enter");
        tab.move(tab::confirm);

        assertThat(tab.log()).containsText("sells Short Sword");
        assertThat(tab.find(".wares")).isFocused();
    }

    @Test
    void aSecondTapDoesNotSellTheRowThatSlidUnderTheFinger() {
        Tab tab = start(CHROMIUM.desktop(site.url()));
        tab.button("Trade").click();
        tab.pick("Potions");
        tab.play(tab.find("[data-action='buy bram healing-draught']"));
        tab.play(tab.find("[data-action='buy bram mana-tonic']"));
        tab.pick("Sell");

        tab.tapTwice(tab.find(".wares [data-action]").first());

        assertThat(tab.step()).isEqualTo(3);
        assertThat(tab.find(".wares [data-action]")).hasCount(1);
    }

    @Test
    void cardsKeepNamesWholeInAWideFont() {
        Tab tab = start(CHROMIUM.desktop(site.url()));

        Object broken = tab.page().evaluate("""
                () => [...document.querySelectorAll('.card .title b')].filter((name) => {
                  name.style.fontFamily = 'DejaVu Serif, Georgia, serif';
                  const surname = new Range();
                  surname.setStart(name.firstChild, name.firstChild.data.indexOf(' ') + 1);
                  surname.setEnd(name.firstChild, name.firstChild.length);
                  return surname.getClientRects().length > 1 || name.scrollWidth > name.clientWidth;
                }).map((name) => name.textContent)""");

        assertThat(broken).isEqualTo(List.of());
    }

    @Test
    void aDownloadedSaveGoesOnInAnotherBrowser() {
        Tab first = start(CHROMIUM.desktop(site.url()));
        first.repeatUntil(first.region("Battle")::isVisible, first::followHint);
        Path save = first.download(folder.resolve("save.json"));

        Tab second = CHROMIUM.desktop(site.url());
        second.upload(save);
        second.button("Continue the game").click();
        second.awaitMove();
        assertThat(second.step()).isEqualTo(first.step());
        assertThat(second.region("Battle")).hasText(first.region("Battle").textContent());
    }

    @Test
    void aGameCanBeContinuedFromTheStartPage() {
        Tab tab = start(CHROMIUM.desktop(site.url()));
        tab.followHint();
        tab.page().navigate(site.url());
        assertThat(tab.find(".recent a")).containsText("Cedric Dawnward: level 1 of 3, fights won 0, 1 action");
        tab.find(".recent a").click();
        tab.awaitMove();
        assertThat(tab.step()).isOne();
    }

    @Test
    void aLinkToNoRoomSaysSo() {
        Tab tab = CHROMIUM.desktop(site.url() + "?room=aaaaaaaaaaaaaaaa");
        assertThat(tab.alert()).containsText("room");
        assertThat(tab.named(AriaRole.LINK, "Go to the start page")).isVisible();
    }

    private static Tab start(Tab tab) {
        tab.button("Start the game").click();
        tab.awaitMove();
        return tab;
    }

    private static void tabToAndPress(Tab tab, Locator control) {
        for (int presses = 0;
                presses < MOST_TABS && !(Boolean) control.evaluate("e => e.matches(':focus')");
                presses++) {
            tab.page().keyboard().press("Tab");
        }
        assertThat(control).isFocused();
        tab.page().keyboard().press("Enter");
    }
}
