package org.questrpg.web.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.Catalogs;
import org.questrpg.content.json.Json;
import org.questrpg.core.board.BoardCatalog;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.MonsterKind;

/** The board game, with everybody at one screen. */
class BoardPageIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    /** With these dice, the first roll leads to a short fight and the second to a shop. */
    private static final long FIGHT_THEN_SHOP = 71;

    @TempDir
    Path folder;

    private Site site;

    @BeforeEach
    void serve() throws IOException {
        site = new Site(new BoardGame(Catalogs.board()), folder.resolve("rooms")).withSeed(FIGHT_THEN_SHOP);
    }

    @AfterEach
    void stop() throws IOException {
        site.close();
    }

    @Test
    void aPlayerFightsAndShopsAndAReloadLosesNeither() {
        Tab tab = CHROMIUM.desktop(site.url());
        assertThat(tab.layoutFaults()).isEqualTo(List.of());
        tab.startForTwo("Ann").hurry();

        tab.repeatUntil(tab.region("Battle")::isVisible, tab::playPlainly);
        assertThat(tab.layoutFaults()).isEqualTo(List.of());
        assertThat(tab.find(".forecast")).containsText("% win");
        assertThat(tab.find("[data-action='attack 1']")).hasAccessibleName(Pattern.compile("% to hit for \\d"));
        assertReloadKeepsTheChoice(tab);
        tab.repeatUntil(
                tab.region("Battle")::isHidden,
                () -> tab.play(tab.find(".primary.aim").first()));
        assertThat(tab.log()).containsText("Victory over");

        tab.repeatUntil(tab.region("Shop")::isVisible, tab::playPlainly);
        assertReloadKeepsTheChoice(tab);
        tab.pick("Items");
        int before = tab.step();
        tab.move(() -> tab.find("[data-action='buy potion']").dblclick(new Locator.DblclickOptions().setDelay(150)));
        tab.pick("Sell");
        tab.play(tab.find("[data-action='sell potion']"));
        assertThat(tab.step()).as("a double click buys once").isEqualTo(before + 2);
        assertThat(tab.log()).containsText(Pattern.compile("buys Potion for [^.]+\\.\\w+ sells Potion"));
    }

    @Test
    void aVoteSurvivesAReloadEndsTheGameAndLeadsToARematch() {
        Tab tab = CHROMIUM.desktop(site.url()).startForTwo("Ann");
        tab.move(() -> tab.leaveBy("Propose to end the game"));
        assertReloadKeepsTheChoice(tab);
        tab.play(tab.button("End the game"));
        assertThat(tab.region("Result")).containsText("Ann and Bo share the win!");

        tab.button("Rematch").click();
        tab.button("Start the game").click();
        tab.awaitMove();
        assertThat(tab.step()).isZero();
    }

    @Test
    void aSecondTapDoesNotCastTheNextPlayersVote() {
        Tab tab = CHROMIUM.phone(site.url());
        tab.button("Add a player").tap();
        tab.page().getByLabel("Who plays seat 3").selectOption("This screen");
        tab.startForTwo("Ann").fromMenu("Propose to end the game");
        assertThat(tab.find("dialog")).containsText("The game ends if all agree");
        tab.move(tab::confirm);

        tab.tapTwice(tab.button("End the game"));

        assertThat(tab.step()).isEqualTo(2);
    }

    @Test
    void theLogOpensWithTheRollsForTheTurnOrder() {
        Tab tab = CHROMIUM.desktop(site.url()).startForTwo("Ann");

        assertThat(tab.log()).containsText(Pattern.compile("^Turn order: \\w+ \\(rolled \\d"));
    }

    @Test
    void theBotsTurnsCanBeSkipped() {
        Tab tab = CHROMIUM.desktop(site.url());
        tab.button("Start the game").click();
        // Presses Skip as soon as it is offered, and notes whether anything is acted out after that.
        tab.page().addInitScript("""
                window.tempos = [];
                new MutationObserver(() => {
                  const skip = [...document.querySelectorAll('button')].find((b) => b.textContent.includes('Skip'));
                  if (skip?.ariaDisabled === 'false') skip.click();
                  else if (skip) tempos.push(document.querySelector('.table').style.getPropertyValue('--tempo'));
                }).observe(document, { subtree: true, childList: true, attributes: true });""");
        tab.awaitMove();
        tab.page().reload();

        tab.repeatUntil(() -> (Boolean) tab.page().evaluate("tempos.includes('0')"), tab::playPlainly);

        assertThat(tab.log()).containsText("Greedy bot rolls");
        tab.playPlainly();
        assertThat(tab.alert()).hasCount(0);
    }

    @Test
    void resigningAsksFirst() {
        Tab tab = CHROMIUM.desktop(site.url()).startForTwo("Ann");
        tab.fromMenu("Resign");
        assertThat(tab.named(AriaRole.DIALOG, "Resign")).containsText("is then out for good");
        tab.move(tab::confirm);
        assertThat(tab.region("Result")).containsText("The last one standing");
        assertThat(tab.step()).isOne();
    }

    @Test
    void aNameWithMarkupIsShownAsItWasTyped() {
        Tab tab = CHROMIUM.desktop(site.url()).startForTwo("<b>Ann</b>");
        tab.move(() -> tab.leaveBy("Propose to end the game"));
        tab.play(tab.button("End the game"));

        assertThat(tab.find(".roster")).containsText("<b>Ann</b>");
        assertThat(tab.log()).containsText("<b>Ann</b>");
        assertThat(tab.region("Result")).containsText("<b>Ann</b>");
    }

    @Test
    void theGamePlaysOnWithoutASoundDevice() {
        Tab tab = CHROMIUM.desktop(site.url());
        tab.page().addInitScript("window.tries = 0; AudioContext = function () { tries++; throw new Error('none'); }");
        tab.startForTwo("Ann").play(tab.button("Roll the die"));

        assertThat(tab.log()).containsText("rolls");
        assertThat(tab.page().evaluate("tries > 0")).isEqualTo(true);
    }

    @Test
    void muteSilencesTheGameAndIsRemembered() {
        Tab tab = CHROMIUM.desktop(site.url());
        tab.page().addInitScript("window.notes = 0; AudioScheduledSourceNode.prototype.stop = () => notes++");
        tab.startForTwo("Ann").play(tab.button("Roll the die"));
        assertThat(tab.page().evaluate("notes > 0")).isEqualTo(true);

        tab.button("Mute").click();
        tab.page().reload();
        tab.followHint();
        assertThat(tab.button("Mute")).hasAttribute("aria-pressed", "true");
        assertThat(tab.page().evaluate("notes")).isEqualTo(0);
    }

    @Test
    void theDieTumblesAndTheTokenHops() {
        Tab tab = CHROMIUM.desktop(site.url()).startForTwo("Ann");
        tab.page().emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        tab.page().evaluate("""
                window.moved = new Set();
                for (const part of ['.die', '.token']) {
                  addEventListener('transitionrun', ({ target }) => target.closest(part) && moved.add(part));
                }""");

        tab.play(tab.button("Roll the die"));

        tab.page().waitForFunction("() => moved.size === 2");
        assertThat(tab.log()).containsText("rolls");
    }

    @Test
    void everyScreenFitsAPhoneAndNothingMovesWhenMotionIsReduced() {
        Tab tab = CHROMIUM.phone(site.url());
        tab.button("Add a player").tap();
        assertThat(tab.layoutFaults()).isEqualTo(List.of());
        tab.button("Remove player 3").tap();
        tab.startForTwo("W".repeat(40)).hurry();

        for (String screen : List.of("The ring", "Battle", "Shop")) {
            tab.repeatUntil(tab.page().locator("[aria-label='" + screen + "']")::isVisible, tab::playPlainly);
            assertThat(tab.layoutFaults()).as(screen).isEqualTo(List.of());
            assertThat(tab.page().evaluate("document.getAnimations().filter((a) => a.animationName !== 'fade').length"))
                    .isEqualTo(0);
        }
    }

    @Test
    void everyChoiceOfAFightIsInSightOnAPhone() {
        Tab tab = CHROMIUM.phone(site.url()).startForTwo("Ann");
        tab.repeatUntil(tab.find("[data-action=flee]")::isVisible, tab::playPlainly);

        tab.assertAllIsWithinReach();
    }

    @Test
    void aModsNewMonsterHasAPicture() throws IOException {
        String usual = Json.write(
                Catalogs.board().monsters().stream().map(MonsterKind::id).toList());
        BoardCatalog mod = Catalogs.boardFormat().fromJson("""
                {"game": "board", "format": 1, "extends": "builtin", "remove": %s, "monsters": [
                  {"id": "mimic", "name": "Mimic", "hp": 100, "strength": 90, "defense": 90, "agility": 90}]}
                """.formatted(usual));
        try (Site modded = new Site(new BoardGame(mod), folder.resolve("modded"))) {
            Tab tab = CHROMIUM.phone(modded.url()).startForTwo("Ann");
            tab.repeatUntil(tab.region("Battle")::isVisible, tab::playPlainly);

            assertThat(tab.find(".far")).containsText("Mimic");
            assertThat(tab.find(".far .sprite use").first()).hasAttribute("href", "#monster-unknown");
            assertThat(tab.find("#monster-unknown")).isAttached();
            tab.page().close();
        }
    }

    @Test
    void aFileThatIsNoSaveIsRefusedWithAReason() throws IOException {
        Tab tab = CHROMIUM.desktop(site.url());
        tab.upload(Files.writeString(folder.resolve("notes.txt"), "buy milk"));

        assertThat(tab.alert()).containsText("save");
        assertThat(tab.button("Start the game")).isEnabled();
        tab.excuseErrors("^Failed to load resource: .* status of 4");
    }

    private static void assertReloadKeepsTheChoice(Tab tab) {
        tab.awaitMove();
        String choices = tab.find(".controls > :is(h2, .aimed, .options)")
                .allTextContents()
                .toString();
        int step = tab.step();
        tab.page().reload();
        tab.awaitMove();
        assertThat(tab.step()).isEqualTo(step);
        assertThat(tab.find(".controls > :is(h2, .aimed, .options)").allTextContents())
                .hasToString(choices);
    }
}
