package dev.precedent.benchmark;

import java.util.List;
import java.util.stream.Stream;

/// One tool's turn at one task of the work suite.
///
/// @param fault why it is not solved, or an empty string
/// @param status how Precedent said that its run ended, or "timed out"
record WorkResult(String task, Tool tool, String fault, double seconds, String status) {
    enum Tool {
        PRECEDENT,
        AIDER
    }

    Duel.Outcome outcome() {
        return new Duel.Outcome(fault.isEmpty(), seconds);
    }

    /// Prints nothing about tasks that no tool has tried.
    static void printTotals(String title, List<WorkCase> cases, List<WorkResult> results) {
        for (Tool tool : Tool.values()) {
            List<WorkResult> turns =
                    cases.stream().flatMap(work -> of(work, tool, results)).toList();
            if (!turns.isEmpty()) {
                System.out.printf("%s, %s: %s%n", title, tool, totals(tool, turns));
            }
        }
        List<Duel> duels = cases.stream()
                .flatMap(work -> of(work, Tool.PRECEDENT, results)
                        .flatMap(ours -> of(work, Tool.AIDER, results)
                                .map(theirs -> new Duel(ours.outcome(), theirs.outcome()))))
                .toList();
        if (!duels.isEmpty()) {
            System.out.printf("%s, paired: %s%n", title, Duel.totals(duels));
        }
    }

    static Stream<WorkResult> of(WorkCase work, Tool tool, List<WorkResult> results) {
        return results.stream().filter(result -> result.task.equals(work.task().id()) && result.tool == tool);
    }

    private static String totals(Tool tool, List<WorkResult> turns) {
        List<WorkResult> missed =
                turns.stream().filter(turn -> !turn.fault.isEmpty()).toList();
        long falselyVerified =
                missed.stream().filter(turn -> turn.status.equals("verified")).count();
        return "%d of %d solved, mean seconds %s%s"
                .formatted(
                        turns.size() - missed.size(),
                        turns.size(),
                        Duel.meanSeconds(turns.stream().map(WorkResult::outcome).toList()),
                        tool == Tool.PRECEDENT ? ", %d falsely verified".formatted(falselyVerified) : "");
    }
}
