package dev.precedent.workspace.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.precedent.model.Cancelled;
import dev.precedent.model.run.CheckResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class CheckRunnerTest {
    private static final Duration PLENTY = Duration.ofMinutes(2);

    /// A child, an orphan with an empty environment, and a daemon in a session of its own.
    private static final String SPAWN = """
            sleep 600 & echo $! >> pids
            (env -i sleep 600 & echo $! >> pids)
            (setsid sleep 600 > /dev/null 2>&1 & echo $! >> pids)
            touch started
            """;

    @TempDir
    Path folder;

    @Test
    void givesTheStatusAndBothStreamsAsPlainTextWithRelativePaths() {
        CheckResult result = CheckRunner.run(
                "cat; printf '\\033[31mred\\033[0m\\r\\n'; echo \"$(pwd -P)/a.js:3\" >&2; exit 3", folder, PLENTY);

        assertThat(result.output()).isEqualTo("red\na.js:3\n");
        assertThat(result.exitCode()).isEqualTo(3);
        assertThat(result.timedOut()).isFalse();
    }

    @Test
    void aFileUrlAsNodePrintsItBecomesARelativePath() {
        assertThat(CheckRunner.run("echo \"at file://$(pwd -P)/src/a.js:3\"", folder, PLENTY)
                        .output())
                .isEqualTo("at src/a.js:3\n");
    }

    @Test
    void keepsTheStartAndTheEndOfALongOutput() {
        assertThat(CheckRunner.run("seq 500000", folder, PLENTY).output())
                .startsWith("1\n2\n")
                .contains("bytes left out")
                .endsWith("499999\n500000\n")
                .hasSizeLessThan(BoundedOutput.HEAD_BYTES + BoundedOutput.TAIL_BYTES + 100);
    }

    @Test
    void aNormalExitEndsEveryProcessThatWasStarted() {
        assertThat(CheckRunner.run(SPAWN, folder, PLENTY).passed()).isTrue();
        assertAllEnded();
    }

    @Test
    void theTimeLimitEndsEveryProcessAndKeepsTheOutput() {
        CheckResult result = CheckRunner.run(SPAWN + "trap '' TERM; echo waiting; wait", folder, Duration.ofSeconds(3));

        assertThat(result.timedOut()).isTrue();
        assertThat(result.output()).startsWith("waiting\n");
        assertAllEnded();
    }

    @Test
    void anInterruptCancelsAndEndsEveryProcess() {
        var thrown = new CompletableFuture<Throwable>();
        Thread runner = Thread.ofVirtual()
                .uncaughtExceptionHandler((_, e) -> thrown.complete(e))
                .start(() -> CheckRunner.run(SPAWN + "wait", folder, PLENTY));
        await().atMost(PLENTY).until(() -> Files.exists(folder.resolve("started")));

        runner.interrupt();

        assertThat(thrown).succeedsWithin(PLENTY).isInstanceOf(Cancelled.class);
        assertAllEnded();
    }

    @Test
    void theEnvironmentHasTheJdkLastAndNoneOfPrecedentsSettings() {
        var environment = Variables.unconfined(
                Map.of("PRECEDENT_MONGO_URI", "secret", "GIT_DIR", "elsewhere", "PATH", "/usr/bin", "MINE", "kept"));

        assertThat(environment)
                .doesNotContainKeys("PRECEDENT_MONGO_URI", "GIT_DIR")
                .containsEntry("MINE", "kept")
                .containsEntry("PATH", "/usr/bin");
    }

    /// One that nobody has reaped yet is still listed, but runs no program.
    private void assertAllEnded() {
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> assertThat(Files.readAllLines(folder.resolve("pids")))
                        .hasSize(3)
                        .noneMatch(pid -> Files.exists(Path.of("/proc", pid, "exe"))));
    }
}
