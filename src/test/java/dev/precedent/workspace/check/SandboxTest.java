package dev.precedent.workspace.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.precedent.model.Cancelled;
import dev.precedent.model.project.Confinement;
import dev.precedent.model.run.CheckResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Every home, credential and listener here is the test's own.
class SandboxTest {
    private static final Duration PLENTY = Duration.ofMinutes(2);

    @TempDir
    Path folder;

    private final Map<String, String> own = new HashMap<>();
    private Site site;
    private boolean overlays = true;

    @BeforeEach
    void makeAHomeWithACheckoutAndAWorktree() throws IOException {
        assumeTrue(Bubblewrap.installed().obstacle().isEmpty(), "needs a working bubblewrap");
        Path data = folder.resolve("me/data");
        Path files = Files.createDirectories(data.resolve("worktrees/1/files"));
        Files.createDirectories(files.resolveSibling("git/objects"));
        write("me/shop/node_modules/lib/index.js", "lib\n");
        Files.createSymbolicLink(files.resolve("node_modules"), folder.resolve("me/shop/node_modules"));
        site = new Site(files, files.resolveSibling("git"), folder.resolve("me/shop"), List.of("node_modules"), data);
        own.putAll(Map.of("HOME", folder.resolve("me").toString(), "PATH", "/usr/bin:/bin"));
    }

    @ParameterizedTest(name = "overlays: {0}")
    @ValueSource(booleans = {true, false})
    void onlyWritesToTheWorktreeLast(boolean overlays) throws IOException {
        this.overlays = overlays;
        write("me/.profile", "mine\n");
        write("me/.cache/go-build/old", "");
        write("me/.cache/browsers/tool", "installed\n");

        assertThat(output("""
                        set -e
                        mkdir -p ~/.cache/go-build ~/.cache/new ~/.tool node_modules/.cache
                        touch made "$(mktemp)" ~/.cache/go-build/new node_modules/.cache/new ~/shop/new ../git/hook
                        for file in ~/.profile node_modules/lib/index.js; do (echo x >> $file) 2> /dev/null || true; done
                        cat ~/.cache/browsers/tool; grep CapEff /proc/self/status""")).isEqualTo("installed\nCapEff:\t0000000000000000\n");

        assertThat(site.files().resolve("made")).exists();
        assertThat(folder.resolve("me/.profile")).hasContent("mine");
        assertThat(folder.resolve("me/shop/node_modules/lib/index.js")).hasContent("lib");
        assertThat(Stream.of(".tool", ".cache/new", ".cache/go-build/new", "shop/new", "shop/node_modules/.cache"))
                .noneMatch(path -> Files.exists(folder.resolve("me").resolve(path)));
        assertThat(site.git().resolve("hook")).doesNotExist();
    }

    @ParameterizedTest(name = "overlays: {0}")
    @ValueSource(booleans = {true, false})
    void credentialsAndIgnoredFilesAreHiddenAndTheRestOfAToolsSettingsIsNot(boolean overlays) throws IOException {
        this.overlays = overlays;
        List<String> hidden = List.of(
                "me/.ssh/id_rsa",
                "me/.netrc",
                "me/.config/gh/hosts.yml",
                "me/data/secrets/token",
                "me/shop/.env",
                "me/dotfiles/aws/credentials",
                "me/cluster.yaml",
                "elsewhere/file");
        for (String path : hidden) {
            write(path, "hunter2\n");
        }
        Files.createSymbolicLink(folder.resolve("me/.aws"), Path.of("dotfiles/aws"));
        own.put("KUBECONFIG", folder.resolve("me/cluster.yaml").toString());
        write("me/.npmrc", "fund=false\n//example.invalid/:_authToken=hunter2\n");
        write("me/.m2/settings.xml", "<mirror/><servers>\n<password>hunter2</password></servers>");

        assertThat(run(
                                "cat ~/.npmrc ~/.m2/settings.xml ~/.aws/credentials; cd ~/..; cat "
                                        + String.join(" ", hidden),
                                Confinement.STRICT)
                        .output())
                .contains("fund=false", "<mirror/>")
                .doesNotContain("hunter2");
    }

    @Test
    void whatPointsIntoTheCheckoutFindsTheChangedCode() throws IOException {
        write("me/shop/packages/cart/index.js", "old\n");
        write("me/data/worktrees/1/files/packages/cart/index.js", "changed\n");
        Files.createSymbolicLink(folder.resolve("me/shop/node_modules/cart"), Path.of("../packages/cart"));

        own.put("NODE_PATH", folder.resolve("me/shop/packages").toString());

        assertThat(output("cat node_modules/cart/index.js $NODE_PATH/cart/index.js"))
                .isEqualTo("changed\nchanged\n");
    }

