package org.questrpg.web.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.Catalogs;
import org.questrpg.core.grid.QuestGame;

/** At the normal pace, where a move takes far longer to show than to make. */
class AutoPageIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    /** Presses Auto and looks at the page each time it changes, so a busy machine can neither miss a moment nor be late. */
    private static final String WATCH = """
            () => new Promise((resolve, reject) => {
              setTimeout(() => reject(new Error('Not seen: ' + log())), 180_000);
              const stop = () => [...document.querySelectorAll('button')].find((b) => b.textContent.includes('Stop auto'));
              const log = () => document.querySelector('[role=log]').textContent;
              const blows = () => log().match(/ (hits|misses) /g)?.length ?? 0;
              const observer = new MutationObserver(() => {
                const seen = (%s)();
                if (!seen) return;
                observer.disconnect();
                resolve(seen);
              });
              observer.observe(document.body, { subtree: true, childList: true, characterData: true });
              [...document.querySelectorAll('button')].find((b) => b.textContent.includes('Auto')).click();
            })""";

    private Site site;
    private Tab tab;

    @BeforeEach
    void findAFight(@TempDir Path folder) throws IOException {
        site = new Site(new QuestGame(Catalogs.quest()), folder);
        tab = CHROMIUM.desktop(site.url());
        tab.button("Start the game").click();
        tab.repeatUntil(tab.region("Battle")::isVisible, tab::followHint);
    }

    @AfterEach
    void stop() throws IOException {
        site.close();
    }

    @Test
    void stopHaltsAtTheMoveOnScreen() {
        int before = tab.step();

        pressAutoAndWatch("() => blows() >= 2 && (stop()?.click(), true)");

        tab.awaitMove();
        assertThat(tab.step()).isEqualTo(before + 2);
        tab.page().reload();
        tab.awaitMove();
        assertThat(tab.step()).isEqualTo(before + 2);
    }

    @Test
    void stopIsUpUntilTheLastBlowHasBeenShown() {
        Object seen = pressAutoAndWatch("""
                () => {
                  const over = log().includes('Victory over');
                  return (over || (blows() > 0 && !stop())) && [over, Boolean(stop())];
                }""");

        assertThat(seen).as("the fight is over, and Stop is up").isEqualTo(List.of(true, true));
        tab.awaitMove();
        assertThat(tab.button("Stop auto")).isHidden();
    }

    private Object pressAutoAndWatch(String look) {
        return tab.page().evaluate(WATCH.formatted(look));
    }
}
