package dev.precedent.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;

/// `--file`, for the commands that start a run.
final class PinnedFiles {
    @Option(
            names = "--file",
            paramLabel = "PATH",
            description = "A file to read or change, which need not exist yet. Repeat it for more.")
    List<Path> files = List.of();

    List<String> paths() {
        return files.stream().map(Path::toString).toList();
    }
}
