package org.questrpg.cli.quest.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.questrpg.content.quest.QuestModule;
import org.questrpg.terminal.screen.SceneViewer;
import org.questrpg.terminal.screen.tty.Ascii;
import org.questrpg.terminal.testing.FakeTerminal;

class QuestKeysTest {
    private static final String FIGHT = "Monsters, round";
    private static final String ARM_THE_PARTY = "ENTER ENTER ENTER TAB ENTER ENTER TAB ENTER ENTER ESCAPE";

    @TempDir
    private Path data;

    private FakeTerminal sit(String... flags) {
        return FakeTerminal.at(QuestModule.INSTANCE, data, 7, flags);
    }

    private static FakeTerminal walkIntoAFight(FakeTerminal player) {
        for (int steps = 0; steps < 40 && !player.screen().contains(FIGHT); steps++) {
            player.press(steps % 2 == 0 ? "DOWN" : "UP");
        }
        assertThat(player.screen()).contains(FIGHT);
        return player;
    }

    @Test
    void theFirstFightIsTwoKeysAndAWalkFromTheTitle() {
        try (FakeTerminal player = sit()) {
            SceneViewer.check("title", player.screen());
            SceneViewer.check("heroes", player.press("ENTER").screen());
            assertThat(walkIntoAFight(player.press("ENTER")).screen()).contains("Bram Hollowell's turn");
        }
    }

    @Test
    void cardsChooseThePartyAndTheGoal() {
        try (FakeTerminal player = sit()) {
            assertThat(player.press("ENTER 5 2 g ENTER").screen())
                    .contains("Lead Oren Nightjar and Tove Stormwake to level 5.");
        }
    }

    @Test
    void aRoundTakesOneKeyAHeroAndAutoOneKeyInAll() {
        try (FakeTerminal player = walkIntoAFight(sit().press("ENTER ENTER " + ARM_THE_PARTY))) {
            assertThat(player.press("ENTER ENTER ENTER").screen()).contains("Monsters, round 2");
            assertThat(player.press("f").screen()).contains("Fights won 1  Lost 0");
            assertThat(player.pressUntil("m f", "Market").screen()).contains("Weapons");
        }
    }

    @Test
    void anArrowThatIsHeldDownIntoAFightChoosesNothing() {
        String fresh;
        try (FakeTerminal player = walkIntoAFight(sit("--heroes", "bram,ilse,cedric"))) {
            fresh = player.screen();
        }
        try (FakeTerminal player = sit("--heroes", "bram,ilse,cedric")) {
            while (!player.screen().contains(FIGHT)) {
                player.press("DOWN");
                if (!player.screen().contains(FIGHT)) {
                    player.press("UP");
                }
            }
            assertThat(player.rush("DOWN DOWN DOWN w w w s s a d").screen()).isEqualTo(fresh);
        }
    }

    @Test
    void aKeyStopsAutoLevelAndDoesNothingElse() {
        try (FakeTerminal player = sit("--heroes", "bram")) {
            assertThat(player.press("g").rush("y i").screen()).contains("Stopped.", "Fights won 0  Lost 0");
        }
    }

    @Test
    void aKeyCutsAnAnimationShortAndIsObeyed() {
        try (FakeTerminal player = walkIntoAFight(sit("--heroes", "bram,ilse,cedric"))) {
            player.rush("ENTER ENTER ENTER m");
            assertThat(player.screen()).contains("In a fight");
            assertThat(player.frames()).hasSizeLessThan(6);
            assertThat(player.press("m").screen()).contains("round 2");
        }
    }

    @Test
    void enterAloneBuysAWeaponAndThenArmor() {
        try (FakeTerminal player = sit("--heroes", "bram")) {
            assertThat(player.press("ENTER ENTER").screen()).contains("Short Sword, no armor", "[Armor↑]");
            assertThat(player.press("ENTER").screen()).contains("Short Sword, Leather Jerkin");
        }
    }

    @Test
    void afterTheRulesEnterStartsAGame() {
        try (FakeTerminal player = sit()) {
            assertThat(player.press("4 ESCAPE ENTER").screen()).contains("Set out");
        }
    }

    @Test
    void pageUpOpensTheMessagesAndLeavesTheCursorAlone() {
        try (FakeTerminal player = sit("--heroes", "bram").press("ENTER")) {
            String market = player.screen();
            assertThat(player.press("PAGE_UP").screen()).contains("Messages");
            assertThat(player.press("ESCAPE").screen()).isEqualTo(market);
        }
    }

