package dev.precedent.workspace.check;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NeededProgramsTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            absent-tool --check                      => absent-tool
            cd web && CI=1 absent-tool | git stripspace => absent-tool
            ! absent-tool                            => absent-tool
            java -version; exit 0                    => ``
            git grep 'one; absent-tool'              => ``
            ./gradlew test                           => ``
            scripts/test                             => ``
            absent-tool || git status                => ``
            """)
    void onlyAProgramThatIsSurelyStartedAndAbsentIsMissing(String command, String missing) {
        assertThat(String.join(" ", NeededPrograms.missing(command))).isEqualTo(missing);
    }
}
