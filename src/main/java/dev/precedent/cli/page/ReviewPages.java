package dev.precedent.cli.page;

import static dev.precedent.cli.terminal.Style.STRONG;

import dev.precedent.cli.terminal.Hint;
import dev.precedent.cli.terminal.Text;
import dev.precedent.cli.terminal.TextPage;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/// The review queue.
public final class ReviewPages {
    private ReviewPages() {}

    /// Shows each item with the decisions in question, so that it can be settled without looking them up.
    public static void queue(TextPage page, List<ReviewItem> items, Function<DecisionId, Decision> decisions) {
        if (items.isEmpty()) {
            page.line("Nothing to review.");
            return;
        }
        var offered = new LinkedHashMap<String, List<Map.Entry<ReviewItem, Decision>>>();
        for (ReviewItem item : items) {
            Decision first = item.kind() == ReviewItem.Kind.PROPOSAL
                    ? decisions.apply(item.decisions().getFirst())
                    : null;
            if (first != null && first.origin().source().isInstruction()) {
                Source source = first.origin().source();
                offered.computeIfAbsent(String.valueOf(source.ref()), _ -> new ArrayList<>())
                        .add(Map.entry(item, first));
                continue;
            }
            RunId run = item.runId();
            Guard guard = first == null ? item.guard() : first.curation().guard();
            page.gap()
                    .line(Labels.id(item.reviewId()).then("  ").then(STRONG.of(Words.of(item.kind()))))
                    .field("Why", item.reason());
            item.decisions().forEach(id -> page.field("Decision", DecisionPages.gist(decisions.apply(id))));
            page.field("Scope", first == null ? "" : first.scope().toString());
            page.field("Run", run == null ? "" : run.abbreviated())
                    .field("Guard", guard == null ? "" : guard.inWords())
                    .field("If accepted", effect(item.kind()));
        }
        offered.forEach((file, instructions) -> instructions(page, file, instructions));
        page.next(Stream.concat(
                        Stream.of(
                                new Hint("review accept ID", "do what it suggests"),
                                new Hint("review dismiss ID", "leave things as they are")),
                        Stream.of(new Hint("review accept --from FILE", "accept all of a file's instructions"))
                                .filter(_ -> !offered.isEmpty()))
                .toList());
    }

    private static void instructions(TextPage page, String file, List<Map.Entry<ReviewItem, Decision>> offered) {
        page.heading("%s on offer from %s".formatted(Words.count(offered.size(), "instruction"), file))
                .table(
                        List.of("ITEM", "LINE", "SCOPE", "INSTRUCTION"),
                        offered.stream()
                                .sorted(Comparator.comparing(each ->
                                        each.getValue().origin().source().line()))
                                .map(each -> List.of(
                                        Labels.id(each.getKey().reviewId()),
                                        Text.of(String.valueOf(each.getValue()
                                                .origin()
                                                .source()
                                                .line())),
                                        Text.of(Words.shorten(
                                                each.getValue().scope().toString(), 30)),
                                        Text.of(Labels.oneLine(each.getValue().asRule()))))
                                .toList());
    }

    public static void settled(TextPage page, ReviewItem item, boolean accepted) {
        page.line(accepted ? "Accepted: " + effect(item.kind()) + "." : "Dismissed. It will not be asked again.")
                .next(new Hint("review reopen " + item.reviewId(), "undo this"));
    }

    private static String effect(ReviewItem.Kind kind) {
        return switch (kind) {
            case PROPOSAL -> "the decision becomes a rule";
            case REWRITE, REPEATED_REWRITE -> "it becomes a rule, with its guard on trial";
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
