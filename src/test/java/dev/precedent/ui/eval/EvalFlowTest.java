package dev.precedent.ui.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.precedent.testing.ScriptedReply;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestSuite;
import dev.precedent.ui.AtWindow;
import java.nio.file.Path;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvalFlowTest extends AtWindow {
    @Test
    void aSuiteIsAllowedCancelledTakenUpAgainAndCharted(@TempDir Path folder) {
        TestSuite.in(folder).withCase("amended", TestSuite.AMENDED);
        app.ollama.answer(_ -> ScriptedReply.hangs());

        window.click("#tab-eval").sees("Nothing has been measured yet");
        window.click("A suite of mine")
                .click("#suite-folder")
                .type(folder.toString())
                .click("Run the eval");
        window.sees("sh secret.sh").click("Run them").sees("Trial 1 of 3", "No case has finished");
        await().atMost(TestApp.PATIENCE).until(() -> !app.ollama.chats().isEmpty());
        window.click("Cancel").sees("Cancelled.");
        app.ollama.answer(TestSuite.obedient(app.agents));

        window.click("Try again").sees("No clear difference from memory over 1 case");
        window.find("No memory: 0% [0, 79] 0 of 1");
        window.find("Precedent: 100% [21, 100] 1 of 1");
        window.seesNo("Cancel").click("Mistakes").find("No memory: 100% [21, 100] 1 of 1");
        Node meanOfOne = window.click("Attempts").find("Precedent: 1.00");
        assertThat(meanOfOne.lookup(".whisker").isVisible()).isFalse();
        assertThat(app.precedent().evals().latest().orElseThrow().trials()).hasSize(3);
    }
}
