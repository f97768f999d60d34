package com.example.arena;

import java.util.List;
import org.questrpg.core.Entry;
import org.questrpg.core.Range;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.economy.Item;

/** The catalog, which is what arena.json holds. The hero meets one rival at each level. */
public record Roster(String name, Kind hero, List<Kind> rivals, List<Gear> gear) {
    public record Kind(
            String id,
            String name,
            @Range(min = 1) int hp,
            @Range(min = 2) int strength) implements Entry {}

    public record Gear(
            String id,
            String name,
            @Range int price,
            @Range(min = 1) int stackLimit,
            @Range int strength) implements Item {}

    public Roster {
        Checks checks = new Checks();
        checks.entries("rivals", rivals);
        checks.require(!rivals.isEmpty(), "rivals", "there is nobody to fight. Add a rival.");
        checks.entries("gear", gear);
        checks.finish();
    }
}
