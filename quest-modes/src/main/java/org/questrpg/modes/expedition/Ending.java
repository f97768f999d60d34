package org.questrpg.modes.expedition;

import com.google.common.collect.Lists;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.questrpg.content.play.Daily;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Presentation;
import org.questrpg.content.scene.Result;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Score;
import org.questrpg.content.text.Text;
import org.questrpg.core.Match;
import org.questrpg.core.Who;
import org.questrpg.modes.expedition.ExpeditionView.Defeat;
import org.questrpg.modes.expedition.ExpeditionView.HeroView;

/** The end of a run: what ended it, its score and its relics. */
record Ending(Content content, ExpeditionView view) {
    Scene.Builder scene() {
        boolean won = view.defeat().isEmpty();
        String title = won ? "The expedition is won!" : "The expedition is lost.";
        String cause =
                view.defeat().map(this::cause).orElse(view.bosses().get(0).who().name() + " is beaten.");
        Tier tier = content.catalog.tiers().get(view.tier() - 1);
        List<Figure> totals = List.of(
                Figure.of("Score", view.score()),
                Figure.of("Tier", view.tier() + " (" + tier.name() + ")"),
                Figure.of("Level", view.level()),
                Figure.of("Fights won", view.fightsWon()));
        List<Text> relics = Lists.transform(view.relics().owned(), relic -> Presentation.item(relic.name()));
        return Scene.of(Scene.Kind.OVER, Optional.empty(), title)
                .note(relics.isEmpty() ? Text.of("No relic was found.") : Text.of("Relics: ", Text.series(relics), "."))
                .result(new Result(
                        title,
                        cause,
                        won,
                        view.heroes().stream().map(Ending::rank).toList(),
                        totals));
    }

    Score score(Match<ExpeditionAction, ExpeditionView> match) {

        boolean won = view.defeat().isEmpty();
        String summary = "tier " + view.tier() + ", " + (won ? "won" : "lost in region " + view.region());
        Optional<LocalDate> date = Daily.dateOf(match, ExpeditionModule.INSTANCE);
        String sort = date.map(day -> ", run of " + day).orElse(isUsual(match) ? "" : ", custom");
        int tier = view.tier() + 1;
        return new Score(
                view.score(),
                summary + sort,
                date.map(day -> "Expedition " + day + ", " + summary + ", score " + view.score())
                        .orElse(""),
                won && tier <= content.catalog.tiers().size()
                        ? Optional.of(new Score.Next("Go on to tier " + tier, "tier", tier))
                        : Optional.empty());
    }

    /** Whether it was played on the built-in catalog, and from the beginning. */
    private boolean isUsual(Match<ExpeditionAction, ExpeditionView> match) {
        ExpeditionSetup setup = ExpeditionModule.INSTANCE.setup(match);
        String[] party =
                setup.heroes().stream().map(ExpeditionSetup.Recruit::id).toArray(String[]::new);
        return ExpeditionModule.INSTANCE.isBuiltIn(match.game())
                && setup.equals(ExpeditionSetup.of(view.tier(), party));
    }

    private String cause(Defeat defeat) {
        String region = content.catalog.regions().get(view.region() - 1).name();
        return defeat.monsters().isEmpty()
                ? "The party fell with its last foe in " + region + "."
                : Text.series(Lists.transform(defeat.monsters(), Who::name)) + " ended it in " + region + ", with "
                        + defeat.hp() + " of " + defeat.fullHp() + " HP left.";
    }

    private static Result.Rank rank(HeroView hero) {
        return new Result.Rank(1, hero.who(), List.of(), "");
    }
}
