package dev.precedent.engine.transfer;

import dev.precedent.engine.knowledge.Intake;
import dev.precedent.model.Cancelled;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Revision;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/// What importing some decisions would add and change. It writes nothing.
final class ImportPlan {
    private final Recogniser recogniser;
    private final Function<DecisionId, List<Revision>> histories;
    private final Map<DecisionId, Match> matches = new LinkedHashMap<>();
    private final Map<DecisionId, DecisionId> successors = new HashMap<>();
    private final List<Intake.Draft> drafts = new ArrayList<>();
    private final List<Intake.Revising> changes = new ArrayList<>();
    private int imported;

    /// An incoming decision with the id that it has or will have.
    private record Match(
            DecisionId id, Incoming incoming, @Nullable Decision stored) {}

    /// @param rename gives the id for a copy that is new here
    ImportPlan(
            List<Incoming> found,
            Recogniser recogniser,
            DecisionFiles files,
            Intake intake,
            UnaryOperator<DecisionId> rename) {
        this.recogniser = recogniser;
        this.histories = intake::history;
        var copies = new HashMap<DecisionId, DecisionId>();
        for (Incoming incoming : found) {
            Cancelled.check();
            Optional<Decision> stored = recogniser.find(incoming);
            DecisionId id = stored.map(Decision::decisionId).orElseGet(() -> recogniser.newId(incoming));
            if (incoming.form() instanceof Incoming.Copy copy) {
                id = stored.isPresent() ? id : rename.apply(id);
                copies.put(copy.id(), id);
            }
            matches.putIfAbsent(id, new Match(id, incoming, stored.orElse(null)));
        }
        linkRows(copies);
        linkRecords(files);
        matches.values().forEach(this::plan);
    }

    List<Intake.Draft> drafts() {
        return drafts;
    }

    List<Intake.Revising> changes() {
        return changes;
    }

    /// How many of the incoming decisions are new or changed.
    int imported() {
        return imported;
    }

    private void linkRows(Map<DecisionId, DecisionId> copies) {
        for (Match match : matches.values()) {
            Curation curation = match.incoming().curation();
            Optional.ofNullable(curation.supersededBy())
                    .filter(_ -> curation.declaredStatus() != DecisionStatus.RETIRED)
                    .flatMap(named -> Optional.ofNullable(copies.get(named))
                            .or(() -> recogniser.copied(named).map(Decision::decisionId)))
                    .ifPresent(successor -> Successions.link(successors, match.id(), successor));
        }
    }

    /// Either of two records may be the one that names the other, and either may come first. So the records that were
    /// imported earlier are read again, for their links alone.
    private void linkRecords(DecisionFiles files) {
        var records = new LinkedHashMap<String, Match>();
        matches.values().stream()
                .filter(match -> match.incoming().form() instanceof Incoming.Adr)
                .forEach(match -> records.put(match.incoming().path(), match));
        if (records.isEmpty()) {
            return;
        }
        var earlier = new TreeMap<>(recogniser.records());
        earlier.values().removeIf(decision -> matches.containsKey(decision.decisionId()));
        for (Incoming record : files.reread(earlier.keySet())) {
            Optional.ofNullable(earlier.get(record.path()))
                    .ifPresent(stored ->
                            records.putIfAbsent(record.path(), new Match(stored.decisionId(), record, stored)));
        }
        Successions.among(records.values().stream().map(Match::incoming).toList())
                .forEach((old, successor) -> {
                    Match from = records.get(old);
                    Match to = records.get(successor);
                    if (from != null && to != null) {
                        successors.put(from.id(), to.id());
                    }
                });
        for (Match match : records.values()) {
            if (match.stored() != null && !matches.containsKey(match.id()) && successors.containsKey(match.id())) {
                new Update(match.stored(), histories)
                        .linkTo(successors.get(match.id()), DecisionStatus.SUPERSEDED)
                        .revising()
                        .ifPresent(changes::add);
            }
        }
    }

    private void plan(Match match) {
        Incoming incoming = match.incoming();
        DecisionId successor = successors.get(match.id());
        if (match.stored() == null) {
            drafts.add(new Intake.Draft(
                    match.id(),
                    incoming.statement(),
                    incoming.source(),
                    incoming.agent(),
                    incoming.curation().withSupersededBy(successor)));
            imported++;
        } else {
            new Update(match.stored(), histories)
                    .from(incoming, successor)
                    .revising()
                    .ifPresent(change -> {
                        changes.add(change);
                        imported++;
                    });
        }
    }
}
