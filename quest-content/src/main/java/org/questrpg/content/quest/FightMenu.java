package org.questrpg.content.quest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Choice.Group;
import org.questrpg.content.scene.Fights;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.text.Figures;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestItem;
import org.questrpg.core.grid.QuestView.BagRow;
import org.questrpg.core.grid.QuestView.HeroView;

/** What the acting hero can do in a fight: blows at each standing monster, then potions, then spare gear. */
record FightMenu(QuestPresentation words, BattleView battle, HeroView hero) {
    List<Choice> choices() {
        Picture weapon =
                hero.weapon().map(held -> QuestWares.of(held).picture()).orElse(Picture.of("weapon-sword"));
        String held = hero.weapon().map(QuestItem::name).orElse("bare hands");
        List<Choice> choices = new ArrayList<>();
        for (int target : Fights.targets(battle)) {
            choices.add(words.choice(battle, new QuestAction.Attack(target), "Attack", "")
                    .group(Group.MAIN)
                    .picture(weapon)
                    .detail(held)
                    .build());
        }
        for (BagRow row : hero.bag()) {
            if (row.item() instanceof QuestItem.Spell spell) {
                Fights.targets(battle).forEach(target -> choices.add(cast(spell, target)));
            }
        }
        hero.bag().stream()
                .filter(row -> !row.inUse() && row.kind() != QuestItem.Kind.SPELL)
                .sorted(Comparator.comparing(row -> row.kind() != QuestItem.Kind.POTION))
                .forEach(row -> choices.add(
                        QuestWares.use(hero, row, QuestWares.of(row.item())).build()));
        return choices;
    }

    private Choice cast(QuestItem.Spell spell, int target) {
        return QuestWares.of(spell)
                .on(words.choice(battle, new QuestAction.Cast(spell.id(), target), "Cast", spell.name()))
                .detail(Figures.of(spell.mana()) + " mana, lowers "
                        + QuestWares.weakens(spell.element()).word())
                .build();
    }
}
