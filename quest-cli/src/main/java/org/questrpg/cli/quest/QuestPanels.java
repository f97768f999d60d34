package org.questrpg.cli.quest;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.questrpg.content.text.Blocks;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Who;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.grid.Direction;
import org.questrpg.core.grid.QuestAction;
import org.questrpg.core.grid.QuestCatalog;
import org.questrpg.core.grid.QuestView;
import org.questrpg.core.grid.QuestView.HeroView;
import org.questrpg.core.grid.QuestView.MonsterView;
import org.questrpg.terminal.play.Words;
import org.questrpg.terminal.wording.Narrator;
import org.questrpg.terminal.wording.Panels;
import org.questrpg.terminal.wording.Phrases;
import org.questrpg.terminal.wording.Scene;
import org.questrpg.terminal.wording.Usage;

/** The Quest as text. */
final class QuestPanels implements Panels<QuestView> {
    private static final int GAP = 2;

    private final QuestCatalog catalog;

    QuestPanels(QuestCatalog catalog) {
        this.catalog = catalog;
    }

    @Override
    public List<Text> rules() {
        return List.of(Text.of(
                "Win by raising any hero to the goal level. A step into the wilds may start a fight, which",
                " pays coins and experience. Markets are safe, and sell weapons, armor, potions and spells:",
                " heroes who never shop lose most fights. A lost fight costs half your coins, not the game."));
    }

    @Override
    public List<Usage> commands() {
        return List.of(
                new Usage("move up|down|left|right", "Take a step; or just w, s, a, d"),
                new Usage("buy HERO ITEM", "At a market; gear for an empty slot is put on"),
                new Usage("sell HERO ITEM", "At a market, for half the price"),
                new Usage("equip HERO ITEM", "Change weapon or armor; in a fight it takes a turn"),
                new Usage("drink HERO ITEM", "Drink a potion; in a fight it takes a turn"),
                new Usage("attack [N]", "Attack the monster opposite, or monster N"),
                new Usage("cast SPELL [N]", "Ice lowers damage, fire defense, lightning dodge"),
                new Usage("auto level", "Let a bot travel and fight until a level or a faint"),
                new Usage("auto market", "Let a bot walk to the nearest market"));
    }

    @Override
    public List<Text> opening(QuestView view) {
        Text party = Narrator.names(view.heroes().stream().map(HeroView::who).toList());
        return List.of(Text.of("Lead ", party, " to level ", view.goalLevel(), "."));
    }

    @Override
    public List<Text> scene(Scene<QuestView> scene) {
        QuestView view = scene.view();
        List<Text> lines = new ArrayList<>();
        if (view.battle().isPresent()) {
            lines.addAll(FighterPanels.fight(view, view.battle().get()));
        } else if (scene.previous()
                .filter(previous -> isSamePlace(previous, view))
                .isEmpty()) {
            lines.addAll(land(view));
        }
        if (scene.previous().isEmpty() && view.stepsToMarket() == 0 && isUnarmed(view)) {
            lines.add(Text.of("Arm your heroes before you set out: type ", Phrases.quoted("market"), "."));
        }
        if (scene.previous().filter(previous -> opensNewWares(previous, view)).isPresent()) {
            lines.add(Text.of(
                    "Markets have new wares for level ", topLevel(view), ", and the monsters are stronger now."));
        }
        lines.addAll(Phrases.commands(openCommands(view, scene.legal())));
        return lines;
    }

    private static boolean isSamePlace(QuestView before, QuestView now) {
        return before.row() == now.row()
                && before.column() == now.column()
                && before.fightsWon() == now.fightsWon()
                && before.fightsLost() == now.fightsLost();
    }

    private boolean opensNewWares(QuestView before, QuestView now) {
        return catalog.items().stream()
                .anyMatch(item -> item.level() > topLevel(before) && item.level() <= topLevel(now));
    }

    private static int topLevel(QuestView view) {
        return view.heroes().stream().mapToInt(HeroView::level).max().orElseThrow();
    }

    private static boolean isUnarmed(QuestView view) {
        return view.heroes().stream().allMatch(hero -> hero.bag().isEmpty());
    }

