package dev.precedent.engine.chore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.engine.api.Chores;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.testing.ScriptedReply;
import dev.precedent.testing.TestApp;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HousekeepingTest {
    @AutoClose
    private final TestApp app;

    HousekeepingTest(@TempDir Path scratch) {
        app = new TestApp(scratch);
    }

    @Test
    void aChoreThatDoesNotFitTheModelIsNamedAndHoldsUpNoOther() {
        app.repo
                .write("precedent.yaml", "requiredDocs:\n  theme-system-agent: [docs/colours.md, docs/spacing.md]\n")
                .write("docs/colours.md", "Every colour comes from a token.\n\n".repeat(100))
                .write("docs/spacing.md", "Every margin is a multiple of four.\n\n".repeat(100));
        app.ollama.enqueue(ScriptedReply.contextOverflow());
        Chores chores = app.session().chores();

        assertThatThrownBy(() -> chores.catchUp(Progress.SILENT))
                .isInstanceOf(PrecedentException.class)
                .hasMessageContainingAll("docs/colours.md", "does not fit");

        assertThat(app.ollama.chats()).hasSize(2);
        assertThat(chores.catchUp(Progress.SILENT)).isEqualTo(1);
    }
}
