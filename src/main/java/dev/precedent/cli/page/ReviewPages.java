package dev.precedent.cli.page;

import static dev.precedent.cli.terminal.Style.STRONG;

import dev.precedent.cli.terminal.Hint;
import dev.precedent.cli.terminal.Page;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.ReviewItem;
import java.util.List;
import java.util.function.Function;

/// The review queue.
public final class ReviewPages {
    private ReviewPages() {}

    /// Shows each item with the decisions in question, so that it can be settled without looking them up.
    public static void queue(Page page, List<ReviewItem> items, Function<DecisionId, Decision> decisions) {
        if (items.isEmpty()) {
            page.line("Nothing to review.");
            return;
        }
        for (ReviewItem item : items) {
            RunId run = item.runId();
            Guard guard = item.guard();
            page.gap()
                    .line(Labels.id(item.reviewId()).then("  ").then(STRONG.of(Words.of(item.kind()))))
                    .field("Why", item.reason());
            item.decisions().forEach(id -> page.field("Decision", DecisionPages.gist(decisions.apply(id))));
            page.field("Run", run == null ? "" : run.abbreviated())
                    .field("Guard", guard == null ? "" : Labels.guard(guard))
                    .field("If accepted", effect(item.kind()));
        }
        page.next(
                new Hint("review accept ID", "do what it suggests"),
                new Hint("review dismiss ID", "leave things as they are"));
    }

    public static void settled(Page page, ReviewItem item, boolean accepted) {
        page.line(accepted ? "Accepted: " + effect(item.kind()) + "." : "Dismissed. It will not be asked again.")
                .next(new Hint("review reopen " + item.reviewId(), "undo this"));
    }

    private static String effect(ReviewItem.Kind kind) {
        return switch (kind) {
            case GOLDEN_CANDIDATE -> "the decision becomes golden";
            case TWINS -> "the newer decision is merged into the older";
            case SIMILAR, CONTRADICTION -> "the newer decision supersedes the older";
            case GOLDEN_FAILING -> "the decision is no longer golden";
            case SUSPECTED_REVERT -> "the run counts as failed";
            case STALE_DOC, ENDED_BY_IMPORT -> "the decision is retired";
            case GUARD_IN_DOUBT -> "the guard is removed";
            case GUARD_OFFER -> "the decision becomes golden, with this guard";
        };
    }
}
