package dev.precedent.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.precedent.engine.api.Decisions;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.testing.TestApp;
import dev.precedent.ui.state.EditorServer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/// A test with the real window open on an app of its own.
public abstract class AtWindow {
    protected TestApp app;
    protected TestWindow window;
    protected Decisions decisions;

    @BeforeEach
    void open(@TempDir Path scratch) {
        app = new TestApp(scratch);
        window = new TestWindow(app.precedent(), app.repo.root(), false, server());
        decisions = app.session().decisions();
        window.find("#task");
    }

    @AfterEach
    void close() {
        try (TestApp _ = app) {
            window.close();
        }
    }

    protected EditorServer server() {
        return EditorServer.NONE;
    }

    protected DecisionId rule(String question, String chosen) {
        return decisions
                .record(new Decisions.NewDecision(
                        new Statement(question, chosen, ""),
                        Source.PERSON,
                        AgentId.ARCHITECTURE,
                        false,
                        null,
                        List.of()))
                .decisionId();
    }

    /// Waits until the stored decision is as expected.
    protected void stored(DecisionId id, Predicate<Decision> expected) {
        await().atMost(TestWindow.PATIENCE)
                .untilAsserted(() -> assertThat(decisions.get(id)).matches(expected));
    }

    /// Chooses from a menu, which opens in a window of its own that the robot does not look into.
    protected void choose(String menu, String item) {
        var button = (MenuButton) window.find(menu);
        TestWindow.onFx(() -> {
            button.show();
            button.hide();
            button.getItems().stream()
                    .filter(each -> item.equals(each.getText()))
                    .findFirst()
                    .orElseThrow()
                    .fire();
            return true;
        });
    }

    protected void replace(String field, String text) {
        window.click(field).press(KeyCode.SHORTCUT, KeyCode.A).type(text);
    }
}
