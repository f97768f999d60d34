package org.questrpg.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.RecordComponent;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.questrpg.core.board.BoardRules;
import org.questrpg.core.grid.QuestRules;
import org.questrpg.core.testing.Edits;

class RulesBuildersTest {
    private static final BoardRules.Curve CURVE = new BoardRules.Curve(1, 2, 3);
    private static final Map<Class<?>, Object> OTHER_VALUES = Map.of(
            int.class,
            777,
            String.class,
            "other",
            BoardRules.Curve.class,
            CURVE,
            BoardRules.Start.class,
            new BoardRules.Start(1, 2, 3, 4, 5, 6),
            BoardRules.LevelGain.class,
            new BoardRules.LevelGain(1, 2, 3, 4),
            BoardRules.MonsterCurve.class,
            new BoardRules.MonsterCurve(CURVE, CURVE, CURVE, CURVE));

    static Stream<Record> defaults() {
        return Stream.of(QuestRules.DEFAULTS, BoardRules.DEFAULTS);
    }

    @ParameterizedTest
    @MethodSource("defaults")
    void everySettingHasASetterOfItsNameThatChangesNoOther(Record rules) throws ReflectiveOperationException {
        for (RecordComponent setting : rules.getClass().getRecordComponents()) {
            Object value = OTHER_VALUES.get(setting.getType());
            Object builder = call(rules, "toBuilder");

            Object changed = builder.getClass()
                    .getMethod(setting.getName(), setting.getType())
                    .invoke(builder, value);

            assertThat(call(changed, "build")).isEqualTo(Edits.with(rules, setting.getName(), value));
        }
    }

    private static Object call(Object target, String method) throws ReflectiveOperationException {
        return target.getClass().getMethod(method).invoke(target);
    }
}
