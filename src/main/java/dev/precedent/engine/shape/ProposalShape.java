package dev.precedent.engine.shape;

import dev.precedent.model.knowledge.GuardReach;
import java.util.List;

/// A guard that fits a rule's examples.
///
/// @param samples the first few places in the repository that it flags
public record ProposalShape(GuardShape guard, List<Place> samples) {
    /// A line.
    public record Place(String path, int line, String text) {}

    public static List<ProposalShape> listOf(List<GuardReach> proposals) {
        return proposals.stream()
                .map(reach -> new ProposalShape(
                        GuardShape.of(reach.guard(), false, 0),
                        reach.samples().stream()
                                .map(hit -> new Place(hit.path(), hit.line(), hit.detail()))
                                .toList()))
                .toList();
    }
}
