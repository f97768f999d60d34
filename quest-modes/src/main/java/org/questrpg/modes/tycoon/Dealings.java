package org.questrpg.modes.tycoon;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.questrpg.content.board.BoardTable;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Choice.Group;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Picture;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.text.Figures;
import org.questrpg.modes.tycoon.TycoonView.DealView;
import org.questrpg.modes.tycoon.TycoonView.LandView;
import org.questrpg.modes.tycoon.TycoonView.PlayerView;

/** The prompts about land, each of whose choices says what it does to net worth. */
record Dealings(TycoonPresentation words, TycoonView view, Chances chances) {

    /** With this chance, in percent, the cursor starts on the fight and not on the toll. */
    private static final int GOOD_CHANCE = 75;

    private PlayerView player() {
        return view.players().get(view.seat());
    }

    private LandView here() {
        return LandWords.at(player().position(), view).orElseThrow();
    }

    private Scene.Builder ask(String task) {
        return BoardTable.ask(Scene.Kind.DECIDE, player().who(), task);
    }

    Optional<DealView> terms(TycoonAction action) {
        return view.deals().stream()
                .filter(deal -> deal.action().equals(action.text()))
                .findFirst();
    }

    private Choice.Builder deal(TycoonAction action, String verb, String name) {
        DealView deal = terms(action).orElseThrow();
        Choice.Builder choice = words.choice(action, verb, name)
                .figures(List.of(Figure.change("Net worth", player().worth(), deal.worth())
                        .shown("worth", "")));
        return deal.price() > 0 ? choice.price(deal.price()) : choice;
    }

    private String income(TycoonAction action) {
        return "A lap then pays " + Figures.of(terms(action).orElseThrow().tolls()) + " in tolls, up from "
                + Figures.of(player().tolls()) + ".";
    }

    Choice.Builder done(String verb, String name) {
        return words.choice(new VisitActions.Done(), verb, name)
                .group(Group.LEAVE)
                .key('d');
    }

    Scene.Builder claim() {
        Scene.Builder scene =
                ask("may claim " + here().id()).note("A land's value and its toll both count in your net worth.");
        for (LandSize size : List.of(LandSize.CAMP, LandSize.TOWER)) {
            TycoonAction claim = new LandActions.Claim(size);
            scene.choice(deal(claim, "Claim", "a " + LandWords.size(size))
                    .picture(LandWords.picture(size, view.seat()))
                    .about(income(claim)));
        }
        return scene.choice(done("Leave", "it wild"));
    }

    Scene.Builder toll() {
        LandView land = here();
        TycoonAction storm = new LandActions.Storm();
        int chance = chances.toWin(storm);
        return ask("is at " + LandWords.title(land, view))
                .choice(deal(new LandActions.Pay(), "Pay", "the toll")
                        .price(land.toll())
                        .picture(Picture.of("coin"))
                        .about(
                                land.toll() > player().gold()
                                        ? "You lack the gold, so your cheapest lands will be sold."
                                        : ""))
                .choice(words.choice(storm, "Fight", LandWords.monsters(land))
                        .picture(LandWords.monster(land.monster()))
                        .suggested(chance >= GOOD_CHANCE)
                        .detail(chance + "% to win"))
                .note(
                        "Beat its guardians and you pay no toll, and may seize it for ",
                        words.money(land.price()),
                        land.price() > player().gold() ? ", if you have it by then" : "",
                        ". Fail, and the toll is ",
                        Figures.of(2 * land.toll()),
                        ".");
    }

    Scene.Builder seize() {
        TycoonAction seize = new LandActions.Seize();
        return ask("may seize " + LandWords.title(here(), view))
                .note("Its owner gets only the price of the bare land.")
                .choice(deal(seize, "Seize", LandWords.name(here()))
                        .picture(LandWords.picture(here()))
                        .about(income(seize)))
                .choice(done("Leave", "it"));
    }

    Scene.Builder spoils() {
        List<Choice> choices = new ArrayList<>();
        offered(LandActions.TakeLand::new)
                .forEach((land, take) -> choices.add(deal(take, "Take", LandWords.name(land))
                        .picture(LandWords.picture(land))
                        .build()));
        return ask("takes a land for the win").choices(choices);
    }

    Scene.Builder build(String leaving) {
        return ask("may build")
                .note("Building doubles a land's value and toll.")
                .choice(done(leaving, "").suggested(true))
                .choices(buildings());
    }

    List<Choice> buildings() {
        List<Choice> choices = new ArrayList<>();
        offered(LandActions.Build::new).forEach((land, build) -> {
            LandSize next = LandSize.values()[land.size().ordinal() + 1];
            choices.add(deal(build, "Build", LandWords.size(next) + " " + land.id())
                    .picture(LandWords.picture(next, view.seat()))
                    .about(next == LandSize.CASTLE ? "No rival may pass it." : "")
                    .build());
        });
        return choices;
    }

    /** The lands for which the prompt has a deal of some sort, the most rewarding first. */
    Map<LandView, TycoonAction> offered(IntFunction<TycoonAction> sort) {
        Map<LandView, TycoonAction> offered = new LinkedHashMap<>();
        view.lands().stream()
                .filter(land -> terms(sort.apply(land.tile())).isPresent())
                .sorted(Comparator.comparingLong(
                        land -> -terms(sort.apply(land.tile())).orElseThrow().worth()))
                .forEach(land -> offered.put(land, sort.apply(land.tile())));
        return offered;
    }
}
