package dev.precedent.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.FileDiff;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresenceTest {
    /// Each character stands for a line.
    @ParameterizedTest
    @CsvSource(textBlock = """
            abcdefg, abcXefg,  abcXefg,      CHANGED
            abcdefg, abcXefg,  12abcXZfg,    CHANGED
            abcdefg, abcXefg,  abZdefg,      REVERTED
            abcdefg, abcXefg,  abcYefg,      NEITHER
            abcdefg, abcXefg,  abcYefg1d2,   NEITHER
            abcdefg, abcXefg,  1cde2abcXefg, CHANGED
            abcdef,  abcXdef,  abcXdef,      CHANGED
            abcdef,  abcXdef,  Zbcdef,       REVERTED
            abcdef,  abcXdef,  abcYdef,      NEITHER
            abcdefg, abcefg,   abcefg,       CHANGED
            abcdefg, abcefg,   abcdefg,      REVERTED
            abc,     abcX,     abcXZ,        CHANGED
            abc,     abcX,     abc,          REVERTED
            abc,     Xabc,     abc,          REVERTED
            abc,     abcc,     abcc,         CHANGED
            abc,     abcc,     abc,          REVERTED
            ab},     ab}XY},   ab}XZ},       NEITHER
            ab}_cd,  ab}X}_cd, ab}Z}_cd,     NEITHER
            abcde,   XbcdY,    Xbcde,        NEITHER
            """)
    void judgesByTheChangesOwnLines(String before, String after, String now, Presence expected) {
        List<String> diff = UnifiedDiffUtils.generateUnifiedDiff(
                "a/f", "b/f", lines(before), DiffUtils.diff(lines(before), lines(after)), 3);
        FileDiff change = Diff.parse("diff --git a/f b/f\n" + String.join("\n", diff))
                .files()
                .getFirst();

        assertThat(Presence.of(change, Optional.of(String.join("\n", lines(now)))))
                .isEqualTo(expected);
    }

    private static List<String> lines(String characters) {
        return characters.chars().mapToObj(Character::toString).toList();
    }
}
