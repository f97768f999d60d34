package org.questrpg.terminal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.questrpg.content.SaveException;

class PassphrasesTest {
    @Test
    void aNewPassphraseIsAskedForUntilItIsTypedTwiceAlike() throws SaveException {
        Iterator<String> answers =
                List.of("sesame", "sesam", "sesame", "sesame").iterator();
        List<String> questions = new ArrayList<>();
        Passphrases passphrases = new Passphrases(Map.of(), question -> {
            questions.add(question);
            return Optional.of(answers.next());
        });

        assertThat(passphrases.fresh()).isEqualTo("sesame");
        assertThat(questions).hasSize(4).contains("Those differ. New passphrase: ");
    }
}
