package dev.precedent.model.diff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.model.PrecedentException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiffTest {
    private static final String TWO_FILES = """
            diff --git a/styles/a b.scss b/styles/a b.scss
            index 1111111..2222222 100644
            --- a/styles/a b.scss\t
            +++ b/styles/a b.scss\t
            @@ -3,3 +3,3 @@ .button {
             keep
            --- removed, though it looks like a header
            +++ added
             also
            @@ -20 +20,2 @@
            -old
            \\ No newline at end of file
            +diff --git a/x b/x
            +@@ -1 +1 @@
            diff --git a/b/new.txt b/b/new.txt
            new file mode 100644
            --- /dev/null
            +++ b/b/new.txt
            @@ -0,0 +1 @@
            +hello
            """;

    @Test
    void findsEachFileAndCountsItsLines() {
        Diff diff = Diff.parse(TWO_FILES);

        assertThat(diff.paths()).containsExactly("styles/a b.scss", "b/new.txt");
        assertThat(diff.files()).extracting(FileDiff::created).containsExactly(false, true);
        assertThat(diff.summary()).isEqualTo("2 files, +4 −2");
    }

    @Test
    void numbersLinesOnBothSides() {
        FileDiff file = Diff.parse(TWO_FILES).files().getFirst();

        assertThat(file.added()).extracting(DiffLine::newNumber).containsExactly(4, 20, 21);
        assertThat(file.removed()).extracting(DiffLine::oldNumber).containsExactly(4, 20);
        assertThat(file.hunks().getFirst().after()).isEqualTo("keep\n++ added\nalso");
    }

    @Test
    void windowsLineEndsAreNoPartOfALine() {
        assertThat(Diff.parse(TWO_FILES.replace("\n", "\r\n"))).isEqualTo(Diff.parse(TWO_FILES));
    }

    @Test
    void pathThatGitQuotedIsUnquoted() {
        String header = """
                diff --git "a/say \\"hi\\"\\t\\\\n é\\001.txt" "b/say \\"hi\\"\\t\\\\n é\\001.txt"
                """;

        assertThat(Diff.parse(header).paths()).containsExactly("say \"hi\"\t\\n é\001.txt");
    }

    @Test
    void binaryFileHasAPathAndNoLines() {
        Diff diff = Diff.parse("diff --git a/a.png b/a.png\nBinary files a/a.png and b/a.png differ\n");

        assertThat(diff.files()).containsExactly(new FileDiff(FileDiff.Kind.EDITED, "a.png", "a.png", List.of()));
    }

    @Test
    void deletesAndMovesAreNamed() {
        Diff diff = Diff.parse("""
                diff --git a/old.py b/old.py
                deleted file mode 100644
                --- a/old.py
                +++ /dev/null
                @@ -1 +0,0 @@
                -gone
                diff --git a/a b.py "b/lib/\\"c\\".py"
                similarity index 100%
                rename from a b.py
                rename to "lib/\\"c\\".py"
                """);

        assertThat(diff.paths()).containsExactly("old.py", "a b.py", "lib/\"c\".py");
        assertThat(diff.summary()).isEqualTo("2 files (1 deleted, 1 moved), +0 −1");
        assertThat(diff.inWords()).isEqualTo("Delete old.py. Move a b.py to lib/\"c\".py");
    }

    @Test
    void emptyTextIsNoChange() {
        assertThat(Diff.parse("").summary()).isEqualTo("0 files, +0 −0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"diff --git ", "diff --git a/x b/x\n@@ -one +1 @@", "diff --git a/x b/x\n@@ -99999999999 +1 @@"})
    void malformedDiffIsRefused(String text) {
        assertThatThrownBy(() -> Diff.parse(text)).isInstanceOf(PrecedentException.class);
    }
}
