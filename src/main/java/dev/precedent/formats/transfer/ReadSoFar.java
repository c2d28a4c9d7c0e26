package dev.precedent.formats.transfer;

import dev.precedent.engine.api.Transfers;
import dev.precedent.engine.transfer.DecisionFiles;
import dev.precedent.engine.transfer.Guide;
import dev.precedent.engine.transfer.Incoming;
import java.util.ArrayList;
import java.util.List;

/// What a reading has found so far, and what it has left out.
final class ReadSoFar {
    private final List<Incoming> decisions = new ArrayList<>();
    private final List<Guide> guides = new ArrayList<>();
    private final List<Transfers.Skipped> skipped = new ArrayList<>();

    void add(Incoming decision) {
        decisions.add(decision);
    }

    void add(Guide guide) {
        guides.add(guide);
    }

    void addAll(DecisionFiles.Contents more) {
        decisions.addAll(more.decisions());
        skipped.addAll(more.skipped());
    }

    void skip(String path, String reason) {
        skipped.add(new Transfers.Skipped(path, reason));
    }

    void skip(String path, int line, String reason) {
        skip(path, "line %d: %s".formatted(line, reason));
    }

    DecisionFiles.Contents contents() {
        return new DecisionFiles.Contents(List.copyOf(decisions), List.copyOf(guides), List.copyOf(skipped));
    }
}