    private static List<Text> land(QuestView view) {
        List<Text> map = MapPanel.nearby(view);
        List<Text> side = new ArrayList<>(FighterPanels.party(view, WIDTH - Blocks.width(map) - GAP));
        side.add(Text.EMPTY);
        side.add(MapPanel.whereabouts(view));
        side.add(Text.of("Goal: level ", view.goalLevel(), ". ", tally(view)));
        side.add(Text.EMPTY);
        side.add(MapPanel.legend());
        return Blocks.beside(map, GAP, side);
    }

    private static String tally(QuestView view) {
        return "Fights won: " + Figures.of(view.fightsWon()) + ", lost: " + Figures.of(view.fightsLost()) + ".";
    }

    private static List<String> openCommands(QuestView view, List<? extends Action> legal) {
        Set<String> forms = new LinkedHashSet<>();
        boolean fighting = view.battle().isPresent();
        String hero = fighting || view.heroes().size() == 1 ? "" : " HERO";
        for (Action action : legal) {
            if (action instanceof QuestAction.Move move) {
                forms.add(key(move.direction()) + " (" + Phrases.word(move.direction()) + ")");
            } else if (action instanceof QuestAction.Attack) {
                forms.add("attack [N]");
            } else if (action instanceof QuestAction.Cast cast) {
                forms.add("cast " + cast.spell() + " [N]");
            } else {
                forms.add(Words.of(action.text()).first() + hero + " ITEM");
            }
        }
        if (fighting) {
            forms.addAll(List.of("auto", "odds", "hint"));
        } else {
            forms.addAll(List.of(view.stepsToMarket() == 0 ? "market" : "auto market", "auto level"));
        }
        forms.add("help");
        return List.copyOf(forms);
    }

    private static String key(Direction direction) {
        return switch (direction) {
            case UP -> "w";
            case DOWN -> "s";
            case LEFT -> "a";
            case RIGHT -> "d";
        };
    }

    @Override
    public Text prompt(QuestView view) {
        return view.battle()
                .map(battle -> Narrator.name(battle.actor()))
                .orElse(Text.of(view.stepsToMarket() == 0 ? "market" : "wilds"));
    }

    @Override
    public List<Text> map(QuestView view) {
        return MapPanel.whole(view);
    }

    @Override
    public List<Text> info(QuestView view, String who) {
        List<Who> fighters = Stream.concat(
                        view.heroes().stream().map(HeroView::who),
                        view.monsters().stream().map(MonsterView::who))
                .toList();
        List<Text> lines = new ArrayList<>();
        for (Who fighter : Phrases.named(who, fighters)) {
            lines.addAll(
                    fighter.monster()
                            ? FighterPanels.monster(view.monsters().get(fighter.index()))
                            : FighterPanels.hero(view.heroes().get(fighter.index())));
        }
        return lines;
    }

    @Override
    public List<Text> inventory(QuestView view, String who) {
        return heroes(view, who).stream()
                .flatMap(hero -> FighterPanels.bag(hero).stream())
                .toList();
    }

    @Override
    public List<Text> market(QuestView view, String who) {
        Words words = Words.of(who);
        boolean all = words.first().equals(MarketPanel.ALL);
        List<HeroView> heroes = heroes(view, all ? words.rest() : who);
        return view.stepsToMarket() == 0
                ? MarketPanel.menu(view, heroes, all)
                : MarketPanel.priceList(view, catalog.items());
    }

    private static List<HeroView> heroes(QuestView view, String who) {
        return Phrases.named(who, view.heroes().stream().map(HeroView::who).toList()).stream()
                .map(hero -> view.heroes().get(hero.index()))
                .toList();
    }

    @Override
    public Optional<BattleView> battle(QuestView view) {
        return view.battle();
    }

    @Override
    public List<Text> ending(QuestView view) {
        List<Text> lines = new ArrayList<>(FighterPanels.party(view, WIDTH));
        lines.add(Text.of("Level ", view.goalLevel(), " reached. ", tally(view)));
        return lines;
    }
}
