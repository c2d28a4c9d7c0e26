package dev.precedent.engine.shape;

import dev.precedent.engine.api.Briefs;
import dev.precedent.model.AgentId;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.docs.Receipt;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// All that bears on one task.
///
/// @param precedents the decisions to follow, best first
/// @param leftOut what the budget had no room for
public record BriefShape(
        String task,
        List<AgentId> experts,
        List<String> files,
        List<RecallShape.ScoredDecision> precedents,
        List<RecallShape.ScoredDecision> avoid,
        List<RecallShape.ScoredPattern> patterns,
        List<DocPassage> passages,
        List<Doc> docs,
        List<String> leftOut) {

    /// Lines of a required doc, word for word.
    public record DocPassage(String path, String heading, ReceiptShape.Lines lines, String text) {}

    /// A required doc that the passages come from.
    ///
    /// @param summary of a doc too long to give whole, once the model has made one
    public record Doc(
            String path,
            String sha256,
            double coverage,
            @Nullable String summary) {
        static Doc of(Reading reading) {
            Receipt receipt = reading.receipt();
            return new Doc(receipt.path(), receipt.sha256(), receipt.coverage(), reading.summary());
        }
    }

    public static BriefShape of(Briefs.Brief brief) {
        RecallShape recall = RecallShape.of(brief.recall());
        return new BriefShape(
                brief.task(),
                brief.experts(),
                brief.files(),
                recall.follow(),
                recall.avoid(),
                recall.patterns(),
                brief.docs().stream().flatMap(BriefShape::passagesOf).toList(),
                brief.docs().stream().map(Doc::of).toList(),
                brief.leftOut());
    }

    private static Stream<DocPassage> passagesOf(Reading reading) {
        return reading.passages().stream()
                .map(passage -> new DocPassage(
                        reading.receipt().path(),
                        passage.heading(),
                        ReceiptShape.Lines.of(passage.lines()),
                        passage.text()));
    }
}