    @Test
    void theMarketSaysWhyItRefuses() {
        try (FakeTerminal player = sit("--heroes", "bram")) {
            assertThat(player.press("ENTER 3").screen()).contains("800 coins").containsPattern("► .*level 2");
        }
    }

    @Test
    void typedCommandsWorkAndAWrongOneIsExplained() {
        try (FakeTerminal player = sit("--heroes", "bram")) {
            assertThat(player.type(":BUY short-sword").press("ENTER").screen())
                    .contains("400 coins", "Short Sword, no armor");
            assertThat(player.type(":hlep").press("ENTER").screen()).contains("Did you mean \"help\"?");
            assertThat(player.press("l").screen()).contains("Messages", "buys Short Sword");
        }
    }

    @Test
    void helpOpensOverTheGameAndCloses() {
        try (FakeTerminal player = sit("--heroes", "bram")) {
            String map = player.screen();
            assertThat(player.press("?").screen())
                    .contains("Help", "Earlier messages", "until a hero gains")
                    .doesNotContain("lines 1-");
            assertThat(player.press("ESCAPE").screen()).isEqualTo(map);
        }
    }

    @Test
    void aWindowThatIsTooSmallSaysSoTakesNoKeysAndRecovers() {
        try (FakeTerminal player = sit("--heroes", "bram")) {
            String map = player.screen();
            assertThat(player.resize(79, 24).press("DOWN").screen()).contains("too small", "79x24");
            assertThat(player.resize(1, 1).resize(80, 24).screen()).isEqualTo(map);
        }
    }

    @Test
    void aGameThatWasInterruptedIsContinuedWithOneKey() {
        try (FakeTerminal player = sit("--heroes", "tove")) {
            assertThat(player.press("ENTER ENTER INTERRUPT").status()).contains(130);
        }
        try (FakeTerminal player = sit()) {
            assertThat(player.press("2").screen()).contains("Tove Stormwake", "Short Sword");
            assertThat(player.press("q q").status()).contains(0);
        }
    }

    @Test
    void aGameThatIsContinuedHasItsMessages() {
        String left;
        try (FakeTerminal player = walkIntoAFight(sit("--heroes", "bram,ilse").press("ENTER ENTER ESCAPE"))) {
            left = player.press("ENTER l").screen();
        }
        try (FakeTerminal player = sit()) {
            assertThat(player.press("2").screen()).contains("buys Short Sword", "A fight!");
            assertThat(box(player.press("l").screen())).isEqualTo(box(left)).contains("Lead Bram");
        }
    }

    private static String box(String screen) {
        return screen.substring(screen.indexOf("Lead Bram"), screen.lastIndexOf("Bram Hollowell hits"));
    }

    @Test
    void sellingGearInUseAndSettingOutUnarmedSayWhatWillHappenAndStartOnNo() {
        try (FakeTerminal player = sit("--heroes", "bram")) {
            assertThat(player.press("g").screen()).contains("no weapon", "► 1 No");
            assertThat(player.press("ENTER ENTER ENTER LEFT LEFT ENTER").screen())
                    .contains("Sell Short Sword?", "is using it");
            assertThat(player.press("ENTER").screen()).contains("400 coins, level 1 warrior. Short Sword");
            assertThat(player.type(":sell short-sword").press("ENTER y").screen())
                    .contains("600 coins", "Bare hands");
        }
    }

    @Test
    void aSecondTapDoesNotSellTheRowThatSlidUnderIt() {
        try (FakeTerminal player = sit("--heroes", "bram")) {
            player.type(":buy healing-draught")
                    .press("ENTER")
                    .type(":buy ember-dart")
                    .press("ENTER ENTER");
            player.pressUntil("RIGHT", "[Sell]").tap("ENTER ENTER", 150);
            assertThat(player.screen()).containsOnlyOnce(" sells ");
        }
    }

    @Test
    void theEndShowsASummaryAndTheSeed() {
        try (FakeTerminal player = sit("--goal-level", "2").press("ENTER ENTER " + ARM_THE_PARTY)) {
            assertThat(player.pressUntil("g f", "Game over").press("ENTER").screen())
                    .contains("The quest is won!", "--seed 7");
            SceneViewer.check("end", player.screen());
            assertThat(player.press("n").screen()).contains("New game");
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void noKeysBreakAScreenOrDrawWhatAsciiCannotStandInFor(long seed) {
        try (FakeTerminal player = sit("--heroes", "bram,ilse,cedric")) {
            assertThat(Ascii.of(player.mash(seed, 400).replaceAll("[?字]", "")))
                    .contains("+")
                    .doesNotContain("?");
        }
    }
}
