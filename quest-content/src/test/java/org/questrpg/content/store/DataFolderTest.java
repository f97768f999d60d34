package org.questrpg.content.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.questrpg.content.SaveException;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "a path needs a drive there to be absolute")
class DataFolderTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, HOME=/ann, /account, /ann/.local/share/questrpg",
        "Linux, HOME=/ann, ?, /ann/.local/share/questrpg",
        "Linux, HOME=, /account, /account/.local/share/questrpg",
        "Linux, HOME=ann, /account, /account/.local/share/questrpg",
        "Linux, HOME=/ann XDG_DATA_HOME=/data, /account, /data/questrpg",
        "Linux, HOME=/ann XDG_DATA_HOME=data, /account, /ann/.local/share/questrpg",
        "FreeBSD, HOME=/ann QUEST_DATA_DIR=, /account, /ann/.local/share/questrpg",
        "Linux, XDG_DATA_HOME=/data QUEST_DATA_DIR=games, ?, games",
        "Mac OS X, HOME=/ann XDG_DATA_HOME=/data, /account, /ann/Library/Application Support/org.questrpg.questrpg",
        "Windows 11, APPDATA=/roaming HOME=/ann, /account, /roaming/questrpg/questrpg/data",
        "Windows 11, APPDATA=null HOME=/ann, /account, /account/AppData/Roaming/questrpg/questrpg/data"
    })
    void isTheDocumentedOne(String system, String variables, String accountHome, String expected) throws SaveException {
        Map<String, String> environment =
                Splitter.on(' ').withKeyValueSeparator('=').split(variables);

        assertThat(new DataFolder(environment, system, accountHome).path()).isEqualTo(Path.of(expected));
    }

    @Test
    void aUserWithNoHomeIsToldWhatToSet() {
        assertThatThrownBy(new DataFolder(Map.of(), "Linux", "?")::path)
                .hasMessage("There is no home folder to keep games in. Set HOME or QUEST_DATA_DIR.");
    }
}
