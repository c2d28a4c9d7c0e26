package dev.precedent.services.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.Sha256;
import dev.precedent.model.setup.Platform;
import dev.precedent.services.Folders;
import dev.precedent.testing.FileServer;
import dev.precedent.testing.ShellScripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the installers here are shell scripts")
class ProgramsTest {
    private static final CondaProgram TOOL = new CondaProgram("Tool", "tool", "tool=8.0");
    private static final String INSTALLER =
            ShellScripts.INSTALLER_START + "touch \"$prefix/bin/tool\"; chmod +x \"$prefix/bin/tool\"\n";
    private static final String ASSET = "/" + Micromamba.asset(Platform.current(), System.getProperty("os.arch"));

    @AutoClose
    private final FileServer releases = new FileServer();

    private Path bin;
    private Path cached;
    private Programs programs;

    @BeforeEach
    void makeAMachine(@TempDir Path folder) {
        bin = folder.resolve("my bin");
        cached = folder.resolve("my cache/programs");
        programs = new Programs(
                new Folders(folder.resolve("home"), cached.getParent()),
                Map.of(
                        "PATH",
                        bin.toString(),
                        "MICROMAMBA_RELEASES",
                        releases.address().toString()));
    }

    @Test
    void takesAProgramOnThePathAndInstallsNothing() throws IOException {
        Path own = ShellScripts.write(bin.resolve("tool"), "");

        assertThat(programs.require(TOOL, Progress.SILENT)).isEqualTo(own);
        assertThat(cached).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"micromamba", "mamba", "conda"})
    void installsFromCondaForgeAloneAndOnceForAllWhoAsk(String installer) throws IOException {
        ShellScripts.write(bin.resolve(installer), INSTALLER);

        List<CompletableFuture<Path>> askers = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> programs.require(TOOL, Progress.SILENT), Thread::startVirtualThread))
                .limit(8)
                .toList();

        assertThat(askers).map(CompletableFuture::join).containsOnly(cached.resolve("tool/bin/tool"));
        assertThat(Files.readAllLines(cached.resolve("calls")))
                .singleElement()
                .asString()
                .endsWith("--override-channels --channel conda-forge tool=8.0");
    }

    @Test
    void aHalfFinishedInstallationIsNotFoundAndIsRedone() throws IOException {
        ShellScripts.write(bin.resolve("conda"), INSTALLER + "touch \"$prefix/debris\"; echo 'No space left'; exit 1");

        assertThatThrownBy(() -> programs.require(TOOL, Progress.SILENT))
                .isInstanceOf(PrecedentException.class)
                .hasMessageContainingAll("Tool", "No space left");
        assertThat(programs.find(TOOL)).isEmpty();

        ShellScripts.write(bin.resolve("conda"), INSTALLER);
        assertThat(programs.require(TOOL, Progress.SILENT)).isExecutable();
        assertThat(cached.resolve("tool/debris")).doesNotExist();
    }

    @Test
    void anInterruptEndsTheInstaller() throws Exception {
        ShellScripts.write(
                bin.resolve("conda"),
                INSTALLER + "sleep 600 & echo $! > \"$prefix/new\"; mv \"$prefix/new\" \"$prefix/pid\"; wait");
        var failure = new CompletableFuture<Throwable>();
        Thread caller = Thread.ofVirtual()
                .uncaughtExceptionHandler((_, e) -> failure.complete(e))
                .start(() -> programs.require(TOOL, Progress.SILENT));
        await().until(() -> Files.exists(cached.resolve("tool/pid")));
        ProcessHandle child = ProcessHandle.of(Long.parseLong(
                        Files.readString(cached.resolve("tool/pid")).strip()))
                .orElseThrow();

        caller.interrupt();

        assertThat(failure.get()).isInstanceOf(Cancelled.class);
        // Where nothing reaps orphans, a killed process lingers without a command.
        await().until(() -> child.info().command().isEmpty());
        assertThat(programs.find(TOOL)).isEmpty();
    }

    @Test
    void fetchesMicromambaWhenThereIsNoInstaller() {
        releases.put(ASSET, INSTALLER).put(ASSET + ".sha256", Sha256.of(INSTALLER) + "  micromamba\n");

        assertThat(programs.require(TOOL, Progress.SILENT)).isExecutable();
    }

    @Test
    void neverRunsAMicromambaWhoseChecksumIsWrong() {
        releases.put(ASSET, INSTALLER).put(ASSET + ".sha256", Sha256.of("another file"));

        assertThatThrownBy(() -> programs.require(TOOL, Progress.SILENT))
                .isInstanceOf(PrecedentException.class)
                .hasMessageContaining("checksum");
        assertThat(cached.resolve("micromamba")).doesNotExist();
        assertThat(cached.resolve("calls")).doesNotExist();
    }
}
