package dev.precedent.engine.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.testing.TestApp;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Checks as real projects write them.
class RepairTest {
    private static final String CART = "src/cart.js";
    private static final String WRONG = "export const total = (a, b) => a - b;\n";
    private static final String RIGHT = WRONG.replace("a - b", "a + b");

    @AutoClose
    private final TestApp app;

    RepairTest(@TempDir Path scratch) {
        app = new TestApp(scratch);
        app.repo.write(CART, WRONG).write("smoke.sh", "grep -q 'a + b' src/cart.js\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Fix the failing check", "Bring smoke.sh wieder zum Laufen"})
    void theCodeIsMendedAndNotTheScriptThatTriesIt(String task) {
        checks("sh smoke.sh");
        app.agents.fill("kind", "bug").edit(RIGHT);

        RunSummary run = app.run(task).summary();

        assertThat(run.changedFiles()).containsExactly(CART);
        assertThat(run.status()).isEqualTo(RunStatus.VERIFIED);
    }

    @Test
    void aFailingTestLeadsToTheModuleThatItTriesAndNotToAnotherCaller() {
        app.repo
                .write("inv/stock.py", "def total(items):\n    return sum(p for p, q in items)\n")
                .write("inv/report.py", "from inv.stock import total\n\nprint('Total', total([]))\n")
                .write("tests/test_stock.py", "from inv.stock import total\n\nassert total([(2, 3)]) == 6\n");
        checks("grep -q 'p . q for' inv/*.py || ! echo 'File \"tests/test_stock.py\", line 3'");
        app.agents.fill("kind", "bug").edit("def total(items):\n    return sum(p * q for p, q in items)\n");

        assertThat(app.run("Fix the failing test").summary().changedFiles()).containsExactly("inv/stock.py");
    }

    @Test
    void aSilentCheckOfTheChangedFileSendsTheFailureBack() {
        checks("sh smoke.sh");
        app.agents.edit(WRONG.replace("a - b", "a * b"), RIGHT);

        RunSummary run = app.run("Sum both prices in src/cart.js").summary();

        assertThat(run.status()).isEqualTo(RunStatus.VERIFIED);
        assertThat(run.attempts()).isEqualTo(2);
    }

    @Test
    void aFixThatNoCheckCouldShowSaysSo() {
        app.agents.fill("kind", "bug").edit(RIGHT);

        assertThat(app.run("Fix the total in src/cart.js").summary().message()).contains("No check failed before");
    }

    @Test
    void aCheckFindsWhatAnEarlierOneBuilt() {
        checks("cp src/cart.js built", "grep -q 'a - b' built", "test -f built");
        app.agents.edit(RIGHT);

        Run run = app.run("Sum the prices in src/cart.js");

        assertThat(run.trace().checks())
                .extracting(check -> check.result().passed(), RunEvent.Checked::failedBefore)
                .containsExactly(tuple(true, false), tuple(false, false), tuple(true, false));
    }

    private void checks(String... commands) {
        app.repo.write("precedent.yaml", "checks:\n  - " + String.join("\n  - ", commands) + "\n");
        app.trust();
    }
}
