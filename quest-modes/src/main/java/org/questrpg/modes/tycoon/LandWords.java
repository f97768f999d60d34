package org.questrpg.modes.tycoon;

import com.google.common.base.CaseFormat;
import java.util.Optional;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.text.Figures;
import org.questrpg.modes.tycoon.TycoonView.LandView;

/** What lands are called, and how they look. */
final class LandWords {
    private LandWords() {}

    /** "Tower". */
    static String size(LandSize size) {
        return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, size.name());
    }

    /** "Tower c2". */
    static String name(LandView land) {
        return size(land.size()) + " " + land.id();
    }

    /** "Goblin ×2". */
    static String monsters(LandView land) {
        return land.monsterName() + (land.monsters() > 1 ? " ×" + land.monsters() : "");
    }

    /** "Bo's Tower", or the monsters of a wild land. */
    static String title(LandView land, TycoonView view) {
        return land.owner()
                .map(seat -> view.players().get(seat).who().name() + "'s " + size(land.size()))
                .orElse(monsters(land));
    }

    /** All that there is to know of it. */
    static String about(LandView land, TycoonView view) {
        String monsters = monsters(land) + ", level " + land.level();
        if (land.owner().isEmpty()) {
            return "Wild land " + land.id() + ", price " + Figures.of(land.price()) + ". " + monsters + ".";
        }
        return title(land, view) + " " + land.id() + ", toll " + Figures.of(land.toll())
                + (isWholeStreet(land) ? " (whole street). " : ". ") + monsters + ".";
    }

    static boolean isWholeStreet(LandView land) {
        return land.heldInStreet() == Lands.BLOCK - 1;
    }

    /** Its building, in its owner's colour. */
    static Picture picture(LandView land) {
        return land.owner().map(seat -> picture(land.size(), seat)).orElse(Picture.NONE);
    }

    static Picture picture(LandSize size, int seat) {
        return Picture.of("land-" + size.word()).in(Picture.player(seat).color());
    }

    static Picture monster(String id) {
        return Picture.entry("monster", id, "unknown");
    }

    static Optional<LandView> at(int tile, TycoonView view) {
        return view.lands().stream().filter(land -> land.tile() == tile).findFirst();
    }
}
