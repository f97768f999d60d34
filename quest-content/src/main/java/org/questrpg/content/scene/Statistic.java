package org.questrpg.content.scene;

import java.util.List;
import java.util.Locale;
import org.questrpg.content.text.Figures;

/** The figures that many games have, each with its short name and its icon. */
public enum Statistic {
    HP("HP", "HP", "heart"),
    MANA("Mana", "MP", "drop"),
    STRENGTH("Strength", "Str", "weapon-sword"),
    DEXTERITY("Dexterity", "Dex", "eye"),
    AGILITY("Agility", "Agi", "feather"),
    DEFENSE("Defense", "Def", "shield"),
    ATTACK("Attack", "Atk", "weapon-sword"),
    DAMAGE("Damage", "Dmg", "weapon-sword"),
    ARMOR("Armor", "Arm", "shield"),
    DODGE("Dodge", "Dodge", "feather");

    private final String label;
    private final String brief;
    private final String icon;

    Statistic(String label, String brief, String icon) {
        this.label = label;
        this.brief = brief;
        this.icon = icon;
    }

    /** Its name inside a sentence: "strength", but "HP". */
    public String word() {
        return this == HP ? label : label.toLowerCase(Locale.ROOT);
    }

    /** Its value. */
    public Figure of(long value) {
        return of(Figures.of(value));
    }

    /** A value that is already in words, such as a chance. */
    public Figure of(String value) {
        return Figure.of(label, value).shown(brief, icon);
    }

    /** A change in it, as a gain or a loss; or none if the values are equal. */
    public List<Figure> change(long before, long after) {
        return before == after
                ? List.of()
                : List.of(Figure.change(label, before, after).shown(brief, icon));
    }
}
