package org.questrpg.content.board;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Choice.Group;
import org.questrpg.content.scene.Cue;
import org.questrpg.content.scene.Fights;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.scene.Line;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Sheet;
import org.questrpg.content.scene.Statistic;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Text;
import org.questrpg.core.Action;
import org.questrpg.core.Who;
import org.questrpg.core.board.BoardEvent;
import org.questrpg.core.board.BoardView;
import org.questrpg.core.board.Ring;
import org.questrpg.core.combat.BattleView;

/** What every game on Monopoly RPG's board says and shows alike: its {@link BoardEvent}s, tokens, vote and ways out. */
public final class BoardTable {
    private final Presentation<?, ?> words;
    private final BoardLines lines;

    /** For a presentation, which finds an item's drawing by its id with the function. */
    public BoardTable(Presentation<?, ?> words, Function<String, Picture> pictures) {
        this.words = words;
        this.lines = new BoardLines(words, pictures);
    }

    /** Words an event. */
    public Line tell(BoardEvent event) {
        return lines.tell(event);
    }

    /** Says who plays after whom, and what each rolled for it. */
    public Line turnOrder(List<Who> order, Function<Who, List<Integer>> rolls) {
        List<Text> players = order.stream()
                .map(who -> Text.of(words.name(who), " (rolled ", Text.join(", then ", rolls.apply(who)), ")"))
                .toList();
        return Line.of("Turn order: ", Text.join(", ", players), ".");
    }

    /** Starts a scene whose heading is a player's name and their task. */
    public static Scene.Builder ask(Scene.Kind kind, Who who, String task) {
        return Scene.of(kind, Optional.of(who), who.name() + " " + task);
    }

    /** Asks for a player's vote, with a sentence on who would win now. */
    public Scene.Builder vote(Who voter, Who proposer, String ifEnded, Action refuse, Action agree) {
        return ask(Scene.Kind.DECIDE, voter, "to vote")
                .note(words.name(proposer), " proposes to end the game now. ", ifEnded)
                .choice(Choice.of(refuse, "Play on", "").group(Group.MAIN).suggested(true))
                .choice(Choice.of(agree, "End the game", "").picture(Picture.of("crown")));
    }

    /** The choice of proposing to end, with a sentence on who would win now. */
    public static <A extends Action> Choice.Builder proposal(Presentation<A, ?> words, A action, String ifEnded) {
        return words.choice(action, "Propose to end the game", "")
                .group(Group.EXIT)
                .picture(Picture.of("crown"))
                .confirm("The game ends if all agree, and bots may do so at once. " + ifEnded);
    }

    /** The choice of resigning, for one of the players who are still in. */
    public static <A extends Action> Choice.Builder resignation(
            Presentation<A, ?> words, A action, Who who, List<Who> stillIn) {
        List<Who> others = stillIn.stream().filter(other -> !other.equals(who)).toList();
        String sequel = others.size() == 1 ? others.get(0).name() + " wins." : "the others play on.";
        return words.choice(action, "Resign", "")
                .group(Group.EXIT)
                .picture(Picture.of("flag"))
                .confirm(who.name() + " is then out for good, and " + sequel);
    }

    /** A player's token on a tile, counted from START as 0. */
    public static Grid.Token token(Who who, int tile) {
        return new Grid.Token(
                who, Grid.onRing(tile, Ring.SIZE), Integer.toString(who.index() + 1), Picture.player(who.index()));
    }

    /** A token's walk from a tile. */
    public static Cue walk(Who who, int from, int steps) {
        return new Cue.Walk(
                List.of(who),
                IntStream.rangeClosed(1, steps)
                        .mapToObj(hop -> Grid.onRing(from + hop, Ring.SIZE))
                        .toList());
    }

    /** Strength, defense and agility. */
    public static List<Figure> figures(BoardView.Stats stats) {
        return List.of(
                Statistic.STRENGTH.of(stats.strength()),
                Statistic.DEFENSE.of(stats.defense()),
                Statistic.AGILITY.of(stats.agility()));
    }

    /** Those of them that would change. */
    public static List<Figure> changes(BoardView.Stats now, BoardView.Stats then) {
        return Stream.of(
                        Statistic.STRENGTH.change(now.strength(), then.strength()),
                        Statistic.DEFENSE.change(now.defense(), then.defense()),
                        Statistic.AGILITY.change(now.agility(), then.agility()))
                .flatMap(List::stream)
                .toList();
    }

    /** A weapon's bonuses in a few words: "+7 str, -1 agi". */
    public static String bonuses(long strength, long defense, long agility) {
        return Stream.of(bonus(strength, "str"), bonus(defense, "def"), bonus(agility, "agi"))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    private static String bonus(long amount, String stat) {
        return amount == 0 ? "" : Figures.signed(amount) + " " + stat;
    }

    /** A weapon's name with its upgrades: "Sword +2". */
    public static String weaponName(String name, int upgrades) {
        return upgrades == 0 ? name : name + " +" + upgrades;
    }

    /** Starts a monster's sheet. */
    public Sheet.Builder sheet(BoardView.MonsterView monster, Optional<BattleView> battle) {
        Who who = monster.who();
        return Fights.mark(words.sheet(who, Picture.entry("monster", who.id(), "unknown")), who, battle)
                .level(monster.level())
                .gauge(Sheet.Gauge.Kind.HP, monster.hp(), monster.fullHp())
                .figures(figures(monster.stats()));
    }
}
