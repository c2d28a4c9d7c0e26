package dev.precedent.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/// Small programs that stand in for those of a machine.
public final class ShellScripts {
    private ShellScripts() {}

    /// Finds the prefix among a conda installer's arguments, and leaves a line in `calls` beside that prefix.
    public static final String INSTALLER_START = """
            #!/bin/sh
            PATH=/usr/bin:/bin
            all="$*"
            while [ "$1" != --prefix ]; do shift; done
            prefix=$2
            mkdir -p "$prefix/bin"
            echo "$all" >> "$prefix/../calls"
            """;

    public static Path write(Path file, String script) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, script).toFile().setExecutable(true);
        return file;
    }
}
