package org.questrpg.terminal.program;

import com.google.common.base.CaseFormat;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.questrpg.content.GameModule;
import org.questrpg.content.play.SetupForm;
import org.questrpg.content.scene.Field;
import org.questrpg.core.Action;
import org.questrpg.core.Game;
import org.questrpg.core.InvalidDataException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The flags that set a game up: one for each of its fields, and {@code --bot}. */
public final class SetupFlags {
    private static final char UNDECODABLE = '\uFFFD';

    private final Map<String, OptionSpec> byKey = new LinkedHashMap<>();
    private @Nullable OptionSpec bot;
    private @Nullable OptionSpec daily;

    /** Makes a game's flags, as a mixin for picocli to fill in. Without this call, none is given. */
    public <S, A extends Action, V> CommandSpec mixin(GameModule<?, S, A, V> module) {
        Game<S, A, V> game = module.game();
        CommandSpec mixin = CommandSpec.create();
        SetupForm<S, A, V> form = new SetupForm<>(module, game);
        for (Field field : form.fields()) {
            OptionSpec option = option(field, form);
            byKey.put(field.key(), option);
            mixin.addOption(option);
        }
        bot = OptionSpec.builder("--bot")
                .type(String.class)
                .paramLabel("NAME")
                .description("Let a bot play in place of every person: " + String.join(", ", game.botNames()) + ".")
                .build();
        return mixin.addOption(bot);
    }

    /** The same with {@code --daily}, for a game that has a daily run. */
    public <S, A extends Action, V> CommandSpec mixinForPlay(GameModule<?, S, A, V> module) {
        CommandSpec mixin = mixin(module);
        if (new SetupForm<>(module, module.game()).hasDaily()) {
            daily = OptionSpec.builder("--daily")
                    .type(boolean.class)
                    .description("Play today's run, which is the same for everybody on a UTC date.")
                    .build();
            mixin.addOption(daily);
        }
        return mixin;
    }

    /** Whether {@code --daily} was given. */
    public boolean isDaily() {
        return daily != null && value(daily).equals(Optional.of("true"));
    }

    private static OptionSpec option(Field field, SetupForm<?, ?, ?> form) {
        OptionSpec.Builder option = OptionSpec.builder(flag(field.key())).type(String.class);
        String more = "";
        if (field instanceof Field.Party) {
            option.paramLabel("ID,ID");
            more = " \"catalog list\" shows them all"
                    + (form.hasDaily() ? ", and " + SetupForm.DRAWN + " draws them." : ".");
        } else if (field instanceof Field.Seats) {
            option.paramLabel("NAME,NAME");
            more = " For a bot, give " + SetupForm.BOT + " and its name.";
        } else if (field instanceof Field.Count count) {
            option.paramLabel("N").type(Integer.class);
            more = " From " + count.min() + " to " + count.max() + "; usually " + count.usual() + ".";
        } else if (field instanceof Field.OneOf options) {
            option.paramLabel(String.join("|", options.values()));
        }
        return option.description(field.help().replace("%", "%%") + more).build();
    }

    private static String flag(String key) {
        return "--" + CaseFormat.LOWER_CAMEL.to(CaseFormat.LOWER_HYPHEN, key);
    }

    /** The flags that were given, but for {@code --bot}, with their values. */
    public Map<String, String> given() {
        Map<String, String> given = new LinkedHashMap<>();
        byKey.forEach((key, option) -> value(option).ifPresent(value -> given.put(flag(key), value)));
        return given;
    }

    /** The bot of {@code --bot}. */
    public Optional<String> bot() {
        return bot == null ? Optional.empty() : value(bot);
    }

    private static Optional<String> value(OptionSpec option) {
        return Optional.ofNullable(option.<@Nullable Object>getValue()).map(String::valueOf);
    }

    /**
     * A game's form with the flags' answers.
     *
     * @throws Failure of wrong usage, naming the flag, if no game can be played with them
     */
    public <S, A extends Action, V> SetupForm<S, A, V> form(GameModule<?, S, A, V> module, Game<S, A, V> game) {
        SetupForm<S, A, V> form = new SetupForm<>(module, game);
        for (Map.Entry<String, OptionSpec> option : byKey.entrySet()) {
            Optional<String> typed = value(option.getValue());
            if (typed.isPresent()) {
                form = answer(form, option.getKey(), typed.get());
            }
        }
        try {
            form.lineup();
        } catch (InvalidDataException e) {
            throw Failure.usage(e.problems().stream()
                    .map(problem -> flag(Splitter.on(CharMatcher.anyOf(".["))
                                    .splitToList(problem.path())
                                    .get(0)) + ": " + problem.message())
                    .collect(Collectors.joining("\n")));
        }
        bot().ifPresent(name -> blame("--bot", () -> game.bot(name)));
        return form;
    }

    private static <S, A extends Action, V> SetupForm<S, A, V> answer(
            SetupForm<S, A, V> form, String key, String typed) {
        if (typed.indexOf(UNDECODABLE) >= 0) {
            throw Failure.usage(flag(key) + ": " + Failure.UNDECODABLE);
        }
        return blame(flag(key), () -> form.with(key, typed));
    }

    private static <T> T blame(String flag, Supplier<T> attempt) {
        try {
            return attempt.get();
        } catch (IllegalArgumentException e) {
            throw Failure.usage(flag + ": " + e.getMessage());
        }
    }
}
