package dev.precedent.testing;

import java.nio.file.Path;
import java.util.List;

/// Another JVM with the tests' class path.
public final class TestJvm {
    private TestJvm() {}

    /// The command, with none of this process's Precedent settings.
    public static ProcessBuilder running(Class<?> main, String... arguments) {
        var builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-Dai.djl.offline=true",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName());
        builder.command().addAll(List.of(arguments));
        builder.environment().keySet().removeIf(name -> name.startsWith("PRECEDENT_"));
        return builder;
    }
}