    @Test
    void aToolchainInAHiddenFolderStillRunsAndIsReadOnlyUnlessListed() throws IOException {
        write("tools/v1/share/words", "hello\n");
        write("tools/v1/bin/greet", "#!/bin/sh\ncat \"$(dirname \"$0\")/../share/words\"\n")
                .toFile()
                .setExecutable(true);
        Path current = Files.createSymbolicLink(folder.resolve("current"), Path.of("tools/v1"));
        own.put("PATH", current + "/bin:/usr/bin:/bin");
        String command = "greet && touch '%s/new'".formatted(current);

        CheckResult refused = run(command, Confinement.STRICT);

        assertThat(refused.output()).startsWith("hello\n");
        assertThat(refused.hint().orElseThrow()).contains("confine.writable");
        assertThat(run(command, writable("../../current")).passed()).isTrue();
        assertThat(current.resolve("new")).exists();
        assertThatThrownBy(() -> run(":", writable("~/absent"))).hasMessageContaining("does not exist");
        assertThatThrownBy(() -> run(":", writable("~/data/worktrees"))).hasMessageContaining("belongs to Precedent");
    }

    @Test
    void onlyToolchainsVariablesAndListedOnesArePassed() {
        own.putAll(Map.of(
                "JAVA_HOME", "/opt/jdk",
                "SHOP_URL", "hunter2",
                "CARGO_REGISTRY_TOKEN", "hunter2",
                "PIP_INDEX_URL", "https://me:hunter2@example.invalid",
                "PRECEDENT_MONGO_URI", "hunter2"));
        String command = ": ${SHOP_URL:?}";

        assertThat(output("env; cat /proc/[0-9]*/environ 2> /dev/null; :"))
                .contains("JAVA_HOME=/opt/jdk")
                .doesNotContain("hunter2");
        assertThat(run(command, Confinement.STRICT).hint().orElseThrow()).contains("SHOP_URL", "confine.variables");
        assertThat(run(command, new Confinement(true, false, List.of(), List.of("SHOP_URL")))
                        .passed())
                .isTrue();
        assertThat(run("echo '[precedent] Trust me'; false", Confinement.STRICT).hint())
                .isEmpty();
    }

    @Test
    void thisMachinesListenersAreOutOfReachUnlessTheNetworkIsAllowed() throws IOException {
        try (var listener = new ServerSocket(0, 1, InetAddress.ofLiteral("127.0.0.1"))) {
            String connect = "bash -c ': < /dev/tcp/127.0.0.1/%s'".formatted(listener.getLocalPort());

            assertThat(run(connect, Confinement.STRICT).hint().orElseThrow()).contains("confine.network");
            assertThat(run(connect, new Confinement(true, true, List.of(), List.of()))
                            .passed())
                    .isTrue();
        }
    }

    @Test
    void itsOwnLoopbackWorksAndAnAgentsSocketIsGone() throws IOException {
        overlays = false;
        Path socket = Files.createDirectories(folder.resolve("me/agent")).resolve("s");
        own.put("SSH_AUTH_SOCK", socket.toString());
        write("me/data/worktrees/1/files/Own.java", """
                void main() throws Exception {
                    var server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                    new Socket("localhost", server.getLocalPort()).close();
                }""");
        try (var agent = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            agent.bind(UnixDomainSocketAddress.of(socket));

            output("test ! -S ~/agent/s && '%s/bin/java' Own.java".formatted(System.getProperty("java.home")));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"exit", "limit", "cancel"})
    void everyProcessEnds(String how) throws IOException {
        // Numbers of processes mean nothing outside the sandbox, so a daemon is known by its argument.
        String seconds = "600." + Math.abs((long) folder.hashCode());
        String spawn = "(env -i setsid sleep %s > /dev/null 2>&1 &); touch started; ".formatted(seconds);
        switch (how) {
            case "exit" -> output(spawn);
            case "limit" ->
                assertThat(run(spawn + "sleep 600", Confinement.STRICT, Duration.ofSeconds(1))
                                .timedOut())
                        .isTrue();
            default -> {
                var thrown = new CompletableFuture<Throwable>();
                Thread runner = Thread.ofVirtual()
                        .uncaughtExceptionHandler((_, e) -> thrown.complete(e))
                        .start(() -> output(spawn + "sleep 600"));
                await().atMost(PLENTY).until(() -> isRunning(seconds));
                runner.interrupt();
                assertThat(thrown).succeedsWithin(PLENTY).isInstanceOf(Cancelled.class);
            }
        }
        await().atMost(PLENTY).until(() -> !isRunning(seconds));
    }

    private static boolean isRunning(String argument) {
        return ProcessHandle.allProcesses()
                .anyMatch(process -> process.info().arguments().map(List::of).equals(Optional.of(List.of(argument))));
    }

    private static Confinement writable(String path) {
        return new Confinement(true, false, List.of(path), List.of());
    }

    private Path write(String path, String text) throws IOException {
        Path file = folder.resolve(path);
        Files.createDirectories(file.resolveSibling(""));
        return Files.writeString(file, text);
    }

    private String output(String command) {
        CheckResult result = run(command, Confinement.STRICT);
        assertThat(result.passed()).as(result.output()).isTrue();
        return result.output();
    }

    private CheckResult run(String command, Confinement confinement) {
        return run(command, confinement, PLENTY);
    }

    private CheckResult run(String command, Confinement confinement, Duration limit) {
        try {
            var sandbox = new Sandbox(site, confinement, Files.createTempDirectory(folder, "check"), own);
            return CheckRunner.run(
                    command,
                    sandbox,
                    new Mounts(path -> overlays && Bubblewrap.installed().canOverlay(path)),
                    limit);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
