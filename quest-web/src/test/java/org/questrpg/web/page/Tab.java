package org.questrpg.web.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;

/** One open page, used as a player would use it. */
final class Tab {
    private static final int MOST_MOVES = 300;
    private static final String READY = "[data-ready=true]";

    private final Page page;
    private final List<String> errors = new ArrayList<>();

    Tab(Page page) {
        this.page = page;
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                errors.add(message.text());
            }
        });
    }

    Page page() {
        return page;
    }

    List<String> errors() {
        return errors;
    }

    /** Chromium itself logs a connection that fails or is refused, and no page can prevent that. */
    void excuseErrors(String regex) {
        errors.removeIf(Pattern.compile(regex).asPredicate());
    }

    /** The same for a server that was stopped, from which Chromium may also have wanted the page's icon. */
    void excuseOutage() {
        excuseErrors("^WebSocket connection to .* failed|^Failed to load resource: net::ERR_(CONNECTION|EMPTY)");
    }

    Locator find(String selector) {
        return page.locator(selector);
    }

    Locator button(String name) {
        return named(AriaRole.BUTTON, name);
    }

    /** Tests poll for regions, and a search by role would weigh every element of the drawings each time. */
    Locator region(String name) {
        return find("section[aria-label='" + name + "']");
    }

    Locator named(AriaRole role, String name) {
        return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    /** The page keeps empty alerts ready, since a screen reader speaks only those that were there before their text. */
    Locator alert() {
        return page.getByRole(AriaRole.ALERT).filter(new Locator.FilterOptions().setHasText(Pattern.compile("\\S")));
    }

    Locator log() {
        return page.getByRole(AriaRole.LOG);
    }

    /** Clicks the label of a radio button or a checkbox. */
    void pick(String text) {
        find("label").filter(new Locator.FilterOptions().setHasText(text)).click();
    }

    Tab startForTwo(String firstName) {
        page.getByLabel("Name of player 1").fill(firstName);
        page.getByLabel("Who plays seat 2").selectOption("This screen");
        page.getByLabel("Name of player 2").fill("Bo");
        button("Start the game").click();
        awaitMove();
        return this;
    }

    void fromMenu(String button) {
        button("Menu").click();
        button(button).click();
    }

    /** Picks one of the menu's ways out of the game, and says yes to its question. */
    void leaveBy(String button) {
        fromMenu(button);
        confirm();
    }

    void confirm() {
        button("Yes, go ahead").click();
    }

    void hurry() {
        button("Menu").click();
        pick("Fast");
        button("Close").click();
    }

    Path download(Path file) {
        page.waitForDownload(() -> fromMenu("Download the save")).saveAs(file);
        return file;
    }

    void upload(Path file) {
        page.getByLabel("Open a save").setInputFiles(file);
    }

    /** How many actions the game on screen has had. */
    int step() {
        return Integer.parseInt(find(".table").getAttribute("data-step"));
    }

    boolean isToMove() {
        return find(READY).isVisible();
    }

    void awaitMove() {
        assertThat(find(READY)).isVisible();
    }

    /** Waits for something for as long as the game keeps moving, which on a busy machine can be long. */
    void sitOut(Locator end) {
        while (end.isHidden()) {
            assertThat(end.or(find(".table:not([data-step='" + step() + "'])")).first())
                    .isVisible();
        }
    }

    /** Waits for this page's move, makes it, and waits until it has been shown. */
    void move(Runnable input) {
        awaitMove();
        String before = String.valueOf(step());
        input.run();
        assertThat(find(".table")).not().hasAttribute("data-step", before);
    }

    void play(Locator choice) {
        move(choice::click);
    }

    /** Presses a button, and then whatever has come to be in its place, the moment that the move has been shown. */
    void tapTwice(Locator choice) {
        move(() -> choice.evaluate("""
                (button) => new Promise((resolve) => {
                  const { x, y, width, height } = button.getBoundingClientRect();
                  new MutationObserver((_, observer) => {
                    observer.disconnect();
                    resolve(document.elementFromPoint(x + width / 2, y + height / 2).closest('[data-action]').click());
                  }).observe(document.querySelector('.table'), { attributeFilter: ['data-step'] });
                  button.click();
                })"""));
        awaitMove();
    }

    /** Makes a move that may ask first, and then says yes. */
    void insist(Runnable input) {
        move(() -> {
            Locator moved = find(".table:not([data-step='" + step() + "'])");
            input.run();
            assertThat(moved.or(find("dialog")).first()).isVisible();
            if (find("dialog").isVisible()) {
                confirm();
            }
        });
    }

    void followHint() {
        insist(() -> {
            find("[aria-keyshortcuts=H]").click();
            find(".hint button").click();
        });
    }

    /** Rolls, ends the turn, or leaves the fight to a bot. */
    void playPlainly() {
        awaitMove();
        play(region("Battle").isVisible() ? find("[aria-keyshortcuts=O]") : find(".controls .primary"));
    }

    void repeatUntil(BooleanSupplier goal, Runnable move) {
        for (int moves = 0; moves < MOST_MOVES; moves++) {
            awaitMove();
            if (goal.getAsBoolean()) {
                return;
            }
            move.run();
        }
        throw new AssertionError("Not there after " + MOST_MOVES + " moves");
    }

    /** On a phone held either way, every choice and fighter is in sight without scrolling, in letters that can be read. */
    void assertAllIsWithinReach() {
        for (int[] size : new int[][] {{667, 375}, {390, 720}}) {
            page.setViewportSize(size[0], size[1]);
            Object faults = page.evaluate("""
                    () => {
                      const shown = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
                      const hidden = shown('.controls button, .plate').filter((one) => {
                        const { x, width, bottom } = one.getBoundingClientRect();
                        return !one.contains(document.elementFromPoint(x + width / 2, bottom - 2));
                      });
                      const tiny = shown('.battle *, .controls :not(kbd)').filter((one) => parseFloat(getComputedStyle(one).fontSize) < 11);
                      return [...hidden, ...tiny].map((one) => one.textContent);
                    }""");
            Assertions.assertThat(faults).as("at %d×%d", size[0], size[1]).isEqualTo(List.of());
        }
    }

    /** What sticks out at the side of the screen, is a control without a name, or is a figure too small to see. */
    Object layoutFaults() {
        assertThat(find(".setup, .table")).isVisible();
        return page.evaluate("""
                () => [...document.querySelectorAll('button, a, select, input:not(.unseen), label, .paper')]
                  .filter((element) => {
                    const { left, right } = element.getBoundingClientRect();
                    return left < 0 || right > innerWidth || !(element.ariaLabel || element.innerText.trim());
                  })
                  .concat([...document.querySelectorAll('.sprite, .cast .art')].filter((art) => Math.min(art.clientWidth, art.clientHeight) < 60))
                  .map((element) => element.outerHTML)""");
    }
}
