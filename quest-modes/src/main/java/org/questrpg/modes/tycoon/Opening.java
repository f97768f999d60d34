package org.questrpg.modes.tycoon;

import com.google.common.collect.Lists;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.questrpg.core.Stage;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.board.MonsterKind;
import org.questrpg.core.board.Seats;
import org.questrpg.core.board.TurnOrder;
import org.questrpg.core.combat.Relics;
import org.questrpg.core.combat.Situations;
import org.questrpg.core.dice.Dice;
import org.questrpg.core.dice.Purpose;

/** Checks a setup, and lays out its game (T1, T2). */
record Opening(TycoonSetup setup, Content content) {

    void check() {
        Checks checks = new Checks();
        Seats.check(Lists.transform(setup.players(), TycoonSetup.Entrant::name), checks);
        checks.ranges("", setup);
        checks.require(setup.round() <= content.rules.rounds(), "round", "the last round is " + content.rules.rounds());
        checks.finish();
        Set<String> owned = new HashSet<>();
        for (int seat = 0; seat < setup.players().size(); seat++) {
            TycoonSetup.Entrant entrant = setup.players().get(seat);
            String path = Checks.at("players", seat);
            content.goods.checkBag(entrant.items(), path + ".items", checks);
            Situations.checkStatuses(
                    path, entrant.statuses(), seat == 0 && !setup.fight().isEmpty(), content.mechanics, checks);
            entrant.lands().forEach((id, size) -> {
                String at = path + ".lands." + id;
                checks.require(
                        Lands.IDS.contains(id),
                        at,
                        "expected a street from a to h and a place from 1 to 3, such as c2");
                checks.require(owned.add(id), at, "an earlier player owns it");
                checks.require(size != LandSize.WILD, at, "expected camp, tower or castle");
            });
            checks.attempt(path + ".relics", () -> relics(entrant));
            long full = player(seat, 0).fullHp();
            entrant.hp().ifPresent(hp -> checks.within(path + ".hp", hp, 1, full));
        }
        if (!setup.fight().isEmpty()) {
            checkFight(setup.players().get(0), checks);
        }
        checks.finish();
    }

    private void checkFight(TycoonSetup.Entrant fighter, Checks checks) {
        int monsters = content.ring.at(fighter.position()).monsters();
        if (monsters == 0 || fighter.lands().containsKey(Land.id(fighter.position()))) {
            checks.fail("fight", "the first player's position must be a land that is wild or a rival's");
        } else if (setup.fight().size() != monsters || Set.copyOf(setup.fight()).size() > 1) {
            checks.fail(
                    "fight", "expected " + monsters + " of one monster, as on the land at the first player's position");
        } else {
            Situations.checkFight(setup.fight(), content.dwellers.lines(), monsters, checks);
        }
    }

    TycoonState open(Dice dice) {
        int seats = setup.players().size();
        TurnOrder order = TurnOrder.roll(seats, dice);
        List<Player> players = IntStream.range(0, seats)
                .mapToObj(seat -> player(seat, order.placeOf(seat)))
                .toList();
        TycoonState state = new TycoonState(content, order, players, Lands.draw(content, dice));
        for (Player player : players) {
            setup.players()
                    .get(player.seat())
                    .lands()
                    .forEach((id, size) -> state.put(state.lands
                            .at(Lands.TILES.get(Lands.IDS.indexOf(id)))
                            .heldBy(player, size)));
        }
        if (setup.round() == 0 && setup.fight().isEmpty()) {
            dealCamps(state, dice);
        }
        state.round = Math.max(1, setup.round());
        state.worths = List.of(state.worthsNow());
        if (state.round >= content.rules.bossRound()) {
            state.landBoss();
        }
        if (!setup.fight().isEmpty()) {
            startFight(state, Stage.unheard(dice));
        } else if (setup.round() == 0) {
            state.offerOpeningRelics(0, dice);
        }
        return state;
    }

    /** Each player is dealt Camps, drawn among the wild lands of one monster (T2). */
    private void dealCamps(TycoonState state, Dice dice) {
        int each = content.rules.startCamps().get(state.seats() - BoardSetup.MIN_PLAYERS);
        List<Integer> free = state.lands.all().stream()
                .filter(land -> land.isWild() && land.monsters() == 1)
                .map(Land::tile)
                .toList();
        List<Integer> dealt =
                dice.sample(Purpose.LAYOUT, free, Math.min(each, free.size() / state.seats()) * state.seats());
        for (int card = 0; card < dealt.size(); card++) {
            state.put(state.lands.at(dealt.get(card)).heldBy(state.players.get(card % state.seats()), LandSize.CAMP));
        }
    }

    private void startFight(TycoonState state, Stage stage) {
        state.current = state.players.get(0);
        List<MonsterKind> kinds = content.dwellers.lines();
        Land land = state.here();
        MonsterKind kind = kinds.get(
                Lists.transform(kinds, MonsterKind::id).indexOf(setup.fight().get(0)));
        state.put(new Land(land.tile(), kind, land.monsters(), land.price(), land.size(), land.owner()));
        Situations.statuses(state.current, setup.players().get(0).statuses(), content.mechanics);
        new Fighting(state, stage)
                .start(land.isWild() ? FightKind.WILD : FightKind.GUARDIANS, state.monstersOf(state.here()));
    }

    private Player player(int seat, int playersBefore) {
        TycoonSetup.Entrant entrant = setup.players().get(seat);
        long gold = content.rules.start().gold() + (long) playersBefore * content.rules.seatGold();
        Player player =
                new Player(Seats.who(seat, entrant.name()), entrant.gold().orElse(gold), content);
        while (player.level() < entrant.level()) {
            player.levelUp();
        }
        entrant.hp().ifPresent(player::setHp);
        entrant.items().forEach(id -> player.receive(content.goods.get(id)));
        player.setRelics(relics(entrant));
        player.position = entrant.position();
        return player;
    }

    private Relics relics(TycoonSetup.Entrant entrant) {
        return Relics.restore(new Relics.Stored(entrant.relics(), List.of()), content.catalog.relics());
    }
}
