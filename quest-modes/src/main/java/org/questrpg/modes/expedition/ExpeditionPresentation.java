package org.questrpg.modes.expedition;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.scene.FightChoices;
import org.questrpg.content.scene.Fights;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Line;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Score;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Tone;
import org.questrpg.core.Event;
import org.questrpg.core.Match;
import org.questrpg.core.Who;
import org.questrpg.core.combat.Ability;
import org.questrpg.core.combat.AbilityView;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.Card;
import org.questrpg.core.combat.Mechanics;
import org.questrpg.core.combat.Pick;
import org.questrpg.modes.expedition.ExpeditionView.HeroView;

/** Expedition in words and pictures. */
final class ExpeditionPresentation extends Presentation<ExpeditionAction, ExpeditionView> {
    private static final List<Scene.Sky> SKIES = List.of(Scene.Sky.DAY, Scene.Sky.DUSK, Scene.Sky.FROST);

    final Content content;
    private final ExpeditionLines lines;
    private final Lessons lessons;

    ExpeditionPresentation(Match<ExpeditionAction, ExpeditionView> match) {
        super(match);
        content = ((ExpeditionGame) match.game()).content;
        lines = new ExpeditionLines(this, match.view());
        lessons = new Lessons(content.mechanics);
    }

    @Override
    protected Scene scene(ExpeditionView view) {
        RoadScene road = new RoadScene(this, view);
        Scene.Builder scene = switch (view.phase()) {
            case TRAVEL -> road.scene();
            case FIGHT -> fight(view, view.battle().orElseThrow());
            case RELIC -> relicOffer(view);
            case EVENT -> event(view, view.card().orElseThrow());
            case MARKET -> new MarketScene(this, view).scene();
            case OVER -> new Ending(content, view).scene();
        };
        Figure daylight = Figure.of("Daylight", view.daylight()).in(view.daylight() < 0 ? Tone.BAD : Tone.PLAIN);
        return scene.progress(
                        Figure.of(
                                "Region",
                                Figures.outOf(
                                        view.region(), content.catalog.regions().size())),
                        daylight,
                        Figure.of("Coins", view.coins()).in(Tone.MONEY))
                .sheets(new Sheets(this, view).all())
                .grid(road.grid())
                .build();
    }

    private Scene.Builder fight(ExpeditionView view, BattleView battle) {
        HeroView hero = view.heroes().get(battle.actor().index());
        Wares wares = new Wares(content);
        FightChoices<ExpeditionAction> menu = new FightChoices<>(this, battle);
        Scene.Builder scene = Scene.of(
                        Scene.Kind.FIGHT, Optional.of(hero.who()), hero.who().name() + " to act")
                .fight(Fights.of(
                        battle, view.daylight() < 0 ? Scene.Sky.NIGHT : SKIES.get((view.region() - 1) % SKIES.size())));
        // The cursor starts on the plain attack. Were it to start on a bot's choice, Enter alone would play the game.
        Who weakest = battle.defenders().stream()
                .filter(foe -> foe.hp() > 0)
                .min(Comparator.comparingLong(BattleView.Fighter::hp))
                .orElseThrow()
                .who();
        scene.choices(Lists.transform(
                menu.attacks(
                        target -> new Deed(Ability.ATTACK, target),
                        hero.weapon().map(wares::of).orElse(Wares.NO_WEAPON)),
                attack -> attack.target().equals(Optional.of(weakest)) ? attack.asSuggested() : attack));
        for (AbilityView known : hero.spells()) {
            Good.Spell spell = content.get(Good.Spell.class, known.id());
            scene.choices(
                    menu.uses(spell, target -> new Deed(spell, target), "Cast", wares.spell(spell, known.mana()), ""));
        }
        scene.choices(menu.abilities((skill, target) -> new Deed(content.mechanics.ability(skill), target)));
        ImmutableMultiset.copyOf(content.all(Good.Potion.class, view.bag()))
                .forEachEntry((potion, count) -> scene.choices(menu.uses(
                        potion,
                        target -> new Deed(potion, target),
                        "Drink",
                        wares.of(potion),
                        count > 1 ? "×" + count : "")));
        lessons.of(battle, view.fightsWon()).ifPresent(scene::note);
        return scene;
    }

    private Scene.Builder relicOffer(ExpeditionView view) {
        return Scene.of(Scene.Kind.DECIDE, Optional.empty(), "Take one relic")
                .note("Every hero bears it for the rest of the run.")
                .choices(view.relics().offered().stream()
                        .map(relic -> new Wares(content)
                                .of(relic)
                                .choice(new TakeRelic(relic.id()), "Take")
                                .build())
                        .toList());
    }

    private Scene.Builder event(ExpeditionView view, Card.View card) {
        String means = "You have " + money(view.coins()).plain() + " and " + view.daylight()
                + " daylight, and the boss is " + Figures.count(view.stepsToBoss(), "step") + " away.";
        Scene.Builder scene = Scene.of(Scene.Kind.DECIDE, Optional.empty(), card.name())
                .note(card.text(), " ", Text.styled(Style.MUTED, means));
        List<Card.Option> options = content.get(Card.class, card.id()).options();
        for (int index = 0; index < options.size(); index++) {
            Gist gist = new Gist(options.get(index).effects(), content.mechanics);
            String name = card.options().get(index).name();
            if (options.get(index).pick() == Pick.ALLY) {
                for (HeroView hero : view.heroes()) {
                    scene.choice(choice(
                                    new ChooseOption(
                                            index, Optional.of(hero.who().id())),
                                    name,
                                    "")
                            .target(hero.who())
                            .about(card.options().get(index).description())
                            .detail(gist.words().replace(Gist.ONE, ""))
                            .picture(gist.picture()));
                }
            } else {
                scene.choice(choice(new ChooseOption(index, Optional.empty()), name, "")
                        .detail(gist.words())
                        .picture(gist.picture()));
            }
        }
        return scene;
    }

    @Override
    protected List<Line> tellOwn(Event event) {
        return lines.tell(event, this::tellShared);
    }

    @Override
    public Optional<BattleView> battle(ExpeditionView view) {
        return view.battle();
    }

    @Override
    public Optional<Score> score() {
        return match().outcome().map(over -> new Ending(content, match().view()).score(match()));
    }

    @Override
    public Mechanics mechanics() {
        return content.mechanics;
    }

    @Override
    public List<Line> opening() {
        ExpeditionView view = match().view();
        return List.of(
                Line.of(
                        "Tier ",
                        view.tier(),
                        ": lead ",
                        names(Lists.transform(view.heroes(), HeroView::who)),
                        " past ",
                        content.catalog.regions().size(),
                        " bosses."),
                Line.of("Each step costs 1 daylight. Spend what you can spare on fights and relics."));
    }
}
