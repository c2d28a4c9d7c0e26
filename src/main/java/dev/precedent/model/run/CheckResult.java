package dev.precedent.model.run;

/// One execution of one of the project's checks.
///
/// @param output both streams together; of a long output, its start and its end
public record CheckResult(String command, int exitCode, String output, long millis, boolean timedOut) {
    public boolean passed() {
        return exitCode == 0 && !timedOut;
    }
}
