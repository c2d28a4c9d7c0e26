package dev.precedent.model.knowledge;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class EmbeddingTest {
    @Test
    void aDotProductCountsEveryComponentWhateverTheLength() {
        assertThat(Embedding.dot(new float[] {1, 2, 3, 4, 5, 6}, new float[] {1, 10, 100, 1_000, 10_000, 100_000}))
                .isEqualTo(654_321);
    }
}
