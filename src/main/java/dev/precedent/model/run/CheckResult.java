package dev.precedent.model.run;

import java.util.Optional;

/// One execution of one of the project's checks.
///
/// @param output both streams together; of a long output, its start and its end
public record CheckResult(String command, int exitCode, String output, long millis, boolean timedOut) {
    /// Starts the last line of an output, where that is Precedent's advice to a person.
    public static final String HINT = "[precedent] ";

    public boolean passed() {
        return exitCode == 0 && !timedOut;
    }

    public CheckResult withHint(String hint) {
        return new CheckResult(command, exitCode, output.stripTrailing() + "\n" + HINT + hint + "\n", millis, timedOut);
    }

    public Optional<String> hint() {
        return output.lines()
                .reduce((_, later) -> later)
                .filter(line -> line.startsWith(HINT))
                .map(line -> line.substring(HINT.length()));
    }
}
