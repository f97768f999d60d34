package org.questrpg.content.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.core.Reason;

/** What is on sale, as lines. */
final class ShopText {
    private static final String ALL = "all";

    private ShopText() {}

    /** The scene's shop, for the customers whom the words name. Unless they begin with "all", what is far off is left out. */
    static List<Text> of(Scene scene, String typed) {
        Scene.Shop shop = scene.shop().orElseThrow();
        Words words = Words.of(typed);
        boolean all = words.first().equals(ALL);
        List<Sheet> everybody = shop.counters().stream()
                .map(counter -> scene.sheet(counter.customer()).orElseThrow())
                .toList();
        List<Sheet> customers = SheetText.named(all ? words.rest() : typed, everybody);
        List<Text> lines = new ArrayList<>(List.of(Glyphs.ASCII.rule(Text.of(shop.title()), TextSession.WIDTH)));
        // Each customer is offered the same wares, so one list serves, with the first one's gains.
        Scene.Counter counter = shop.counters().get(everybody.indexOf(customers.get(0)));
        Table table = new Table(
                ">#", "Item", ">Price", "Figures", "For " + customers.get(0).name());
        int hidden = 0;
        for (Scene.Shelf shelf : counter.shelves()) {
            List<Choice> near = all ? shelf.wares() : withinReach(shelf.wares());
            hidden += shelf.wares().size() - near.size();
            shelve(table, shelf.name(), near, ShopText::prospect);
        }
        lines.addAll(table.lines(TextSession.WIDTH));
        customers.forEach(customer -> lines.add(SheetText.title(customer)));
        Optional<Choice> example = counter.shelves().stream()
                .flatMap(shelf -> shelf.wares().stream())
                .filter(ware -> ware.isOpen() && ware.number() > 0)
                .min(Comparator.comparing(ware -> !ware.suggested()));
        lines.add(Plain.some(
                " ",
                example.map(ware -> Text.of("Give a number or a name, as in ", quoted(ware.action()), "."))
                        .orElse(Text.EMPTY),
                customers.size() > 1
                        ? Text.of(quoted("market " + customers.get(1).who().id()), " shows what another would gain.")
                        : "",
                hidden > 0
                        ? Text.of(quoted("market all"), " adds ", Figures.count(hidden, "item"), " for higher levels.")
                        : ""));
        return lines;
    }

    static List<Text> priceList(List<Scene.Shelf> shelves) {
        if (shelves.isEmpty()) {
            return List.of(Text.of("Nothing is on sale here."));
        }
        Table table = new Table(">#", "Item", ">Price", "Figures", "");
        shelves.forEach(shelf -> shelve(table, shelf.name(), shelf.wares(), ware -> Text.of(ware.tag())));
        return Blocks.above(
                table.lines(TextSession.WIDTH), List.of(Text.of("These are the prices. Nothing can be bought here.")));
    }

    /** Of the wares whose level is too high, only the first, which is something to look forward to. */
    private static List<Choice> withinReach(List<Choice> wares) {
        Predicate<Choice> tooHigh = ware -> ware.closed()
                .filter(refusal -> refusal.reason() == Reason.LEVEL_TOO_LOW)
                .isPresent();
        Optional<Choice> next = wares.stream().filter(tooHigh).findFirst();
        return wares.stream()
                .filter(tooHigh.negate().or(ware -> next.equals(Optional.of(ware))))
                .toList();
    }

    private static void shelve(Table table, String name, List<Choice> wares, Function<Choice, Text> remark) {
        if (!wares.isEmpty()) {
            table.row("", Text.styled(Style.TITLE, name));
        }
        for (Choice ware : wares) {
            table.row(
                    ware.number() == 0 ? "" : ware.number(),
                    Text.styled(Style.ITEM, ware.number() == 0 ? ware.label() : ware.name()),
                    ware.price().map(Figures::of).orElse(""),
                    ware.detail(),
                    remark.apply(ware));
        }
    }

    private static Text prospect(Choice ware) {
        Text gains =
                Text.join(", ", ware.figures().stream().map(Figure::briefText).toList());
        boolean isInReach = ware.closed()
                .map(refusal -> refusal.reason() == Reason.TOO_EXPENSIVE)
                .orElse(true);
        return Plain.some(", ", Text.styled(Style.MUTED, ware.tag()), isInReach ? gains : "");
    }

    private static Text quoted(String command) {
        return Text.of("\"", Plain.command(command), "\"");
    }
}
