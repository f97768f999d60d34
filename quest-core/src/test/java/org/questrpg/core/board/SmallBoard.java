package org.questrpg.core.board;

import java.util.List;
import java.util.Optional;
import org.questrpg.core.board.BoardItem.Ability;
import org.questrpg.core.board.BoardItem.Boost;
import org.questrpg.core.board.BoardItem.Consumable;
import org.questrpg.core.board.BoardItem.Effect;
import org.questrpg.core.board.BoardItem.Weapon;
import org.questrpg.core.testing.Edits;

/** A catalog with the figures of the rule book's examples. */
public final class SmallBoard {
    public static final BoardCatalog CATALOG = new BoardCatalog(
            "Small Board",
            BoardRules.DEFAULTS,
            List.of(
                    new MonsterKind("goblin", "Goblin", 100, 100, 100, 100),
                    new MonsterKind("bat", "Bat", 55, 50, 40, 170),
                    new MonsterKind("golem", "Golem", 1000, 400, 1250, 40)),
            List.of(
                    new Weapon("sword", "Sword", 100, 2, 0, 0, Ability.NONE, 0),
                    new Weapon("hammer", "Hammer", 160, 5, 0, -2, Ability.STUN, 40),
                    new Weapon("spear", "Spear", 141, 1, 2, 0, Ability.PIERCE, 60),
                    new Weapon("war-axe", "War Axe", 160, 6, -2, 0, Ability.CLEAVE, 40),
                    new Weapon("dagger", "Dagger", 120, 0, -1, 3, Ability.CRITICAL, 20)),
            List.of(
                    item("potion", "Potion", 31, false, Effect.HEAL, 40),
                    item("hi-potion", "Hi-Potion", 70, false, Effect.HEAL, 75),
                    new Consumable(
                            "smoke-bomb", "Smoke Bomb", 80, false, Effect.ESCAPE, Optional.empty(), Optional.empty()),
                    item("fire-bomb", "Fire Bomb", 60, false, Effect.DAMAGE, 15),
                    item("elixir", "Elixir", 200, true, Effect.HEAL, 100),
                    boost("heart", "Heart", Boost.HP),
                    boost("brew", "Brew", Boost.STRENGTH),
                    boost("scale", "Scale", Boost.DEFENSE),
                    boost("feather", "Feather", Boost.AGILITY)),
            List.of(Prize.ofItem(3, "potion"), Prize.ofItem(1, "smoke-bomb")),
            List.of(
                    Prize.ofGold(2, 100),
                    Prize.ofItem(0, "potion"),
                    Prize.ofItem(1, "elixir"),
                    Prize.ofItem(1, "spear"),
                    Prize.ofItem(1, "brew")));

    private SmallBoard() {}

    public static BoardCatalog with(String path, Object value) {
        return Edits.with(CATALOG, path, value);
    }

    private static Consumable item(String id, String name, int price, boolean rare, Effect effect, int amount) {
        return new Consumable(id, name, price, rare, effect, Optional.empty(), Optional.of(amount));
    }

    private static Consumable boost(String id, String name, Boost stat) {
        return new Consumable(id, name, 240, true, Effect.BOOST, Optional.of(stat), Optional.of(3));
    }
}
