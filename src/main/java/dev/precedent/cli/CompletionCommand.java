package dev.precedent.cli;

import static java.util.Objects.requireNonNull;

import dev.precedent.model.Words;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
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

    /// What is offered where a run's id goes.
    static final class Last implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return List.of("last").iterator();
        }
    }

    CompletionCommand(Invocation call) {
        this.call = call;
    }

    @Override
    public Answer call() {
        CommandSpec root = requireNonNull(command).root();
        spellChoices(root);
        return Usage.verbatim(call, "script", AutoComplete.bash(root.name(), root.commandLine()));
    }

    /// Left alone, picocli offers a constant's Java name, such as `CLAUDE_CODE`, which no command accepts.
    private static void spellChoices(CommandSpec command) {
        for (ArgSpec choice : command.args().stream()
                .filter(argument -> argument.type().isEnum())
                .toList()) {
            List<String> words = Stream.of(choice.type().getEnumConstants())
                    .map(constant -> Words.of((Enum<?>) constant))
                    .toList();
            command.remove(choice)
                    .add(
                            choice instanceof OptionSpec option
                                    ? option.toBuilder()
                                            .completionCandidates(words)
                                            .build()
                                    : ((PositionalParamSpec) choice)
                                            .toBuilder()
                                                    .completionCandidates(words)
                                                    .build());
        }
        command.subcommands().values().forEach(below -> spellChoices(below.getCommandSpec()));
    }
}
