package dev.precedent.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.services.mongod.Mongod;
import dev.precedent.testing.ScriptedAgents;
import dev.precedent.testing.ScriptedOllama;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestMongo;
import dev.precedent.testing.TestRepo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/// Uses a built image as a user would: from another folder, with no checkout in reach. `.ci/run` builds and names one.
@EnabledIfSystemProperty(named = "precedent.image", matches = ".+")
class ImageTest {
    @TempDir
    private Path scratch;

    private record Finished(int status, String output) {}

    @Test
    void aRunIsAppliedAndACheckCatchesWhatWasTaught() throws Exception {
        var copy = new ProcessBuilder(
                "cp",
                "-a",
                System.getProperty("precedent.image"),
                scratch.resolve("the image").toString());
        assertThat(copy.start().waitFor()).isZero();
        TestRepo shop = TestApp.shop(scratch.resolve("shop"));
        try (var ollama = new ScriptedOllama().answer(new ScriptedAgents().edit(TestApp.ROUNDED));
                Mongod _ = TestMongo.join(scratch.resolve("home"))) {
            succeed(ollama, "trust");
            succeed(ollama, "run", TestApp.TASK, "--apply");
            assertThat(shop.read(TestApp.BUTTON)).isEqualTo(TestApp.ROUNDED);

            succeed(
                    ollama,
                    "teach",
                    "No pixels",
                    "--files",
                    "*.scss",
                    "--bad",
                    "top: 8px;",
                    "--good",
                    "top: $a;",
                    "--golden");
            succeed(ollama, "check");
            shop.write(TestApp.CARD, ".card {\n  top: 4px;\n}\n");
            Finished check = precedent(ollama, "check");
            assertThat(check.status()).isOne();
            assertThat(check.output()).contains(TestApp.CARD + ":2", "No pixels");
        }
    }

    private void succeed(ScriptedOllama ollama, String... arguments) throws IOException, InterruptedException {
        Finished finished = precedent(ollama, arguments);
        assertThat(finished.status()).as(finished.output()).isZero();
    }

    private Finished precedent(ScriptedOllama ollama, String... arguments) throws IOException, InterruptedException {
        Path output = scratch.resolve("output");
        var command = new ProcessBuilder(
                        scratch.resolve("the image/bin/precedent").toString())
                .directory(scratch.resolve("shop").toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        command.command().addAll(List.of(arguments));
        command.environment().remove("JAVA_HOME");
        command.environment()
                .putAll(Map.of("PRECEDENT_HOME", scratch.resolve("home").toString(), "OLLAMA_HOST", ollama.host()));
        Process process = command.start();
        try {
            assertThat(process.waitFor(TestApp.PATIENCE)).isTrue();
            return new Finished(process.exitValue(), Files.readString(output));
        } finally {
            process.destroyForcibly();
        }
    }
}
