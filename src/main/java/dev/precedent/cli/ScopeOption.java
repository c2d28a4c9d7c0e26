package dev.precedent.cli;

import dev.precedent.model.knowledge.Scope;
import java.util.List;
import picocli.CommandLine.Option;

/// `--files`, for the commands that record a rule.
final class ScopeOption {
    @Option(
            names = "--files",
            paramLabel = "GLOB",
            description = "The files that it holds for, as in a .gitignore. Quote it, and repeat it for more.")
    List<String> globs = List.of();

    Scope scope() {
        return Scope.checked(globs);
    }
}
