package org.questrpg.content.quest;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;
import org.questrpg.content.json.Json;
import org.questrpg.content.scene.Fights;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.scene.Sheet.Gauge;
import org.questrpg.content.scene.Statistic;
import org.questrpg.content.scene.Ware;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Tone;
import org.questrpg.core.grid.QuestCatalog;
import org.questrpg.core.grid.QuestItem;
import org.questrpg.core.grid.QuestView;
import org.questrpg.core.grid.QuestView.HeroView;
import org.questrpg.core.grid.QuestView.MonsterView;

/** The sheets of heroes and monsters. */
final class QuestSheets {
    /** A monster with this much of the usual HP is drawn large. */
    private static final int BOSS_HP_PERCENT = 200;

    private QuestSheets() {}

    static List<Sheet> all(QuestPresentation words, QuestView view, QuestCatalog catalog) {
        List<Sheet> sheets = new ArrayList<>();
        for (HeroView hero : view.heroes()) {
            Sheet.Builder sheet = hero(words.sheet(hero.who(), picture(hero)), hero)
                    .statuses(Fights.statuses(hero.statuses()))
                    .bag(words.wares().bag(hero, view.outcome().isEmpty()))
                    .advice(new Market(words.wares(), view.market(), hero).advice());
            sheets.add(Fights.mark(sheet, hero.who(), view.battle()).build());
        }
        for (MonsterView monster : view.monsters()) {
            Picture picture = Picture.entry("monster", monster.who().id(), Json.name(monster.kind()));
            boolean boss = catalog.monsters().stream()
                    .anyMatch(kind -> kind.id().equals(monster.who().id()) && kind.hpPercent() >= BOSS_HP_PERCENT);
            Sheet.Builder sheet =
                    monster(words.sheet(monster.who(), picture), monster).boss(boss);
            sheets.add(Fights.mark(sheet, monster.who(), view.battle()).build());
        }
        return sheets;
    }

    /** A hero as one of those to choose a party from. */
    static Sheet card(HeroView hero) {
        return Sheet.of(hero.who(), hero.who().name(), picture(hero))
                .note(hero.className().toLowerCase(Locale.ROOT))
                .money("Coins", hero.money())
                .figures(skills(hero))
                .figures(List.of(Statistic.MANA.of(hero.mana())))
                .bag(Ware.rows(hero.abilities()))
                .build();
    }

    static Picture picture(HeroView hero) {
        return Picture.entry("hero", hero.who().id(), Json.name(hero.heroClass()));
    }

    private static Sheet.Builder hero(Sheet.Builder sheet, HeroView hero) {
        return sheet.note(hero.className().toLowerCase(Locale.ROOT))
                .level(hero.level())
                .gauge(Gauge.Kind.HP, hero.hp(), hero.fullHp())
                .gauge(Gauge.Kind.MANA, hero.mana(), hero.fullMana())
                .gauge(Gauge.Kind.XP, hero.experience(), hero.experienceNeeded())
                .money("Coins", hero.money())
                .figures(List.of(
                        Statistic.ATTACK.of(hero.attack()),
                        Statistic.ARMOR.of(hero.reduction()),
                        Statistic.DODGE.of(Figures.chance(hero.dodge()))))
                .details(skills(hero))
                .gear(
                        hero.weapon().map(QuestItem::name).orElse("Bare hands"),
                        hero.armor().map(QuestItem::name).orElse("no armor"));
    }

    private static List<Figure> skills(HeroView hero) {
        return List.of(
                Statistic.STRENGTH.of(hero.strength()),
                Statistic.DEXTERITY.of(hero.dexterity()),
                Statistic.AGILITY.of(hero.agility()));
    }

    private static Sheet.Builder monster(Sheet.Builder sheet, MonsterView monster) {
        return sheet.note(Json.name(monster.kind()))
                .level(monster.level())
                .gauge(Gauge.Kind.HP, monster.hp(), monster.fullHp())
                .figures(List.of(
                        weakened(Statistic.DAMAGE, monster.damage(), monster.fullDamage(), Figures::hundredths),
                        weakened(Statistic.DEFENSE, monster.defense(), monster.fullDefense(), Figures::hundredths),
                        weakened(Statistic.DODGE, monster.dodge(), monster.fullDodge(), Figures::chance)));
    }

    /** A monster's loss is the player's gain. */
    private static Figure weakened(Statistic statistic, long now, long full, LongFunction<String> format) {
        Figure figure = statistic.of(format.apply(now));
        return now == full ? figure : figure.from(format.apply(full)).in(now < full ? Tone.GOOD : Tone.BAD);
    }
}
