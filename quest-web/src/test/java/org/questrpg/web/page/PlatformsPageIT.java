package org.questrpg.web.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.Catalogs;
import org.questrpg.core.grid.QuestGame;

/** Other keyboards and systems, as Chromium can imitate them. */
class PlatformsPageIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private Site site;
    private Tab tab;

    @BeforeEach
    void startAGame(@TempDir Path folder) throws IOException {
        site = new Site(new QuestGame(Catalogs.quest()), folder);
        tab = CHROMIUM.desktop(site.url());
        tab.button("Start the game").click();
        tab.awaitMove();
    }

    @AfterEach
    void stop() throws IOException {
        site.close();
    }

    @Test
    void aCyrillicKeyboardWalks() {
        Map<String, String> keys = Map.of("up", "ц KeyW", "left", "ф KeyA", "down", "ы KeyS", "right", "в KeyD");
        String open =
                tab.find("[aria-label^=Move][aria-disabled=false]").first().getAttribute("aria-label");

        tab.move(() -> press(keys.get(open.replaceAll("Move |:.*", ""))));

        assertThat(tab.step()).isOne();
    }

    @Test
    void theTopRowOfAzertyAttacks() {
        tab.repeatUntil(tab.region("Battle")::isVisible, tab::followHint);

        tab.move(() -> press("& Digit1"));

        assertThat(tab.log()).containsText(Pattern.compile("Bram Hollowell (hits|misses)"));
    }

    @Test
    void aLatinLetterMeansItselfWhereverItIs() {
        // On Dvorak, these are where QWERTY has I and G.
        assertThat(press("c KeyI")).as("taken by the page").isFalse();
        press("i KeyG");

        assertThat(tab.named(AriaRole.DIALOG, "Bram Hollowell")).isVisible();
    }

    @Test
    void soundComesBackAfterACallOnAnIphone() {
        tab.page().evaluate("""
                () => {
                  Object.defineProperty(AudioContext.prototype, 'state', { get: () => 'interrupted' });
                  AudioContext.prototype.resume = async () => { window.resumed = true; };
                }""");

        tab.followHint();

        assertThat(tab.page().evaluate("window.resumed")).isEqualTo(true);
    }

    /** Playwright's own keyboard is always American. Gives whether the page took the key. */
    private boolean press(String characterAndPosition) {
        return (Boolean) tab.page().evaluate("""
                (pressed) => {
                  const [key, code] = pressed.split(' ');
                  const event = new KeyboardEvent('keydown', { key, code, bubbles: true, cancelable: true });
                  return !document.activeElement.dispatchEvent(event);
                }""", characterAndPosition);
    }
}
