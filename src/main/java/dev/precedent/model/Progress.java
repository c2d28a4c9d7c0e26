package dev.precedent.model;

/// Hears how long work is going. It may be called from any thread.
@FunctionalInterface
public interface Progress {
    Progress SILENT = (_, _, _) -> {};

    /// Reports `done` of `total` units of a step; a total of 0 means that the step's length is unknown.
    void report(String step, long done, long total);

    default void say(String step) {
        report(step, 0, 0);
    }
}
