package dev.precedent.cli;

import static java.util.Objects.requireNonNull;

import dev.precedent.model.PrecedentException;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/// A task or a query: whatever was typed, quoted or not, even if it starts with a dash.
final class FreeText {
    private static final Pattern FLAG = Pattern.compile("--?[A-Za-z][\\w-]*(=\\S*)?");

    @Spec(Spec.Target.MIXEE)
    @Nullable
    CommandSpec command;

    @Parameters(paramLabel = "TEXT", description = "In your own words. Put -- first if a word looks like an option.")
    List<String> words = List.of();

    /// Refuses a word that can only be a mistyped option, so that `--aply` never becomes part of a task.
    String read(Invocation call) {
        List<String> mistyped = words.stream()
                .filter(word ->
                        FLAG.matcher(word).matches() && call.beforeDashes().contains(word))
                .toList();
        if (!mistyped.isEmpty()) {
            CommandLine strict = requireNonNull(command).commandLine().setUnmatchedOptionsArePositionalParams(false);
            throw new UnmatchedArgumentException(strict, mistyped);
        }
        return String.join(" ", words);
    }

    /// Refuses an empty task before any service is started for it.
    String readTask(Invocation call) {
        String task = read(call);
        if (task.isBlank()) {
            throw PrecedentException.badInput(
                    "The task is empty. Say what to do, as in: precedent %s \"style the button\""
                            .formatted(requireNonNull(command).name()));
        }
        return task;
    }
}
