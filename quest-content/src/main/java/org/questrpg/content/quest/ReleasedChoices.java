package org.questrpg.content.quest;

import java.util.List;
import org.questrpg.content.scene.Field;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestView;

/** What protocol 1 of the server says can be chosen before The Quest. */
record ReleasedChoices(
        List<QuestView.HeroView> heroes,
        List<String> defaultParty,
        int maxHeroes,
        int goalLevel,
        int mapSize,
        int minMapSize,
        int maxMapSize,
        List<Length> lengths) {

    static ReleasedChoices of(QuestGame game) {
        List<Field> fields = QuestIntroduction.fields(game);
        Field.Party party = (Field.Party) fields.get(0);
        Field.Count goal = (Field.Count) fields.get(1);
        Field.Count map = (Field.Count) fields.get(2);
        List<Length> lengths = goal.presets().stream()
                .map(preset -> new Length(preset.name(), preset.value()))
                .toList();
        return new ReleasedChoices(
                game.heroes(), party.usual(), party.max(), goal.usual(), map.usual(), map.min(), map.max(), lengths);
    }

    record Length(String name, int goalLevel) {}
}
