package dev.precedent.engine.knowledge;

import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.port.EvidenceStore;
import dev.precedent.learning.evidence.TrackRecord;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Use;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;

/// Reads what the evidence of some decisions follows from, and nothing else that the store holds.
final class TrackRecords {
    private TrackRecords() {}

    static TrackRecord read(EvidenceStore store, Collection<DecisionId> decisions) {
        var covered = new HashSet<>(decisions);
        var uses = new ArrayList<Use>();
        for (Collection<DecisionId> next = List.copyOf(covered); !next.isEmpty(); ) {
            List<Use> found = store.usesOf(next);
            uses.addAll(found);
            next = found.stream()
                    .filter(use -> use.role() == Use.Role.ABSORBED)
                    .map(use -> new DecisionId(use.occasion().id()))
                    .filter(absorbed -> !covered.contains(absorbed))
                    .collect(toSet());
            covered.addAll(next);
        }
        return new TrackRecord(uses, store.outcomesOn(TrackRecord.subjects(covered, uses)));
    }
}
