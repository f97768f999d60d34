package org.questrpg.core.economy;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.questrpg.core.IllegalActionException;
import org.questrpg.core.Reason;
import org.questrpg.core.Refusal;
import org.questrpg.core.authoring.Checks;
import org.questrpg.core.authoring.Command;
import org.questrpg.core.text.Spelling;

/** A catalog's items by id, in the catalog's order. */
public final class ItemIndex<I extends Item> {
    private final Map<String, Slot<I>> items = new LinkedHashMap<>();

    // Java 17 remembers one interface for each class. A map of bare items would cast each to Item and its caller would
    // cast it to the game's own type, and with that pair of misses bots play The Quest about 8% slower.
    private record Slot<I extends Item>(I item) {}

    /** Indexes items whose ids are unique. */
    public ItemIndex(List<I> items) {
        items.forEach(item -> this.items.put(item.id(), new Slot<>(item)));
    }

    /** The item with this id, if there is one. */
    public @Nullable I find(String id) {
        Slot<I> slot = items.get(id);
        return slot == null ? null : slot.item();
    }

    /** The item with an id that has been checked. */
    public I get(String id) {
        return Objects.requireNonNull(items.get(id), id).item();
    }

    /** Says that there is no such item, and which may have been meant. */
    public String unknown(String id) {
        return Spelling.unknown("item", id, items.keySet());
    }

    /** Refuses an unknown id, and otherwise checks its item further. */
    public Optional<Refusal> check(String id, Function<I, Optional<Refusal>> further) {
        I item = find(id);
        return item == null ? Refusal.because(Reason.UNKNOWN_NAME, unknown(id)) : further.apply(item);
    }

    /** The items that typed words may mean: a row of the menu by its number, any item by its id, or with no words all. */
    public List<I> meant(List<String> words, List<I> menu) {
        if (words.isEmpty()) {
            return menu;
        }
        String word = Command.id(words);
        if (Command.isNumber(word)) {
            return List.of(menu.get(Command.row("row", word, Lists.transform(menu, Item::id))));
        }
        I item = find(word);
        if (item == null) {
            throw new IllegalActionException(Reason.UNKNOWN_NAME, unknown(word));
        }
        return List.of(item);
    }

    /** Looks up a list of ids, noting those that are unknown or more than a bag holds. */
    public void checkBag(List<String> ids, String path, Checks checks) {
        Map<String, Integer> counts = new HashMap<>();
        for (int i = 0; i < ids.size(); i++) {
            I item = find(ids.get(i));
            if (item == null) {
                checks.fail(Checks.at(path, i), unknown(ids.get(i)));
            } else if (counts.merge(item.id(), 1, Integer::sum) == item.stackLimit() + 1) {
                checks.fail(Checks.at(path, i), "a bag holds at most " + item.stackLimit() + " of " + item.id());
            }
        }
    }

    /** A bag with the given stored stacks; those that are impossible are noted and left out. */
    public Inventory<I> restoreBag(List<Stack> stacks, String path, Checks checks) {
        Inventory<I> bag = new Inventory<>();
        for (int i = 0; i < stacks.size(); i++) {
            Stack stack = stacks.get(i);
            I item = find(stack.item());
            if (item == null) {
                checks.fail(Checks.at(path, i) + ".item", unknown(stack.item()));
            } else if (bag.has(item) || stack.count() > item.stackLimit()) {
                checks.fail(Checks.at(path, i), "a bag holds one stack of at most " + item.stackLimit() + " of this");
            } else {
                Collections.nCopies(stack.count(), item).forEach(bag::add);
            }
        }
        return bag;
    }
}
