package dev.precedent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class QuotingTest {
    @ParameterizedTest
    @ValueSource(strings = {"docs/adr", "my docs/adr", "the image's alt", "Use $radius, it's `round`", "a\\\"b; *"})
    void aShellReadsBackTheSameWord(String word) throws IOException {
        Process shell = new ProcessBuilder("sh", "-c", "printf %s " + Quoting.of(word)).start();

        assertThat(shell.getInputStream()).hasContent(word);
    }
}
