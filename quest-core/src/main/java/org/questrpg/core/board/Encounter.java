package org.questrpg.core.board;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Copies;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;
import org.questrpg.core.progression.ProgressEvent;

/** A battle of the player who landed, against monsters or else in a duel, and what its winner gains. */
record Encounter(
        Battle battle,
        Player lander,
        List<Monster> monsters,
        @Nullable Player rival) {
    private static final int DUEL_EXPERIENCE_PER_LEVEL = 50;

    /** Monsters are drawn by weight, and are of the round's level (B12, B23). */
    static Encounter withMonsters(BoardState state, int count, Stage stage) {
        Monster[] drawn = new Monster[count];
        for (int place = 0; place < count; place++) {
            drawn[place] = monster(state, place, state.content.monsters.draw(Purpose.MONSTER, stage.dice()));
        }
        return start(state, drawn, stage);
    }

    static Encounter against(BoardState state, List<MonsterKind> kinds, Stage stage) {
        Monster[] named = new Monster[kinds.size()];
        Arrays.setAll(named, place -> monster(state, place, Breed.of(kinds.get(place), state.content.mechanics)));
        return start(state, named, stage);
    }

    private static Monster monster(BoardState state, int place, Breed breed) {
        return breed.spawn(place, state.monsterLevel(), state.content.rules.monsterCurve());
    }

    private static Encounter start(BoardState state, Monster[] foes, Stage stage) {
        List<Monster> monsters = List.of(foes);
        Battle battle = Battle.start(state.content.battleRules, List.of(state.current), monsters, stage);
        return new Encounter(battle, state.current, monsters, null);
    }

    /** The player who landed acts first (B13). */
    static Encounter duel(Player lander, Player rival, BattleRules rules, Stage stage) {
        Battle battle = Battle.start(rules, List.of(lander), List.of(rival), stage);
        return new Encounter(battle, lander, List.of(), rival);
    }

    Encounter copy(List<Player> playerCopies) {
        Player landerCopy = playerCopies.get(lander.seat());
        Player rivalCopy = rival == null ? null : playerCopies.get(rival.seat());
        List<Monster> monsterCopies = Copies.of(monsters, Monster::new);
        Battle copy = battle.copy(List.of(landerCopy), rivalCopy == null ? monsterCopies : List.of(rivalCopy));
        return new Encounter(copy, landerCopy, monsterCopies, rivalCopy);
    }

    boolean isDuel() {
        return rival != null;
    }

    boolean involves(Player player) {
        return player.equals(lander) || player.equals(rival);
    }

    /** Rewards the winner of a battle that is over, and says which player it put out, if any. */
    @Nullable
    Player settle(Battle.Result result, BoardContent content, Stage stage) {
        if (result == Battle.Result.ESCAPED || result == Battle.Result.DRAWN) {
            return null;
        }
        boolean landerWon = result == Battle.Result.ATTACKERS_WON;
        if (rival != null) {
            plunder(landerWon ? lander : rival, landerWon ? rival : lander, stage);
        } else if (landerWon) {
            loot(content, stage);
        }
        return landerWon ? rival : lander;
    }

    /** Each monster beaten gives gold and experience by its level, and may drop a prize (B20). */
    private void loot(BoardContent content, Stage stage) {
        BoardRules rules = content.rules;
        long level = monsters.get(0).level();
        long gold = monsters.size() * (rules.goldBase() + rules.goldPerLevel() * level);
        reward(lander, gold, monsters.size() * (rules.expBase() + rules.expPerLevel() * level), stage);
        for (int i = 0; i < monsters.size(); i++) {
            if (stage.dice().chance(Purpose.DROP, rules.dropChance() * Dice.PERCENT)) {
                content.drops.award(lander, stage);
            }
        }
    }

    /** A duel's winner takes half the loser's gold, and experience by the loser's level (B21). */
    private static void plunder(Player winner, Player loser, Stage stage) {
        long gold = loser.wallet().forfeitHalf();
        stage.announce(
                () -> new BoardEvent.GoldLost(loser.who(), gold, loser.wallet().balance()));
        reward(winner, gold, (long) DUEL_EXPERIENCE_PER_LEVEL * loser.level(), stage);
    }

    private static void reward(Player winner, long gold, long experience, Stage stage) {
        winner.wallet().earn(gold);
        stage.announce(() -> new ProgressEvent.Rewarded(winner.who(), gold, experience));
        winner.experience().gain(winner, experience, stage);
    }
}
