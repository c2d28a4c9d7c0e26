package dev.precedent.cli;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = {
            "Print a completion script for bash and zsh.",
            "Load it from your shell's start-up file with: source <(precedent completion)"
        },
        footer = "  precedent completion")
final class CompletionCommand implements Callable<Answer> {
    private final Invocation call;

    @Spec
    @Nullable
    CommandSpec command;

    @Parameters(arity = "0..1", paramLabel = "bash|zsh", description = "One script serves both.")
    Dialect dialect = Dialect.BASH;

    enum Dialect {
        BASH,
        ZSH
    }

    CompletionCommand(Invocation call) {
        this.call = call;
    }

    @Override
    public Answer call() {
        CommandSpec root = requireNonNull(command).root();
        return Usage.verbatim(call, "script", AutoComplete.bash(root.name(), root.commandLine()));
    }
}
