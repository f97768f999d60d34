package org.questrpg.web.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.Saves;
import org.questrpg.content.play.TextSession;
import org.questrpg.content.store.Replay;
import org.questrpg.core.bot.Session;
import org.questrpg.core.dice.Dice;
import org.questrpg.modes.expedition.ExpeditionModule;
import org.questrpg.modes.expedition.ExpeditionSetup;
import org.questrpg.web.room.ServerLimits;

class ExpeditionPageIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private static final ExpeditionModule MODULE = ExpeditionModule.INSTANCE;

    @TempDir
    Path folder;

    private Site site;

    @BeforeEach
    void serve() throws IOException {
        site = new Site(List.of(MODULE), MODULE.game(), folder.resolve("rooms"), ServerLimits.STANDARD);
    }

    @AfterEach
    void stop() throws IOException {
        site.close();
    }

    @Test
    void todaysRunIsLostOnAPhoneAndGivesALineToShare() {
        Tab tab = CHROMIUM.phone(site.url());
        tab.button("Today's run").tap();
        tab.awaitMove();
        tab.hurry();
        assertThat(tab.layoutFaults()).isEqualTo(List.of());
        while (tab.region("Result").isHidden()) {
            tab.move(() -> {
                tab.find(
                                ".cell.lit[aria-label^='Go to'], .controls .aim.primary, .controls .choice:not(.closed, .aimer)")
                        .first()
                        .dispatchEvent("click");
                if (tab.find("dialog").isVisible()) {
                    tab.confirm();
                }
            });
            tab.sitOut(tab.region("Result").or(tab.find("[data-ready=true]")));
        }
        assertThat(tab.find(".copy-field input").inputValue())
                .matches("Expedition [-0-9]{10}, tier 1, lost in region \\d, score \\d+");
        assertThat(tab.find(".best-runs li")).not().containsText("with hints");
        assertThat(tab.layoutFaults()).isEqualTo(List.of());
    }

    @Test
    void aRunSavedInABossFightInTheTerminalGoesOnInTheBrowserAndReplays() throws IOException {
        var match = MODULE.game().start(ExpeditionSetup.of(1, "bram", "ilse", "cedric"), Dice.seeded(2));
        var typed = new Session<>(match, Map.of());
        var terminal = new TextSession<>(MODULE, typed);
        while (match.view().monsters().stream()
                .noneMatch(monster -> monster.boss() && monster.hp() < monster.fullHp())) {
            terminal.answer(match.game().bot("greedy").choose(match.turn()).text());
        }
        Path save = folder.resolve("terminal.json");
        Saves.of(MODULE).write(typed, save);

        Tab tab = CHROMIUM.desktop(site.url());
        tab.upload(save);
        tab.button("Continue the game").click();
        tab.awaitMove();
        var boss = match.view().monsters().get(0);
        assertThat(tab.step()).isEqualTo(match.step());
        assertThat(tab.find(".boss")).containsText(boss.who().name());
        assertThat(tab.find(".boss")).containsText(String.valueOf(boss.hp()));
        tab.hurry();
        tab.repeatUntil(tab.region("Battle")::isHidden, tab::followHint);

        var resumed = Saves.of(MODULE).read(tab.download(folder.resolve("browser.json")));
        assertThat(resumed.match().view().region()).isEqualTo(2);
        assertThat(resumed.match().history().actions())
                .startsWith(match.history().actions().toArray(String[]::new));
        var replay = Replay.of(resumed);
        replay.seek(replay.length());
        assertThat(replay.difference()).isEmpty();
        assertThat(replay.match().hash()).isEqualTo(resumed.match().hash());
    }

    @Test
    void aSaveFromTheLastBossFightIsWonListedOnceAndLeadsToTheNextTier() throws IOException {
        var match = MODULE.game().start(ExpeditionSetup.of(1, "bram", "ilse", "cedric"), Dice.seeded(2));
        while (match.view().region() < 3
                || match.view().monsters().stream().noneMatch(monster -> monster.boss() && monster.hp() < 60)) {
            match.apply(match.game().bot("greedy").choose(match.turn()));
        }
        Tab tab = CHROMIUM.desktop(site.url());
        tab.upload(Files.writeString(
                folder.resolve("save.json"), Saves.of(MODULE).toJson(new Session<>(match, Map.of()))));
        tab.button("Continue the game").click();
        tab.awaitMove();
        tab.button("Auto").click();
        assertThat(tab.region("Result")).containsText("The expedition is won!");

        tab.page().reload();
        assertThat(tab.find(".best-runs li")).hasCount(1);
        assertThat(tab.find(".best-runs li")).containsText("tier 1, won with hints or auto");
        assertThat(tab.button("Go on to tier 2")).isEnabled();
        tab.page().keyboard().press("t");
        assertThat(tab.log()).containsText("Tier 2: lead Bram Hollowell");
    }
}
