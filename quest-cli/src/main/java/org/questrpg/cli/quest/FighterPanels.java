package org.questrpg.cli.quest;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Glyphs;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Table;
import org.questrpg.content.text.Text;
import org.questrpg.core.Who;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestItem;
import org.questrpg.core.grid.QuestView;
import org.questrpg.core.grid.QuestView.BagRow;
import org.questrpg.core.grid.QuestView.HeroView;
import org.questrpg.core.grid.QuestView.MonsterView;
import org.questrpg.terminal.wording.BattlePanels;
import org.questrpg.terminal.wording.Narrator;
import org.questrpg.terminal.wording.Panels;
import org.questrpg.terminal.wording.Phrases;

/** Draws heroes and monsters, and what heroes carry. */
final class FighterPanels {
    private FighterPanels() {}

    /** The party in brief. Where the names would be cut, it gives the ids. */
    static List<Text> party(QuestView view, int columns) {
        Table named = party(view, Who::name);
        return (Blocks.width(named.lines()) <= columns ? named : party(view, Who::id)).lines(columns);
    }

    private static Table party(QuestView view, Function<Who, String> label) {
        Table table = new Table(">#", "Hero", ">Lv", ">HP", ">Mana", ">Exp", ">Coins");
        for (HeroView hero : view.heroes()) {
            table.row(
                    hero.who().index() + 1,
                    Text.styled(Style.seat(hero.who().index()), label.apply(hero.who())),
                    hero.level(),
                    Figures.outOf(hero.hp(), hero.fullHp()),
                    Figures.of(hero.mana()),
                    Figures.outOf(hero.experience(), hero.experienceNeeded()),
                    Text.styled(Style.MONEY, Figures.of(hero.money())));
        }
        return table;
    }

    /** Both sides of a fight, with a mark at the hero who is to act. */
    static List<Text> fight(QuestView view, BattleView battle) {
        Table table = new Table("", "", "", "", "");
        for (HeroView hero : view.heroes()) {
            table.row(
                    hero.who().equals(battle.actor()) ? ">" : "",
                    Narrator.name(hero.who()),
                    "Lv " + hero.level(),
                    BattlePanels.health(hero.hp(), hero.fullHp()),
                    hero.hp() == 0 ? Text.styled(Style.BAD, "fainted") : mana(hero));
        }
        for (MonsterView monster : view.monsters()) {
            table.row(
                    monster.who().index() + 1,
                    Narrator.name(monster.who()),
                    "Lv " + monster.level(),
                    BattlePanels.health(monster.hp(), monster.fullHp()),
                    monster.hp() == 0 ? Text.styled(Style.MUTED, "defeated") : prospect(battle, monster));
        }
        List<Text> lines = new ArrayList<>();
        lines.add(Glyphs.ASCII.rule(Text.of("Round ", battle.round()), Panels.WIDTH));
        lines.addAll(table.lines(Panels.WIDTH));
        return lines;
    }

    private static Text prospect(BattleView battle, MonsterView monster) {
        return BattlePanels.brief(battle, new QuestAction.Attack(monster.who().index()).text());
    }

    static List<Text> hero(HeroView hero) {
        Table table = new Table("", "", "", "")
                .row("HP", BattlePanels.health(hero.hp(), hero.fullHp()), "Strength", Figures.of(hero.strength()))
                .row("Mana", Figures.outOf(hero.mana(), hero.fullMana()), "Dexterity", Figures.of(hero.dexterity()))
                .row(
                        "Experience",
                        Figures.outOf(hero.experience(), hero.experienceNeeded()),
                        "Agility",
                        Figures.of(hero.agility()) + " (dodges " + Figures.chance(hero.dodge()) + ")")
                .row("Weapon", gear(hero.weapon(), "bare hands"), "Attack", Figures.of(hero.attack()))
                .row("Armor", gear(hero.armor(), "none"), "Blocks", Figures.of(hero.reduction()));
        return Phrases.section(heading(hero), table);
    }

    static List<Text> monster(MonsterView monster) {
        Table table = new Table("", "")
                .row("HP", BattlePanels.health(monster.hp(), monster.fullHp()))
                .row("Damage", weakened(monster.damage(), monster.fullDamage(), ""))
                .row("Defense", weakened(monster.defense(), monster.fullDefense(), ""))
                .row("Dodge", weakened(monster.dodge(), monster.fullDodge(), "%"));
        return Phrases.section(
                Text.of(Narrator.name(monster.who()), ", level ", monster.level(), " ", Phrases.word(monster.kind())),
                table);
    }

    static List<Text> bag(HeroView hero) {
        if (hero.bag().isEmpty()) {
            return Phrases.section(heading(hero), new Table("").row("The bag is empty."));
        }
        Table table = new Table(">#", "Item", ">Have", "Figures", ">Sells for", "");
        int number = 0;
        for (BagRow row : hero.bag()) {
            table.row(
                    ++number,
                    Narrator.item(row.item().name()),
                    row.count(),
                    QuestItems.figures(row.item()),
                    Figures.of(row.salePrice()),
                    !row.inUse() ? "" : row.kind() == QuestItem.Kind.WEAPON ? "held" : "worn");
        }
        return Phrases.section(heading(hero), table);
    }

    static Text heading(HeroView hero) {
        return Text.of(
                Narrator.name(hero.who()),
                " (",
                Phrases.command(hero.who().id()),
                "), level " + hero.level() + " " + Phrases.word(hero.heroClass()) + ", ",
                QuestNarrator.coins(hero.money()));
    }

    private static Text mana(HeroView hero) {
        return Text.styled(Style.MANA, Figures.of(hero.mana()), " mana");
    }

    private static Text gear(Optional<? extends QuestItem> item, String none) {
        return item.map(worn -> Narrator.item(worn.name())).orElse(Text.of(none));
    }

    private static String weakened(long now, long full, String unit) {
        return Figures.hundredths(now) + unit + (now == full ? "" : " (was " + Figures.hundredths(full) + unit + ")");
    }
}
