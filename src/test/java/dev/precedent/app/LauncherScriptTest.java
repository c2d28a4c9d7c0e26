package dev.precedent.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.testing.ShellScripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/// The `precedent` script in a checkout of its own, with a JDK and a Maven that only say how they were called.
@DisabledOnOs(OS.WINDOWS)
class LauncherScriptTest {
    private static final String MAVEN = """
            #!/bin/sh
            case "$*" in *--version*) echo "Apache Maven 3.9.9"; exit ;; esac
            echo chatter
            echo built >> builds
            if grep -q broken src/main/Main.java; then echo "[ERROR] Main.java is broken"; exit 1; fi
            mkdir -p target/launch
            cp src/main/Main.java target/launch/precedent.jar
            printf %s "$PWD/pom.xml" > target/launch/classpath
            """;
    private static final String JAVA = """
            #!/bin/sh
            while [ "$1" != -cp ]; do shift; done
            cat "${2%%:*}"
            shift 3
            printf '|%s' "${PWD##*/}" "$@"
            exit 7
            """;
    private static final String ECHO = """
            #!/bin/sh
            printf '%s\\n' "$@"
            """;

    private record Launch(int status, String out, String err) {}

    @TempDir
    Path machine;

    private Path checkout;

    @BeforeEach
    void makeACheckout() throws IOException {
        checkout = machine.resolve("my checkout");
        for (String script : List.of("precedent", ".scripts/tools.sh", ".scripts/libraries.sh", ".scripts/jvm.sh")) {
            ShellScripts.write(checkout.resolve(script), Files.readString(Path.of(script)));
        }
        Files.writeString(checkout.resolve("pom.xml"), "<project/>");
        Files.createDirectories(checkout.resolve("src/main"));
        edit("one");
        ShellScripts.write(machine.resolve("bin/mvn"), MAVEN);
        ShellScripts.write(machine.resolve("a jdk/bin/java"), JAVA);
        ShellScripts.write(machine.resolve("a jdk/bin/javac"), "");
        Files.writeString(machine.resolve("a jdk/release"), "JAVA_VERSION=\"25.0.1\"\n");
        Files.createSymbolicLink(machine.resolve("bin/precedent"), Path.of("../my checkout/precedent"));
        Files.createDirectory(machine.resolve("their project"));
    }

    @Test
    void passesOnTheFolderTheArgumentsAndTheStatusAndKeepsStandardOutputClean() throws Exception {
        Launch launch = finish(start("run", "style the *button*", ""));

        assertThat(launch.out()).isEqualTo("one|their project|run|style the *button*|");
        assertThat(launch.status()).isEqualTo(7);
    }

    @Test
    void buildsOnceForLaunchesThatRaceAndAgainOnlyAfterAnEdit() throws Exception {
        for (Process racing : List.of(start("doctor"), start("doctor"), start("doctor"))) {
            assertThat(finish(racing).out()).startsWith("one");
        }
        assertThat(finish(start("doctor")).err()).isEmpty();
        assertThat(checkout.resolve("builds")).content().hasLineCount(1);

        edit("two");

        assertThat(finish(start("doctor")).out()).startsWith("two");
    }

    @Test
    void aFailedBuildIsExplainedAndTheOldOneIsNotRun() throws Exception {
        finish(start("doctor"));
        edit("broken");

        Launch launch = finish(start("doctor"));

        assertThat(launch.status()).isEqualTo(3);
        assertThat(launch.out()).isEmpty();
        assertThat(launch.err()).contains("Main.java is broken", "launch.log");
    }

    @Test
    void breaksTheLockOfABuildThatWasKilled() throws Exception {
        Process dead = start("doctor");
        finish(dead);
        Files.createSymbolicLink(checkout.resolve("target/launch.lock"), Path.of(Long.toString(dead.pid())));
        edit("two");

        assertThat(finish(start("doctor")).out()).startsWith("two");
    }

    @Test
    void aPackageGivesTheJvmTheSameFlagsAndNamesItsOwnLauncher() throws Exception {
        Path image = machine.toRealPath().resolve("an image");
        ShellScripts.write(image.resolve("bin/precedent"), Files.readString(Path.of("jlink/launcher")));
        ShellScripts.write(image.resolve("lib/app/jvm.sh"), Files.readString(Path.of(".scripts/jvm.sh")));
        ShellScripts.write(image.resolve("lib/runtime/bin/java"), ECHO);
        ShellScripts.write(machine.resolve("a jdk/bin/java"), ECHO);
        List<String> flags = finish(start("recall", "a b"))
                .out()
                .lines()
                .takeWhile(flag -> !flag.startsWith("-Dprecedent.launcher"))
                .toList();

        Files.delete(machine.resolve("bin/precedent"));
        Files.createSymbolicLink(machine.resolve("bin/precedent"), image.resolve("bin/precedent"));

        assertThat(flags).contains("-Dai.djl.offline=true", "-Xlog:disable");
        assertThat(finish(start("recall", "a b")).out().lines())
                .containsSequence(flags)
                .contains("-Dprecedent.launcher=" + image.resolve("bin/precedent"))
                .endsWith("recall", "a b");
    }

    private void edit(String source) throws IOException {
        Files.writeString(checkout.resolve("src/main/Main.java"), source);
    }

    private Process start(String... arguments) throws IOException {
        var builder = new ProcessBuilder(
                Stream.concat(Stream.of(machine.resolve("bin/precedent").toString()), Stream.of(arguments))
                        .toList());
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "HOME", machine.resolve("my home").toString(),
                        "JAVA_HOME", machine.resolve("a jdk").toString(),
                        "PATH", machine.resolve("bin") + ":/usr/bin:/bin"));
        return builder.directory(machine.resolve("their project").toFile()).start();
    }

    private static Launch finish(Process process) throws IOException, InterruptedException {
        String out = process.inputReader().readAllAsString();
        String err = process.errorReader().readAllAsString();
        return new Launch(process.waitFor(), out, err);
    }
}
