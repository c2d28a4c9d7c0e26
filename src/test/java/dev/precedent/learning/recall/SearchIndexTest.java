package dev.precedent.learning.recall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.knowledge.Embedding;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SearchIndexTest {
    private static final int DIMENSIONS = 384;

    private final Random random = new Random(7);
    private final SearchIndex<Integer, String> catalog =
            new SearchIndex<>(text -> text, text -> List.of(text.split(" ")));

    @Test
    void theShortlistHoldsEveryFairlyNearVectorOfALargeCatalog() {
        float[] sought = anywhere();
        var near = new ArrayList<String>();
        for (int n = 0; n < 10_000; n++) {
            float[] vector = anywhere();
            Embedding.add(vector, sought, n % 100 == 0 ? 0.45f : 0);
            catalog.put(n, "item " + n, Embedding.unit(vector));
            if (Embedding.dot(vector, sought) >= 0.3) {
                near.add("item " + n);
            }
        }
        assertThat(catalog.nearest(sought, 0.3, _ -> true))
                .hasSizeGreaterThan(90)
                .extracting(SearchHit::item)
                .containsExactlyInAnyOrderElementsOf(near);
    }

    @Test
    void wordsFindWhatIsFarInMeaning() {
        float[] sought = anywhere();
        IntStream.range(0, 2_000).forEach(n -> catalog.put(n, "common", sought));
        catalog.put(-1, "rare", anywhere());

        assertThat(foundBy("rare", sought)).containsExactly("rare");
    }

    @Test
    void aReplacedOrRemovedThingIsNotFoundByItsOldWords() {
        catalog.put(1, "old one", anywhere());
        catalog.put(2, "old two", anywhere());
        catalog.put(1, "new one", anywhere());
        catalog.remove(2);
        catalog.put(3, "new three", anywhere());

        assertThat(foundBy("old", anywhere())).isEmpty();
        assertThat(foundBy("new", anywhere())).containsExactlyInAnyOrder("new one", "new three");
    }

    private List<String> foundBy(String word, float[] vector) {
        return catalog.search(List.of(word), vector)
                .among(_ -> true)
                .filter(hit -> hit.words() > 0)
                .map(SearchHit::item)
                .toList();
    }

    private float[] anywhere() {
        var vector = new float[DIMENSIONS];
        for (int i = 0; i < DIMENSIONS; i++) {
            vector[i] = (float) random.nextGaussian();
        }
        return Embedding.unit(vector);
    }
}
