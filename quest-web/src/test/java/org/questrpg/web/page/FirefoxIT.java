package org.questrpg.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.questrpg.content.Catalogs;
import org.questrpg.core.grid.QuestGame;

class FirefoxIT {
    @Test
    void aPartyFindsAFightAndPlaysItOut(@TempDir Path folder) throws Exception {
        QuestGame game = new QuestGame(Catalogs.questFormat().fromJson("""
                {"extends": "builtin", "rules": {"encounterPercent": 100}}"""));
        try (Site site = new Site(game, folder.resolve("rooms"));
                Firefox firefox = new Firefox(folder.resolve("profile"))) {
            firefox.open(site.url());
            firefox.click("Start the game");
            firefox.click("Move \\w+: 100% fight");
            firefox.click("Attack: .*");
            firefox.awaitText("Bram Hollowell (hits|misses)");
            firefox.click("Auto");
            firefox.awaitText("Victory over ");

            assertThat(firefox.errors()).isEmpty();
        }
    }
}
