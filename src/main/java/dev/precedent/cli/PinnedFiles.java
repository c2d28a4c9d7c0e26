package dev.precedent.cli;

import java.util.List;
import picocli.CommandLine.Option;

/// `--file`, for the commands that are about a task.
final class PinnedFiles {
    @Option(
            names = "--file",
            paramLabel = "PATH",
            description = "A file to read or change, which need not exist yet. Repeat it for more.")
    List<String> files = List.of();

    List<String> paths(Invocation call) {
        return files.stream().map(call::inProject).toList();
    }
}
