package dev.precedent.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import dev.precedent.engine.api.Recaller;
import dev.precedent.engine.api.Session;
import dev.precedent.model.Progress;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.services.Folders;
import dev.precedent.services.install.Programs;
import dev.precedent.services.mongod.Mongod;
import dev.precedent.testing.ScriptedAgents;
import dev.precedent.testing.ScriptedOllama;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestJvm;
import dev.precedent.testing.TestMongo;
import dev.precedent.testing.TestRepo;
import java.io.IOException;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/// The app, its own `mongod` and a scripted Ollama, in a new network namespace that ends with them.
@EnabledOnOs(OS.LINUX)
class LoopbackOnlyTest {
    private static final List<String> NAMESPACE =
            List.of("bwrap --unshare-net --unshare-pid --die-with-parent --dev-bind / / --proc /proc".split(" "));
    private static final String RULE = "Corners always use $radius-soft";

    @Test
    void theMainJobNeedsNoNetwork(@TempDir Path scratch) throws Exception {
        assumeThat(canMakeNamespace())
                .as("This user may make a network namespace")
                .isTrue();
        // Set-up is the one step that may need the network.
        new Programs(TestMongo.folders(scratch), System.getenv()).require(Mongod.PROGRAM, Progress.SILENT);
        Path log = scratch.resolve("log");
        ProcessBuilder command = TestJvm.running(MainJob.class, scratch.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.command().addAll(0, NAMESPACE);

        Process job = command.start();
        try {
            assertThat(job.waitFor(TestApp.PATIENCE) && job.exitValue() == 0)
                    .as(Files.readString(log))
                    .isTrue();
        } finally {
            job.destroyForcibly();
        }

        assertThat(scratch.resolve("shop").resolve(TestApp.BUTTON)).hasContent(TestApp.ROUNDED);
    }

    private static boolean canMakeNamespace() throws InterruptedException {
        var probe = new ProcessBuilder(NAMESPACE.toArray(String[]::new));
        probe.command().add("true");
        try {
            return probe.start().waitFor() == 0;
        } catch (IOException _) {
            return false;
        }
    }

    /// What runs inside.
    static final class MainJob {
        private MainJob() {}

        public static void main(String[] arguments) throws IOException {
            Main.keepQuiet();
            for (NetworkInterface each : NetworkInterface.networkInterfaces().toList()) {
                assertThat(each.isLoopback() || !each.isUp())
                        .as("%s leads nowhere", each)
                        .isTrue();
            }
            TestRepo shop = TestApp.shop(Path.of(arguments[0], "shop"));
            Folders folders = TestMongo.folders(Path.of(arguments[0], "home"));
            try (var ollama = new ScriptedOllama().answer(new ScriptedAgents().edit(TestApp.ROUNDED));
                    var app = new PrecedentApp(
                            folders, Map.of("PATH", System.getenv("PATH"), "OLLAMA_HOST", ollama.host()))) {
                work(app.open(shop.root(), Progress.SILENT));
            }
        }

        private static void work(Session session) {
            session.settings().trust(session.settings().config());
            RunId run = session.runs().start(RunRequest.of(TestApp.TASK, "cli")).runId();
            RunSummary ended = session.runs().await(run, TestApp.PATIENCE).summary();
            assertThat(ended.status()).as(ended.message()).isEqualTo(RunStatus.VERIFIED);

            session.verdicts().give(Subject.of(run), Judge.PERSON, Result.FAILURE, RULE);
            assertThat(session.recaller()
                            .recall(Recaller.Query.of(TestApp.TASK))
                            .follow())
                    .anyMatch(found -> found.item().statement().chosen().equals(RULE));

            session.runs().apply(run);
        }
    }
}
