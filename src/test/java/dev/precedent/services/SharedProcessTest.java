package dev.precedent.services;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.precedent.model.Cancelled;
import dev.precedent.testing.TestJvm;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class SharedProcessTest {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final List<Process> others = new ArrayList<>();
    private Path folder;
    private Sleeper sleeper;

    @BeforeEach
    void useFolder(@TempDir Path temporary) {
        folder = temporary;
        sleeper = new Sleeper(folder);
    }

    @AfterEach
    void endProcesses() {
        others.forEach(Process::destroyForcibly);
        Launch.read(folder).flatMap(Launch::process).ifPresent(ProcessHandle::destroyForcibly);
    }

    @Test
    void membersOfOneJvmShareItUntilTheLastLeaves() {
        try (SharedProcess last = sleeper.join()) {
            SharedProcess first = sleeper.join();
            first.close();
            first.close();

            assertThat(SharedProcess.runningPort(folder)).contains(last.port());
        }

        assertThat(sleeper.starts()).hasSize(1);
        assertThat(isRunning()).isFalse();
    }

    @Test
    void eightProcessesAtOnceStartItOnceAndStopIt() throws Exception {
        for (int i = 0; i < 8; i++) {
            member();
        }
        var pids = new HashSet<String>();
        for (Process member : others) {
            pids.add(member.inputReader().readLine());
        }

        for (Process member : others) {
            member.getOutputStream().close();
        }
        for (Process member : others) {
            assertThat(member.waitFor()).isZero();
        }

        assertThat(pids).hasSize(1);
        assertThat(sleeper.starts()).hasSize(1);
        assertThat(isRunning()).isFalse();
    }

    @Test
    void anotherProcessLeavingDoesNotStopItUnderThisOne() throws Exception {
        try (SharedProcess staying = sleeper.join()) {
            sleeper.join().close();
            Process other = member();
            other.getOutputStream().close();
            assertThat(other.waitFor()).isZero();

            assertThat(staying.process()).isPresent();
        }
    }

    @Test
    void survivesCtrlCInItsStartersTerminalAndIsAdopted() throws Exception {
        Process starter = member("setsid");
        long pid = Long.parseLong(starter.inputReader().readLine());

        // A terminal signals its whole foreground group. SIGINT itself is ignored by children of a background job.
        new ProcessBuilder("sh", "-c", "kill -KILL -" + starter.pid()).start().waitFor();
        starter.waitFor();

        try (SharedProcess heir = sleeper.join()) {
            assertThat(heir.process().orElseThrow().pid()).isEqualTo(pid);
        }
        assertThat(isRunning()).isFalse();
    }

    @Test
    void deadProgramIsRestartedOnItsPortUnlessThatWasTaken() throws IOException {
        try (SharedProcess shared = sleeper.join()) {
            int port = shared.port();
            kill(shared);
            assertThat(shared.ensureRunning()).isEqualTo(port);

            kill(shared);
            try (var _ = new ServerSocket(port, 1, InetAddress.ofLiteral(Ports.LOOPBACK))) {
                assertThat(shared.ensureRunning()).isNotEqualTo(port);
            }
            assertThat(sleeper.starts()).hasSize(3);
        }
    }

    @Test
    void strangerThatWasGivenItsPidIsNeitherAdoptedNorStopped() throws IOException {
        Process stranger = new ProcessBuilder("sleep", "600").start();
        others.add(stranger);
        Launch same = Launch.of(stranger.toHandle(), 0);
        new Launch(same.pid(), same.birth() - 10, 0, Launch.Phase.READY).write(folder);

        sleeper.join().close();

        assertThat(sleeper.starts()).hasSize(1);
        assertThat(stranger.isAlive()).isTrue();
    }

    @Test
    void stopThatWasCutShortIsFinishedBeforeANewStart() throws IOException {
        Process halfStopped = new ProcessBuilder("sleep", "600").start();
        others.add(halfStopped);
        Launch.of(halfStopped.toHandle(), 0).in(Launch.Phase.STOPPING).write(folder);

        try (SharedProcess shared = sleeper.join()) {
            assertThat(shared.process().orElseThrow().pid()).isNotEqualTo(halfStopped.pid());
            await().atMost(PATIENCE).until(() -> !halfStopped.isAlive());
        }
    }

    @Test
    void failedStartReportsItsOwnOutputAndTheNextOneWorks() throws IOException {
        Files.writeString(sleeper.log(), "an older start");
        Path broken = Files.writeString(folder.resolve("broken"), "no licence");
        assertThatThrownBy(sleeper::join).hasMessage("It said no licence");

        Files.delete(broken);
        sleeper.join().close();

        assertThat(sleeper.starts()).hasSize(1);
        assertThat(isRunning()).isFalse();
    }

    @Test
    void cancelledStartLeavesNothingRunning() throws Exception {
        Files.createFile(folder.resolve("slow"));
        var thrown = new CompletableFuture<RuntimeException>();
        Thread starter = Thread.startVirtualThread(() -> {
            try {
                sleeper.join().close();
            } catch (RuntimeException e) {
                thrown.complete(e);
            }
        });
        await().atMost(PATIENCE).until(() -> !sleeper.starts().isEmpty());

        starter.interrupt();

        assertThat(thrown.get()).isInstanceOf(Cancelled.class);
        assertThat(isRunning()).isFalse();
    }

    @Test
    void overgrownLogIsSetAside() throws IOException {
        try (SharedProcess _ = sleeper.join()) {
            Files.write(sleeper.log(), new byte[(int) ProgramLog.LIMIT_BYTES], StandardOpenOption.APPEND);

            try (SharedProcess _ = sleeper.join()) {
                await().atMost(PATIENCE).until(() -> Files.size(sleeper.log()) == 0);
            }
        }
        assertThat(folder.resolve("sleeper.log.1")).content().startsWith("up");
    }

    private Process member(String... prefix) throws IOException {
        ProcessBuilder command = TestJvm.running(Sleeper.class, folder.toString());
        command.command().addAll(0, List.of(prefix));
        others.add(command.start());
        return others.getLast();
    }

    private boolean isRunning() {
        return Launch.read(folder).orElseThrow().isRunning();
    }

    private static void kill(SharedProcess shared) {
        ProcessHandle process = shared.process().orElseThrow();
        process.destroyForcibly();
        process.onExit().join();
    }
}
