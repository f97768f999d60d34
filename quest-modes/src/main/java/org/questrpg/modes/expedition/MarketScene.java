package org.questrpg.modes.expedition;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Statistic;
import org.questrpg.content.scene.Ware;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.combat.AbilityView;
import org.questrpg.core.combat.Strike;
import org.questrpg.modes.expedition.ExpeditionView.HeroView;
import org.questrpg.modes.expedition.ExpeditionView.Offer;

/** A market: the same goods at each hero's counter, with what they would change for that hero. */
record MarketScene(ExpeditionPresentation words, ExpeditionView view) {
    Scene.Builder scene() {
        return Scene.of(Scene.Kind.SHOP, Optional.empty(), "At a market")
                .note("The party has one purse, and there is one of each good.")
                .shop(new Scene.Shop(
                        "Market", view.heroes().stream().map(this::counter).toList()))
                .choice(Choice.of(new Leave(), "Leave", "")
                        .group(Choice.Group.LEAVE)
                        .picture(Picture.of("boot"))
                        .about("The market is gone once you leave."));
    }

    private Scene.Counter counter(HeroView hero) {
        List<Choice> wares = IntStream.range(0, view.market().size())
                .mapToObj(row ->
                        ware(view.market().get(row), hero).number(row + 1).build())
                .toList();
        return new Scene.Counter(hero.who(), List.of(new Scene.Shelf("Goods", wares)));
    }

    private Choice.Builder ware(Offer offer, HeroView hero) {
        Content content = words.content;
        Good good = content.get(Good.class, offer.item());
        Ware ware = new Wares(content).of(good);
        Optional<Good> old = replaced(good, hero);
        Choice.Builder choice = words.choice(Buy.of(good, hero.who().id()), "Buy", good.name())
                .price(offer.price())
                .figures(change(good, hero));
        String tag = old.equals(Optional.of(good))
                ? "owned"
                : good instanceof Good.Potion && view.bag().size() >= content.rules.bagSize()
                        ? "bag full"
                        : offer.price() > view.coins() ? "too dear" : "";
        return old.filter(other -> !other.equals(good))
                .map(other -> ware.adding("Replaces " + other.name() + "."))
                .orElse(ware)
                .on(choice)
                .tag(tag);
    }

    private Optional<Good> replaced(Good good, HeroView hero) {
        return Streams.concat(
                        hero.weapon().stream(),
                        hero.armor().stream(),
                        hero.spells().stream().map(AbilityView::id))
                .map(id -> words.content.get(Good.class, id))
                .filter(good::replaces)
                .findFirst();
    }

    private static List<Figure> change(Good good, HeroView hero) {
        if (good instanceof Good.Weapon weapon) {
            return Statistic.ATTACK.change(hero.attack(), hero.strength() + weapon.damage());
        } else if (good instanceof Good.Armor armor) {
            return Statistic.ARMOR.change(hero.reduction(), armor.reduction());
        } else if (good instanceof Good.Spell spell) {
            return spell.effects().stream()
                    .filter(Strike.class::isInstance)
                    .limit(1)
                    .map(strike -> Statistic.DAMAGE.of(Amounts.percent(hero.dexterity(), ((Strike) strike).amount())))
                    .toList();
        }
        return List.of();
    }
}
