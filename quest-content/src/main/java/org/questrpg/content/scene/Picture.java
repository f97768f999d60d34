package org.questrpg.content.scene;

import java.util.List;

/**
 * A drawing, for frontends that show them.
 *
 * @param ids the drawings that would do, the best first; the first that exists is shown
 * @param color a CSS colour for the parts that take one, or empty
 */
public record Picture(List<String> ids, String color) {
    /** No drawing. */
    public static final Picture NONE = of();

    private static final List<String> SEAT_COLORS = List.of("#e8504a", "#3f8cf0", "#35b06b", "#b268e8");
    private static final int HUES = 360;

    /** The first of these drawings that exists. */
    public static Picture of(String... ids) {
        return new Picture(List.of(ids), "");
    }

    /** The figure of the player in a seat, in that seat's colour. */
    public static Picture player(int seat) {
        int look = seat % SEAT_COLORS.size();
        return of("player-" + look).in(SEAT_COLORS.get(look));
    }

    /** The drawing {@code GROUP-ID}, or else {@code GROUP-FAMILY} in a colour that is made from the id. */
    public static Picture entry(String group, String id, String family) {
        return of(group + "-" + id, group + "-" + family).coloredBy(id);
    }

    /** A built-in item's own drawing. Any other gets {@code item-ID}, or else its family's, such as {@code potion}. */
    public static Picture item(String id, String family) {
        return ItemPictures.of(id).orElseGet(() -> of("item-" + id, family).coloredBy(id));
    }

    /** The same in a colour. */
    public Picture in(String cssColor) {
        return new Picture(ids, cssColor);
    }

    /** The same in a colour that is made from an id, so that what a mod adds looks its own. */
    Picture coloredBy(String id) {
        return in("hsl(" + id.chars().reduce(7, (hue, letter) -> (hue * 31 + letter) % HUES) + " 55% 56%)");
    }
}
