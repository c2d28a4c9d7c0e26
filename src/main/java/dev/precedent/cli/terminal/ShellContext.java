package dev.precedent.cli.terminal;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/// What a command is started with.
///
/// @param folder the caller's folder, against which relative paths resolve
/// @param interactive whether `in` and `out` are both a terminal
public record ShellContext(
        InputStream in,
        OutputStream out,
        OutputStream err,
        Map<String, String> environment,
        Path folder,
        boolean interactive) {

    /// This process's own. Its output bypasses `System.out`, which hides a closed pipe.
    public static ShellContext ofProcess() {
        return new ShellContext(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                System.err,
                System.getenv(),
                Path.of("").toAbsolutePath(),
                Optional.ofNullable(System.console())
                        .filter(Console::isTerminal)
                        .isPresent());
    }

    /// Whether a variable is set to anything at all.
    public boolean has(String variable) {
        return !environment.getOrDefault(variable, "").isEmpty();
    }
}
