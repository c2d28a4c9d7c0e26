package dev.precedent.engine.recall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.precedent.engine.knowledge.TestKnowledge;
import dev.precedent.model.DecisionId;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestMongo;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Recall in two processes on one real database.
class SharedRecallTest {
    private static final String TASK = "Round the corners of the dialog";

    @Test
    void aProcessSeesItsOwnWritesAtOnceAndAnothersAsTheyArrive(@TempDir Path folder) {
        try (TestKnowledge mine = TestKnowledge.in(folder, TestMongo.freshName());
                TestKnowledge theirs = mine.anotherProcess()) {
            assertThat(mine.toFollow(TASK)).isEmpty();
            assertThat(theirs.toFollow(TASK)).isEmpty();

            DecisionId old = mine.rule("How rounded are corners?", "Corners use a radius of 8px")
                    .decisionId();
            assertThat(mine.toFollow(TASK)).containsExactly(old);
            await().atMost(TestApp.PATIENCE)
                    .untilAsserted(() -> assertThat(theirs.toFollow(TASK)).containsExactly(old));

            DecisionId successor =
                    theirs.rule("Brand refresh", "Use $shape-v3 everywhere").decisionId();
            theirs.decisions.supersede(old, successor);
            assertThat(theirs.toFollow(TASK)).containsExactly(successor);
            await().atMost(TestApp.PATIENCE)
                    .untilAsserted(() -> assertThat(mine.toFollow(TASK)).containsExactly(successor));
        }
    }
}
