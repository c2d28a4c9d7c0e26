package dev.precedent.ui.agents;

import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Mark;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.turn.Editor;
import java.util.List;
import java.util.Optional;

/// Whether runs got it right the first time: in one attempt, past the checks, and with no Failed verdict.
///
/// A retry is no first attempt, and the guards judge an editor's turn.
/// Runs without memory say nothing about learning, and one that neither checks nor anybody judged says nothing at all.
record FirstAttempts(List<Mark> marks) {
    static final int WINDOW = 10;

    static Optional<Mark> mark(RunSummary run, Optional<Result> verdict) {
        boolean checked = run.status() == RunStatus.VERIFIED
                || run.status() == RunStatus.REJECTED
                || (run.status() == RunStatus.UNVERIFIED
                        && Words.parse(Editor.class, run.request().client()).isPresent());
        if (!run.request().useMemory()
                || run.request().retryOf() != null
                || !run.status().isJudgeable()
                || (!checked && verdict.isEmpty())) {
            return Optional.empty();
        }
        boolean succeeded = run.attempts() <= 1
                && run.status() != RunStatus.REJECTED
                && !verdict.equals(Optional.of(Result.FAILURE));
        return Optional.of(new Mark(run.createdAt(), succeeded));
    }

    Trend trend() {
        return Trend.of(marks, WINDOW);
    }

    /// The latest runs against as many before them, in counts, which say how little a few runs prove.
    String comparison() {
        int size = marks.size();
        int span = Math.min(WINDOW, size / 2);
        if (span < 2) {
            return "Too few runs to compare yet.";
        }
        return "%d of the last %d runs, against %d of the %d before them."
                .formatted(successes(size - span, size), span, successes(size - 2 * span, size - span), span);
    }

    private long successes(int from, int to) {
        return marks.subList(from, to).stream().filter(Mark::succeeded).count();
    }
}
