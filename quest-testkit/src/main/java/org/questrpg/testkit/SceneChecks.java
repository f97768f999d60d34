package org.questrpg.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.util.ArrayList;
import java.util.List;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Grid;
import org.questrpg.content.scene.Scene;
import org.questrpg.content.scene.Sheet;
import org.questrpg.core.Action;
import org.questrpg.core.Match;
import org.questrpg.core.Who;
import org.questrpg.core.dice.Dice;

/** Checks that a scene is one that a frontend can draw, and from which a player can do all that the rules allow. */
record SceneChecks<A extends Action, V>(Match<A, V> match, Scene scene) {
    void choices() {
        List<Choice> open = scene.allChoices().filter(Choice::isOpen).toList();
        assertThat(open.stream().map(Choice::action))
                .as("the open choices after action %s", match.step())
                .containsAll(match.legalActions().stream().map(Action::text).toList());
        for (Choice choice : open) {
            assertThat(choice.label())
                    .as("the label of \"%s\"", choice.action())
                    .isNotBlank();
            assertThatNoException()
                    .as("taking the open choice \"%s\"", choice.action())
                    .isThrownBy(() -> take(choice));
        }
        assertThat(scene.grid().stream()
                        .flatMap(grid -> grid.cells().stream())
                        .map(Grid.Cell::action)
                        .filter(action -> !action.isEmpty()))
                .as("the actions of cells, which must be choices too")
                .isSubsetOf(scene.choices().stream().map(Choice::action).toList());
    }

    private void take(Choice choice) {
        Match<A, V> fork = match.fork(Dice.seeded(match.step()));
        choice.errand()
                .ifPresentOrElse(errand -> match.game().autopilot(errand, fork), () -> fork.apply(choice.action()));
    }

    void sheets() {
        List<Who> named = new ArrayList<>();
        scene.fight().ifPresent(fight -> {
            named.addAll(fight.near());
            named.addAll(fight.far());
        });
        scene.grid().ifPresent(grid -> {
            grid.tokens().forEach(token -> named.add(token.who()));
            grid.cells().forEach(cell -> cell.owner().ifPresent(named::add));
        });
        scene.shop().ifPresent(shop -> shop.counters().forEach(counter -> named.add(counter.customer())));
        scene.result().ifPresent(result -> result.ranking().forEach(rank -> named.add(rank.who())));
        scene.allChoices().forEach(choice -> choice.target().ifPresent(named::add));
        scene.sheets()
                .forEach(sheet -> sheet.intent().flatMap(Sheet.Intent::target).ifPresent(named::add));
        assertThat(scene.sheets().stream().map(Sheet::who))
                .as("those who have a sheet after action %s", match.step())
                .doesNotHaveDuplicates()
                .containsAll(named);
    }

    void result() {
        assertThat(scene.result().isPresent())
                .as("whether the scene has a result")
                .isEqualTo(match.outcome().isPresent());
    }
}
