package org.questrpg.core.grid;

import java.util.ArrayList;
import java.util.List;
import org.questrpg.core.Stage;
import org.questrpg.core.combat.Situations;
import org.questrpg.core.dice.Dice;

/** Lays a new game out, in the place and the fight that its setup asks for. */
final class Opening {
    private Opening() {}

    static QuestState of(QuestSetup setup, QuestContent content, int mapSize, Dice dice) {
        List<Hero> party = PartyMaker.party(setup, content);
        MapMaker.Layout layout = MapMaker.layOut(mapSize, content.rules, dice);
        World world = layout.world();
        int position = layout.start();
        boolean fights = !setup.fight().isEmpty();
        if (setup.row().isPresent()) {
            position = setup.row().get() * mapSize + setup.column().orElseThrow();
            // The setup is checked before there is a map, and must suit every seed.
            world = fights || !world.isOpen(position) ? world.withCommonTile(position) : world;
        } else if (fights) {
            position = world.nearestCommonTile(position);
        }
        QuestState state = new QuestState(content, PartyMaker.goalLevel(setup, content), world, position, party);
        if (fights) {
            startFight(state, setup, Stage.unheard(dice));
        }
        return state;
    }

    private static void startFight(QuestState state, QuestSetup setup, Stage stage) {
        List<Monster> monsters = new ArrayList<>();
        for (String id : setup.fight()) {
            monsters.add(new Monster(monsters.size(), state.content.bestiary.get(id)));
        }
        for (int place = 0; place < state.party.size(); place++) {
            Situations.statuses(
                    state.party.get(place), setup.heroes().get(place).statuses(), state.content.mechanics);
        }
        state.fight = Fight.against(List.copyOf(monsters), state, stage);
        new Moves(state).endFightIfOver(stage);
    }
}
