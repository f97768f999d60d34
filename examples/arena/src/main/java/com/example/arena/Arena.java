package com.example.arena;

import org.questrpg.content.GameModule;
import org.questrpg.content.scene.Presentation;
import org.questrpg.core.CatalogGame;
import org.questrpg.core.Match;
import org.questrpg.core.dice.Dice;
import org.questrpg.terminal.Launcher;

/** The game as the engine knows it. This is all that its catalogs, saves, terminal and page need. */
public final class Arena extends GameModule<Roster, Arena.Setup, Career.Move, Career.View> {
    /** Nothing is chosen before play. */
    public record Setup() {}

    public Arena() {
        super("arena", "The Arena", Roster.class, Setup.class);
    }

    public static void main(String[] args) {
        Launcher.run(args, new Arena());
    }

    @Override
    public CatalogGame<Roster, Setup, Career.Move, Career.View> game(Roster roster) {
        return new CatalogGame<>(roster) {
            @Override
            public String id() {
                return "arena";
            }

            @Override
            protected Career open(Setup setup, Dice dice) {
                return new Career(roster, new Gladiator(false, roster.hero(), 1));
            }
        };
    }

    @Override
    public String pitch() {
        return "Beat one rival after another. A lunge hits harder, and costs you blood.";
    }

    @Override
    public Presentation<Career.Move, Career.View> present(Match<Career.Move, Career.View> match) {
        return new Words(match, catalog(match.game()));
    }
}
