package org.questrpg.content.quest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.FightChoices;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Ware;
import org.questrpg.content.text.Figures;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestItem;
import org.questrpg.core.grid.QuestView.BagRow;
import org.questrpg.core.grid.QuestView.HeroView;

/** What the acting hero can do in a fight: attacks, spells and abilities, then potions, then spare gear. */
record FightMenu(QuestPresentation words, BattleView battle, HeroView hero) {
    List<Choice> choices() {
        FightChoices<QuestAction> menu = new FightChoices<>(words, battle);
        Ware weapon =
                hero.weapon().map(words.wares()::of).orElse(new Ware("bare hands", Picture.of("weapon-sword"), "", ""));
        List<Choice> choices = new ArrayList<>(menu.attacks(QuestAction.Attack::new, weapon));
        for (BagRow row : hero.bag()) {
            if (row.item() instanceof QuestItem.Spell spell) {
                choices.addAll(
                        menu.uses(spell, target -> new QuestAction.Cast(spell.id(), target), "Cast", cost(spell), ""));
            }
        }
        choices.addAll(menu.abilities(QuestAction.Use::new));
        hero.bag().stream()
                .filter(row -> !row.inUse() && row.kind() != QuestItem.Kind.SPELL)
                .sorted(Comparator.comparing(row -> row.kind() != QuestItem.Kind.POTION))
                .forEach(row -> {
                    Choice.Builder use = QuestWares.use(hero, row, words.wares().of(row.item()));
                    choices.add(
                            (row.item() instanceof QuestItem.Potion potion ? menu.withOdds(use, potion) : use).build());
                });
        return choices;
    }

    /** The odds give a spell's damage, so its row has room for what else it does. */
    private Ware cost(QuestItem.Spell spell) {
        Ware ware = words.wares().of(spell);
        String cost = Figures.of(spell.mana()) + " mana"
                + (QuestWares.weakens(spell)
                        ? ", lowers " + QuestWares.weakens(spell.element()).word()
                        : "");
        return new Ware(ware.name(), ware.picture(), cost, ware.about());
    }
}
