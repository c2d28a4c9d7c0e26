package dev.precedent.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assumptions.assumeThat;
import static org.awaitility.Awaitility.await;

import dev.precedent.model.knowledge.Result;
import dev.precedent.mongo.Database;
import dev.precedent.testing.ScriptedOllama;
import dev.precedent.testing.TestApp;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/// The app's home is a small disk in memory, in a mount namespace that ends with the app.
@EnabledOnOs(OS.LINUX)
class FullDiskTest {
    private static final String ON_OWN_DISK = "mount -t tmpfs -o size=800m precedent \"$0\" && exec \"$@\"";

    @Test
    void aFullDiskIsNamedLosesNothingAndIsGotOverWithoutARestart(@TempDir Path scratch) throws Exception {
        Path home = Files.createDirectories(Developer.homeOf(scratch, "Ada"));
        String[] wrapper = {"unshare", "--map-root-user", "--mount", "sh", "-c", ON_OWN_DISK, home.toString()};
        assumeThat(works(wrapper)).as("This user may mount a tmpfs").isTrue();
        try (var ollama = new ScriptedOllama().answer(Running.model());
                AppProcess app = Developer.in(
                                scratch,
                                "Ada",
                                TestApp.shop(scratch.resolve("origin")),
                                Map.of("OLLAMA_HOST", ollama.host()),
                                wrapper)
                        .app()) {
            Process process = app.ready();
            Path disk = Path.of("/proc/" + process.pid() + "/root" + home);
            Path ballast = disk.resolve("ballast");
            String uri = Files.readString(disk.resolve("secrets/mongodb.uri"));
            String before = app.order("decide", "How are prices stored?", "As whole cents");

            fill(ballast);
            assertThatNoException()
                    .isThrownBy(() -> Database.open(() -> uri, Database.NAME).close());
            String run = app.order("start", TestApp.TASK);
            assertThat(app.order("await", run)).isEqualTo("ERROR");
            assertThat(app.order("explain", run)).containsAnyOf("disk space", "No space left");
            process.children().forEach(ProcessHandle::destroyForcibly);
            await().atMost(TestApp.PATIENCE)
                    .untilAsserted(() -> assertThat(app.log()).containsPattern("still down: .*disk"));

            Files.delete(ballast);
            await().atMost(TestApp.PATIENCE)
                    .ignoreException(Unanswered.class)
                    .until(() -> app.order("list").equals("1"));
            assertThat(app.order("judge", before, Result.SUCCESS, "")).isEqualTo("1");
            app.order("resume", run);
            assertThat(app.order("await", run)).isEqualTo("VERIFIED");
        }
    }

    private static boolean works(String... wrapper) throws InterruptedException {
        var command = new ProcessBuilder(wrapper);
        command.command().add("true");
        try {
            return command.start().waitFor() == 0;
        } catch (IOException _) {
            return false;
        }
    }

    private static void fill(Path ballast) {
        assertThatIOException().isThrownBy(() -> {
            try (OutputStream file = Files.newOutputStream(ballast)) {
                byte[] block = new byte[1 << 20];
                for (int megabytes = 0; megabytes <= 800; megabytes++) {
                    file.write(block);
                }
            }
        });
    }
}
