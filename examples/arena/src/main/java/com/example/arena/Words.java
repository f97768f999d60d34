package com.example.arena;

import java.util.List;
import java.util.Optional;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Fights;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.scene.Result;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.scene.Sheet.Gauge;
import org.questrpg.content.scene.Statistic;
import org.questrpg.core.Match;
import org.questrpg.core.combat.BattleView;

/** The one description that line mode, the full screen and the page all draw. The engine words the events. */
final class Words extends Presentation<Career.Move, Career.View> {
    private final Roster roster;

    Words(Match<Career.Move, Career.View> match, Roster roster) {
        super(match);
        this.roster = roster;
    }

    @Override
    protected Scene scene(Career.View view) {
        Scene.Kind kind = match().outcome().isPresent()
                ? Scene.Kind.OVER
                : match().inFight() ? Scene.Kind.FIGHT : Scene.Kind.DECIDE;
        Sheet.Builder hero =
                sheet(view.hero(), Picture.player(0)).level(view.level()).money("Coins", view.coins());
        hero.gauge(Gauge.Kind.HP, view.hp(), roster.hero().hp())
                .figures(List.of(Statistic.STRENGTH.of(view.strength())));
        Scene.Builder scene =
                Scene.of(kind, Optional.of(view.hero()), "Your move").sheets(List.of(hero.build()));
        scene.progress(Figure.of(
                "Rivals beaten", view.level() - 1 + " of " + roster.rivals().size()));
        if (kind == Scene.Kind.OVER) {
            boolean won = view.hp() > 0;
            scene.result(new Result(won ? "Champion!" : "Carried out", "", won, List.of(), List.of()));
        } else if (kind == Scene.Kind.FIGHT) {
            BattleView.Fighter rival = view.battle().orElseThrow().defenders().get(0);
            Sheet.Builder foe =
                    sheet(rival.who(), Picture.entry("monster", rival.who().id(), "unknown"));
            scene.fight(Fights.of(view.battle().get()))
                    .sheets(List.of(
                            foe.gauge(Gauge.Kind.HP, rival.hp(), rival.fullHp()).build()))
                    .choice(choice(Career.STRIKE, "Strike", "").group(Choice.Group.MAIN))
                    .choice(choice(Career.LUNGE, "Lunge", "").detail("5 more damage, for 3 HP"));
        } else {
            scene.choice(choice(
                    Career.FIGHT, "Fight", roster.rivals().get(view.level() - 1).name()));
            for (Roster.Gear gear : roster.gear()) {
                String detail = "+" + gear.strength() + " strength";
                scene.choice(choice(Career.Move.buy(gear), "Buy", gear.name())
                        .price(gear.price())
                        .detail(detail));
            }
        }
        return scene.build();
    }
}
