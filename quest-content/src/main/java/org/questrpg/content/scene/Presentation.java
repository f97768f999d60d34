package org.questrpg.content.scene;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.content.text.Tone;
import org.questrpg.core.Action;
import org.questrpg.core.CatalogGame;
import org.questrpg.core.Errand;
import org.questrpg.core.Event;
import org.questrpg.core.Match;
import org.questrpg.core.Who;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.combat.Mechanics;

/**
 * All of one game's words and pictures, for one match. It changes nothing in the match.
 *
 * <p>A game gives its {@link #scene}, and {@link #tellOwn tells} its own events. The events that every game has are
 * told here already.
 *
 * @param <A> the game's actions
 * @param <V> the game's view
 */
public abstract class Presentation<A extends Action, V> {
    private final Match<A, V> match;
    private final Cast cast = new Cast();
    private final SharedLines shared = new SharedLines(this);

    /** Presents a match, which may be in mid-game. */
    protected Presentation(Match<A, V> match) {
        this.match = match;
    }

    /** Describes a view of the match as it is now. */
    protected abstract Scene scene(V view);

    /** The lines for one of the game's own events: at least one. For any other event, none. */
    protected List<Line> tellOwn(Event event) {
        return List.of();
    }

    /** The fight in a view, if there is one. With it come exact odds, and numbers for twins in a game that is resumed. */
    public Optional<BattleView> battle(V view) {
        return Optional.empty();
    }

    /** The game's statuses and abilities, by which a wind-up, a counter and what stops a move are told. */
    public Mechanics mechanics() {
        return match.game() instanceof CatalogGame<?, ?, A, V> game ? game.mechanics() : Mechanics.NONE;
    }

    /** An amount in the game's currency. */
    public Text money(long amount) {
        return Text.styled(Style.MONEY, Figures.count(amount, "coin"));
    }

    /** What to say when play begins or resumes. */
    public List<Line> opening() {
        return List.of();
    }

    /** What to say as an errand ends, such as why it has stopped. */
    public List<Line> afterErrand(Errand errand) {
        return List.of();
    }

    /** Whether the seat that is to act is asked for its vote. A room says so when a bot casts it for somebody. */
    public boolean isVote() {
        return false;
    }

    /** All that is ever on sale, for a player who asks outside a shop. */
    public List<Scene.Shelf> priceList() {
        return List.of();
    }

    /** What the match is worth, once it is over. By default it has no score, and no list of best runs is kept. */
    public Optional<Score> score() {
        return Optional.empty();
    }

    /** The match as it is now. */
    public final Scene scene() {
        V view = match.view();
        battle(view).ifPresent(cast::meet);
        Scene scene = scene(view);
        return cast.notice(scene.onGrid()) ? scene(view) : scene;
    }

    /**
     * Words an event, with the game's own lines if it has some. Give it each of the match's events once, in order, and
     * in a resumed game call {@link #scene} first.
     */
    public final List<Line> tell(Event event) {
        cast.follow(event);
        List<Line> own = tellOwn(event);
        return own.isEmpty() ? shared.tell(event) : own;
    }

    /** A few words by which a player knows this game in a list: who plays, and how far they are. */
    public final String summary() {
        return summary(scene());
    }

    /** The same, for a caller that has the current scene already. */
    public final String summary(Scene scene) {
        List<String> names = scene.sheets().stream()
                .filter(sheet -> !sheet.who().monster())
                .map(Sheet::name)
                .toList();
        Stream<String> progress = scene.progress().stream()
                .limit(2)
                .map(figure -> figure.name().toLowerCase(Locale.ROOT) + " " + figure.value());
        return String.join(", ", names) + ": "
                + Stream.concat(progress, Stream.of(Figures.count(match.step(), "action")))
                        .collect(Collectors.joining(", "));
    }

    /** The lines that every game has for an event, for a game that adds to them. */
    protected final List<Line> tellShared(Event event) {
        return shared.tell(event);
    }

    /** The match. */
    protected final Match<A, V> match() {
        return match;
    }

    /** A fighter's name in their colour. Twins in a fight or on a grid get their numbers: "Goblin 2". */
    public final Text name(Who who) {
        return Text.styled(who.monster() ? Style.MONSTER : Style.seat(who.index()), cast.name(who));
    }

    /** Several names, as a sentence lists them. */
    public final Text names(List<Who> fighters) {
        return Text.series(fighters.stream().map(this::name).toList());
    }

    /** A sentence about a fighter: their name, then the rest. */
    public final Line say(Who who, Object... rest) {
        return Line.of(name(who), Text.of(rest));
    }

    /** The line for a fighter who regains an amount of HP, and then has so many. */
    public final Line healing(Who who, long amount, long hp) {
        return say(who, " regains ", Text.styled(Style.GOOD, Figures.of(amount), " HP"), " (now ", Figures.of(hp), ").")
                .cued(
                        new Cue.Gauge(who, Sheet.Gauge.Kind.HP, hp),
                        new Cue.Play(Cue.Sound.HEAL),
                        Cue.flash(who, Figures.signed(amount), Tone.GOOD));
    }

    /** An item's name in its colour. */
    public static Text item(String name) {
        return Text.styled(Style.ITEM, name);
    }

    /** Starts a fighter's sheet. */
    public final Sheet.Builder sheet(Who who, Picture picture) {
        return Sheet.of(who, cast.name(who), picture);
    }

    /** Starts the choice of an action, closed if the match would refuse it. */
    public final Choice.Builder choice(A action, String verb, String name) {
        return Choice.of(action, verb, name).closed(match.check(action));
    }
}
