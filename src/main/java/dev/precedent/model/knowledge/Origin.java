package dev.precedent.model.knowledge;

import dev.precedent.model.DecisionId;
import dev.precedent.model.docs.Receipt;
import java.time.Instant;
import java.util.List;

/// How a decision came about. It never changes.
///
/// @param files the files that it was made about
/// @param cites the precedents that it rests on
/// @param receipts the docs that its agent was sent before deciding
public record Origin(
        Source source,
        String author,
        Instant createdAt,
        List<String> files,
        List<DecisionId> cites,
        List<Receipt> receipts) {}
