package dev.precedent.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.precedent.app.Main;
import dev.precedent.testing.ScriptedReply;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/// The real program in a process of its own, with its own private `mongod`.
@DisabledOnOs(OS.WINDOWS)
class CtrlCTest extends CommandTest {
    @Test
    void aSignalCancelsTheRunPrintsItAndLeavesNothingRunning() throws IOException, InterruptedException {
        app.agents.edit(ScriptedReply.hangs());
        Path out = scratch.resolve("out");
        Path err = scratch.resolve("err");
        var builder = TestJvm.running(Main.class, "run", TestApp.TASK, "--json")
                .directory(app.repo.root().toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().putAll(Map.of("PRECEDENT_HOME", app.home.toString(), "OLLAMA_HOST", app.ollama.host()));
        Process precedent = builder.start();
        List<ProcessHandle> services;
        try {
            await().atMost(TestApp.PATIENCE).until(() -> !app.editRequests().isEmpty() || !precedent.isAlive());
            services = ProcessHandle.allProcesses()
                    .filter(process -> process.info().commandLine().orElse("").contains(app.home.toString()))
                    .toList();
        } finally {
            // The JVM treats this as it does Ctrl-C, which a test runner in the background would have it ignore.
            precedent.destroy();
        }

        var printed = new Printed(precedent.waitFor(), Files.readString(out), Files.readString(err));

        assertThat(printed.exitedWith(1).json().get("status").asText()).isEqualTo("cancelled");
        assertThat(services).isNotEmpty().noneMatch(ProcessHandle::isAlive);
    }
}
