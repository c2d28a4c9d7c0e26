package dev.precedent.services;

import dev.precedent.model.setup.Platform;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/// Starts a program outside this process's terminal session, so that Ctrl-C there does not end it under the others
/// that use it.
final class Detached {
    /// Windows gives a child whose streams are all redirected a hidden console of its own, and needs no help.
    private static final boolean UNIX = Platform.current() != Platform.WINDOWS;

    /// Becomes the program once told to, and exits if its parent dies first: no program runs that was not noted.
    private static final List<String> ON_SIGNAL = List.of("/bin/sh", "-c", "read -r go && exec \"$@\"", "sh");

    private Detached() {}

    /// Starts the command, which waits until `note` has recorded its process.
    static <T> T start(ProcessBuilder command, Function<ProcessHandle, T> note) throws IOException {
        new CondaLayout(Platform.current()).activate(Path.of(command.command().getFirst()), command.environment());
        if (UNIX) {
            command.command(Stream.of(ON_SIGNAL, newSession(), command.command())
                    .flatMap(List::stream)
                    .toList());
        }
        Process process = command.start();
        try (OutputStream signal = process.getOutputStream()) {
            T noted = note.apply(process.toHandle());
            signal.write('\n');
            return noted;
        }
    }

    /// macOS has the system call but not the command.
    private static List<String> newSession() {
        return Platform.current() == Platform.MAC
                ? List.of("/usr/bin/perl", "-MPOSIX", "-e", "setsid; exec { $ARGV[0] } @ARGV or die $!")
                : List.of("setsid");
    }
}
