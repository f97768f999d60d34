package org.questrpg.core.board;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.questrpg.core.Entry;
import org.questrpg.core.Outcome;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.combat.Battle;
import org.questrpg.core.combat.Stat;
import org.questrpg.core.economy.Inventory;
import org.questrpg.core.economy.Stack;
import org.questrpg.core.text.Names;

/** Turns a game into plain records and back, refusing those from which the rules could not go on. */
final class BoardSnapshots {
    private final BoardState fresh;
    private final BoardContent content;
    private final Checks checks = new Checks();

    /** Prepares to restore a game that began as {@code fresh}. */
    BoardSnapshots(BoardState fresh) {
        this.fresh = fresh;
        this.content = fresh.content;
    }

    static BoardSnapshot take(BoardState state) {
        return new BoardSnapshot(
                state.ring.symbols(),
                state.players.stream().map(player -> take(player, state.order)).toList(),
                state.round,
                state.current.seat(),
                state.visiting,
                Optional.ofNullable(state.encounter).map(BoardSnapshots::take),
                Optional.ofNullable(state.vote),
                state.outcome.map(Outcome::ending));
    }

    private static BoardSnapshot.PlayerState take(Player player, TurnOrder order) {
        List<Stack> upgrades = player.bag().items().stream()
                .filter(item -> player.upgradesOf(item) > 0)
                .map(item -> new Stack(item.id(), player.upgradesOf(item)))
                .toList();
        return new BoardSnapshot.PlayerState(
                order.rollsOf(player.seat()),
                player.position,
                player.laps,
                player.level(),
                player.hp(),
                player.fullHp(),
                player.own(Stat.STRENGTH),
                player.own(Stat.DEFENSE),
                player.own(Stat.AGILITY),
                player.wallet().balance(),
                player.experience().points(),
                Stack.of(player.bag()),
                player.weapon().id(),
                upgrades,
                player.overruled);
    }

    private static BoardSnapshot.BattleState take(Encounter encounter) {

        return new BoardSnapshot.BattleState(
                encounter.battle().progress(),
                encounter.monsters().stream().map(Monster::store).toList(),
                Optional.ofNullable(encounter.rival()).map(Player::seat));
    }

    BoardState restore(BoardSnapshot stored) {
        checks.ranges("", stored);
        Ring.problem(stored.ring()).ifPresent(problem -> checks.fail("ring", problem));
        checks.require(
                stored.players().size() == fresh.seats(), "players", "expected as many players as the setup has");
        checks.within("round", stored.round(), 1, content.rules.maxRounds());
        checks.within("turn", stored.turn(), 0, fresh.seats() - 1);
        checks.finish();

        List<Player> players = IntStream.range(0, fresh.seats())
                .mapToObj(seat -> player(seat, stored.players().get(seat)))
                .toList();
        TurnOrder order = new TurnOrder(stored.players().stream()
                .map(BoardSnapshot.PlayerState::orderRolls)
                .toList());
        BoardState state = new BoardState(content, Ring.parse(stored.ring()), order, players);
        state.round = stored.round();
        state.current = players.get(stored.turn());
        state.visiting = stored.visiting();
        state.encounter =
                stored.battle().map(battle -> encounter(battle, state)).orElse(null);
        state.vote = stored.vote().map(vote -> vote(vote, state)).orElse(null);
        state.outcome = stored.ending().map(ending -> Ranking.outcome(players, ending));
        checkMoment(state);
        checks.finish();
        return state;
    }

    private void checkMoment(BoardState state) {
        if (state.outcome.isPresent()) {
            boolean idle = !state.visiting && state.encounter == null && state.vote == null;
            checks.require(
                    idle && state.playersIn() > 0, "ending", "a finished game has a winner, and nothing under way");
            return;
        }
        checks.require(state.playersIn() > 1, "players", "a game goes on only while two or more players are in");
        checks.require(state.current.isStanding(), "turn", "it is the turn of a player who is out");
        Tile tile = state.ring.at(state.current.position);
        checks.require(
                !state.visiting || (state.encounter == null && (tile == Tile.SHOP || tile == Tile.EMPTY)),
                "visiting",
                "a player stops only at a SHOP or on an EMPTY tile, and not in a battle");
    }

    private Player player(int seat, BoardSnapshot.PlayerState stored) {
        String path = Checks.at("players", seat);
        Inventory<BoardItem> bag = content.items.restoreBag(stored.bag(), path + ".bag", checks);
        checks.within(path + ".hp", stored.hp(), 0, stored.maxHp());
        stored.orderRolls().forEach(roll -> checks.within(path + ".orderRolls", roll, 1, Turns.DIE));
        checkWeapon(stored.weapon(), bag, path + ".weapon");
        for (Stack upgrades : stored.upgrades()) {
            checkWeapon(upgrades.item(), bag, path + ".upgrades");
            checks.within(path + ".upgrades", upgrades.count(), 1, BoardFormulas.MAX_UPGRADES);
        }
        checks.finish();
        Player player = new Player(fresh.players.get(seat).who(), stored, bag, content);
        stored.upgrades().forEach(upgrades -> player.setUpgrades(content.items.get(upgrades.item()), upgrades.count()));
        return player;
    }

    private void checkWeapon(String id, Inventory<BoardItem> bag, String path) {
        checks.require(
                content.items.find(id) instanceof BoardItem.Weapon weapon && bag.has(weapon),
                path,
                Names.quote(id) + " is not a weapon in the bag");
    }

    private Encounter encounter(BoardSnapshot.BattleState stored, BoardState state) {
        int expected = stored.rival().isPresent()
                ? 0
                : state.ring.at(state.current.position).monsters();
        int count = stored.monsters().size();
        boolean mayBeTheSetups = stored.rival().isEmpty()
                && fresh.encounter != null
                && fresh.encounter.monsters().size() == count;
        checks.require(count == expected || mayBeTheSetups, "battle.monsters", "expected " + expected + " here");
        stored.rival().ifPresent(seat -> checkOther(seat, state.current.seat(), state, "battle.rival"));
        checks.finish();
        Player rival = stored.rival().map(state.players::get).orElse(null);
        List<Monster> monsters = IntStream.range(0, count)
                .mapToObj(place -> monster(place, stored.monsters().get(place)))
                .toList();
        Battle battle = checks.attempt(
                "battle.progress",
                () -> Battle.resume(
                        content.battleRules,
                        List.of(state.current),
                        rival == null ? monsters : List.of(rival),
                        stored.progress()));
        return new Encounter(battle, state.current, monsters, rival);
    }

    private Monster monster(int place, Monster.Stored stored) {
        String path = Checks.at("battle.monsters", place);
        List<MonsterKind> kinds = content.catalog.monsters();
        int kind = Lists.transform(kinds, Entry::id).indexOf(stored.id());
        checks.require(kind >= 0, path + ".id", "there is no monster " + Names.quote(stored.id()));
        checks.within(path + ".hp", stored.hp(), 0, stored.maxHp());
        checks.finish();
        return new Monster(place, kinds.get(kind), stored, content.mechanics);
    }

    private Vote vote(Vote stored, BoardState state) {
        checkOther(stored.proposer(), stored.voter(), state, "vote.proposer");
        checkOther(stored.voter(), stored.proposer(), state, "vote.voter");
        return stored;
    }

    private void checkOther(int seat, int notThisSeat, BoardState state, String path) {
        checks.require(
                seat != notThisSeat
                        && seat < state.seats()
                        && state.players.get(seat).isStanding(),
                path,
                "expected the seat of another player who is still in");
    }
}
