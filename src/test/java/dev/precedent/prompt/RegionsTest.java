package dev.precedent.prompt;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.testing.TestSearch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RegionsTest {
    private static final String LARGE = IntStream.range(0, 300)
            .mapToObj(
                    i -> "    /** Doc. */\n    int priceOf%d(int n) {\n        return n * %d;\n    }\n".formatted(i, i))
            .collect(joining("\n", "class Shop {\n", "}\n"));

    @Test
    void aSmallFileGoesWhole() {
        assertThat(region("class A {}\n", "anything").isWhole()).isTrue();
    }

    @Test
    void aLargeFileIsCutAtTheMethodThatTheTaskNames() {
        assertThat(region(LARGE, "Double priceOf120").text())
                .isEqualTo("    /** Doc. */\n    int priceOf120(int n) {\n        return n * 120;\n    }");
    }

    @Test
    void aStackTracesLineWins() {
        assertThat(region(LARGE, "Fix priceOf1\n at Shop.price(Shop.java:54)").text())
                .contains("priceOf10(");
    }

    @Test
    void withNothingToGoOnTheEndIsShown() {
        Excerpt end = region(LARGE, "Welcome visitors");

        assertThat(end.to()).isEqualTo(end.lines().size());
        assertThat(end.text()).contains("priceOf299");
    }

    private static Excerpt region(String text, String about) {
        return Regions.of("src/Shop.java", text, about, TestSearch.VOCABULARY::terms, 700);
    }
}
