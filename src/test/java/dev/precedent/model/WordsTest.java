package dev.precedent.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void countsInTheSingularAndThePlural() {
        assertThat(Words.count(1, "file")).isEqualTo("1 file");
        assertThat(Words.count(1200, "file")).isEqualTo("1,200 files");
    }

    @Test
    void shortensToOneLineWithoutSplittingACharacter() {
        assertThat(Words.shorten("a\n  b", 10)).isEqualTo("a b");
        assertThat(Words.shorten("😀😀😀😀", 3)).isEqualTo("😀😀…");
    }
}
