package org.questrpg.modes.expedition;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.questrpg.content.json.Json;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Fights;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.scene.Sheet.Gauge;
import org.questrpg.content.scene.Statistic;
import org.questrpg.content.text.Text;
import org.questrpg.core.Who;
import org.questrpg.core.combat.AbilityView;
import org.questrpg.modes.expedition.ExpeditionCatalog.HeroClass;
import org.questrpg.modes.expedition.ExpeditionCatalog.HeroTemplate;
import org.questrpg.modes.expedition.ExpeditionCatalog.MonsterTemplate;
import org.questrpg.modes.expedition.ExpeditionView.HeroView;
import org.questrpg.modes.expedition.ExpeditionView.MonsterView;

/** The sheets of heroes and monsters. */
record Sheets(ExpeditionPresentation words, ExpeditionView view) {
    List<Sheet> all() {
        return Stream.concat(
                        view.heroes().stream().map(this::hero),
                        view.monsters().stream().map(this::monster))
                .toList();
    }

    /** The picture of a hero or a monster. */
    static Picture picture(Who who, Content content) {
        return who.monster()
                ? Picture.entry(
                        "monster",
                        who.id(),
                        Json.name(content.get(MonsterTemplate.class, who.id()).kind()))
                : Picture.entry(
                        "hero",
                        who.id(),
                        content.get(HeroTemplate.class, who.id()).heroClass());
    }

    private static HeroClass classOf(Who who, Content content) {
        return content.get(
                HeroClass.class, content.get(HeroTemplate.class, who.id()).heroClass());
    }

    /** A hero as one of those to choose a party from. The element is shown, since a party wants all three. */
    static Sheet card(HeroView hero, Content content) {
        Good.Spell spell = content.get(Good.Spell.class, hero.spells().get(0).id());
        String skills =
                Text.series(Lists.transform(hero.skills(), AbilityView::name)).plain();
        String traits = hero.statuses().stream()
                .map(trait -> " " + trait.name() + ": " + trait.description())
                .collect(Collectors.joining());
        return Sheet.of(hero.who(), hero.who().name(), picture(hero.who(), content))
                .note(Json.name(spell.element()) + " "
                        + classOf(hero.who(), content).name().toLowerCase(Locale.ROOT))
                .figures(List.of(
                        Statistic.HP.of(hero.fullHp()),
                        Statistic.STRENGTH.of(hero.strength()),
                        Statistic.DEXTERITY.of(hero.dexterity()),
                        Statistic.MANA.of(hero.fullMana())))
                .advice(skills + "." + traits)
                .build();
    }

    private Sheet hero(HeroView hero) {
        Content content = words.content;
        int perLevel = content.rules.experiencePerLevel();
        Sheet.Builder sheet = words.sheet(hero.who(), picture(hero.who(), content))
                .note(classOf(hero.who(), content).name().toLowerCase(Locale.ROOT))
                .level(Ints.saturatedCast(view.level()))
                .gauge(Gauge.Kind.HP, hero.hp(), hero.fullHp())
                .gauge(Gauge.Kind.MANA, hero.mana(), hero.fullMana())
                .gauge(Gauge.Kind.XP, view.experience() % perLevel, perLevel)
                .figures(List.of(
                        Statistic.ATTACK.of(hero.attack()),
                        Statistic.DEXTERITY.of(hero.dexterity()),
                        Statistic.ARMOR.of(hero.reduction())))
                .gear(Streams.concat(
                                hero.weapon().stream(),
                                hero.armor().stream(),
                                hero.spells().stream().map(AbilityView::id))
                        .map(id -> content.get(Good.class, id).name())
                        .toArray(String[]::new))
                .bag(bag(hero));
        if (view.phase() == ExpeditionView.Phase.MARKET) {
            sheet.money("Coins", view.coins());
        }
        // In a fight a row of relics would hide the poison, so what lasts is in the bag then.
        return sheet.statuses(Fights.statuses(hero.statuses().stream()
                        .filter(status -> status.lasting() != view.battle().isPresent() && hero.hp() > 0)
                        .toList()))
                .build();
    }

    private List<Choice> bag(HeroView hero) {
        Wares wares = new Wares(words.content);
        Stream<Choice.Builder> gear = Streams.concat(
                        hero.weapon().stream(),
                        hero.armor().stream(),
                        hero.spells().stream().map(AbilityView::id))
                .map(id -> wares.of(id).row());
        Stream<Choice.Builder> potions =
                view.bag().stream().map(id -> wares.of(id).row().tag("shared"));
        Stream<Choice.Builder> lasting = hero.statuses().stream()
                .filter(status -> status.lasting() && view.battle().isPresent())
                .map(status -> wares.of(status).row());
        return Streams.concat(
                        gear,
                        hero.skills().stream().map(skill -> wares.of(skill).row()),
                        potions,
                        lasting)
                .map(Choice.Builder::build)
                .toList();
    }

    private Sheet monster(MonsterView monster) {
        Sheet.Builder sheet = words.sheet(monster.who(), picture(monster.who(), words.content))
                .gauge(Gauge.Kind.HP, monster.hp(), monster.fullHp())
                .details(List.of(Statistic.DAMAGE.of(monster.damage())))
                .boss(monster.boss());
        return Fights.mark(sheet, monster.who(), view.battle()).build();
    }
}
