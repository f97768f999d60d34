package org.questrpg.content;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import org.questrpg.core.Entry;
import org.questrpg.core.board.BoardCatalog;
import org.questrpg.core.grid.QuestCatalog;

/** Writes catalog files briefly, with single quotes for JSON's double ones, and reads what is wrong with them. */
final class CatalogTexts {
    static final CatalogFormat<QuestCatalog> QUEST = Catalogs.questFormat();
    static final CatalogFormat<BoardCatalog> BOARD = Catalogs.boardFormat();

    static final String SMALL_QUEST = json("""
            {'game': 'quest', 'format': 1, 'name': 'Small',
             'heroes': [{'id': 'bram', 'name': 'Bram', 'class': 'warrior', 'mana': 1, 'strength': 2, 'dexterity': 3,
                         'agility': 4, 'money': 5, 'experience': 6}],
             'monsters': [{'id': 'tide-crab', 'name': 'Crab', 'kind': 'exoskeleton', 'level': 1, 'damage': 2,
                           'defense': 3, 'dodge': 4}],
             'weapons': [{'id': 'short-sword', 'name': 'Sword', 'price': 250, 'level': 1, 'damage': 5, 'hands': 1}],
             'armors': [{'id': 'ring-mail', 'name': 'Mail', 'price': 1, 'level': 1, 'reduction': 2}],
             'potions': [{'id': 'ox-blood', 'name': 'Blood', 'price': 1, 'level': 1, 'raises': ['hp'], 'amount': 2}],
             'spells': [{'id': 'spark', 'name': 'Spark', 'element': 'fire', 'price': 1, 'level': 1, 'minDamage': 2,
                         'maxDamage': 3, 'mana': 4}]}
            """);

    static final String SMALL_BOARD = json("""
            {'game': 'board', 'format': 1, 'name': 'Small',
             'monsters': [{'id': 'slime', 'name': 'Slime', 'hp': 1, 'strength': 2, 'defense': 3, 'agility': 4}],
             'weapons': [{'id': 'sword', 'name': 'Sword', 'price': 1, 'strength': 2, 'defense': 0, 'agility': -1,
                          'ability': 'stun', 'power': 5}],
             'items': [{'id': 'potion', 'name': 'Brew', 'price': 1, 'rare': false, 'effect': 'boost', 'stat': 'hp',
                        'amount': 2}],
             'drops': [{'weight': 1, 'item': 'potion'}],
             'chest': [{'weight': 1, 'gold': 5}]}
            """);

    private CatalogTexts() {}

    static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }

    /** A file that extends the catalog before it. */
    static String changes(String members) {
        return json("{'extends': 'builtin', " + members + "}");
    }

    /** The lines of the refusal, with single quotes for double ones. */
    static List<String> faults(CatalogFormat<?> format, String... texts) {
        CatalogException refusal = catchThrowableOfType(CatalogException.class, () -> format.fromJson(texts));
        return refusal == null
                ? List.of()
                : refusal.getMessage().replace('"', '\'').lines().toList();
    }

    static List<String> ids(List<? extends Entry> entries) {
        return entries.stream().map(Entry::id).toList();
    }
}
