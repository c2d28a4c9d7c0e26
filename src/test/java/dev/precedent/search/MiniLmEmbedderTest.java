package dev.precedent.search;

import static dev.precedent.testing.TestSearch.EMBEDDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.precedent.model.knowledge.Embedding;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MiniLmEmbedderTest {
    @Test
    void aParaphraseIsCloserThanAnotherSubject() {
        String task = "Give the button rounded corners";
        assertThat(cosine(task, "Round off the edges of the button")).isGreaterThan(0.6f);
        assertThat(cosine(task, "Retry failed database writes")).isLessThan(0.2f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n", "\u200b", "\0", "half a pair \ud83d", "角を丸くする"})
    void anyTextGivesAUnitVector(String text) {
        assertThat(cosine(text, text)).isCloseTo(1, within(1e-4f));
    }

    @Test
    void onlyTheStartOfAVeryLongTextCounts() {
        assertThat(vector("word ".repeat(1_000_000))).isEqualTo(vector("word ".repeat(200)));
    }

    @Test
    void threadsDoNotDisturbEachOther() {
        List<String> texts = IntStream.range(0, 24).mapToObj(n -> "step " + n).toList();
        assertThat(texts.parallelStream().map(MiniLmEmbedderTest::vector).toList())
                .containsExactlyElementsOf(
                        texts.stream().map(MiniLmEmbedderTest::vector).toList());
    }

    @Test
    void nothingIsLoadedBeforeTheFirstText(@TempDir Path cache) {
        assertThat(new MiniLmEmbedder(cache).name()).isEqualTo("all-minilm-l6-v2-q");
        assertThat(cache).isEmptyDirectory();
    }

    private static float cosine(String one, String other) {
        return Embedding.dot(vector(one), vector(other));
    }

    private static float[] vector(String text) {
        return EMBEDDER.embed(text).vector();
    }
}
