package dev.precedent.engine.transfer;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.DecisionId;
import dev.precedent.model.Id;
import dev.precedent.model.ProjectId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// Tells which stored decision, if any, a file is speaking of, and names the ones that are new. It serves one import.
final class Recogniser {
    private final ProjectId project;
    private final Predicate<String> gone;
    private final Map<DecisionId, Decision> byId = new HashMap<>();
    private final Map<String, List<Decision>> byIdentity = new HashMap<>();
    private final Map<DecisionId, Decision> byRowId = new HashMap<>();
    private final Map<String, Decision> records = new HashMap<>();
    private final Set<DecisionId> claimed = new HashSet<>();

    /// @param gone whether a ref is the path of a record that is no longer there
    Recogniser(ProjectId project, List<Decision> stored, Predicate<String> gone) {
        this.project = project;
        this.gone = gone;
        for (Decision decision : stored) {
            Source source = decision.origin().source();
            String identity = decision.statement().identity();
            DecisionId asRow = rowId(source, identity);
            byId.put(decision.decisionId(), decision);
            byIdentity.computeIfAbsent(identity, _ -> new ArrayList<>()).add(decision);
            byRowId.put(asRow, decision);
            // A row may give a record's path as its ref without being that record.
            boolean own = project.equals(decision.placement().project());
            if (own
                    && source.kind() == Source.Kind.IMPORT
                    && source.ref() != null
                    && !source.isInstruction()
                    && !asRow.equals(decision.decisionId())) {
                records.put(source.ref(), decision);
            }
        }
    }

    Optional<Decision> find(Incoming incoming) {
        return switch (incoming.form()) {
            case Incoming.Adr _ ->
                Optional.ofNullable(records.get(incoming.path())).or(() -> claim(incoming, this::isRecordThatMoved));
            case Incoming.Row _ ->
                Optional.ofNullable(byId.get(newId(incoming)))
                        .or(() -> sameTextAndRef(incoming))
                        .or(() -> twins(incoming)
                                .filter(_ -> incoming.source().ref() == null)
                                .findFirst());
            case Incoming.Copy copy ->
                copied(copy.id()).or(() -> sameTextAndRef(incoming)).or(() -> claim(incoming, _ -> true));
        };
    }

    Optional<Decision> copied(DecisionId exported) {
        return Optional.ofNullable(byId.get(exported))
                .or(() -> Optional.ofNullable(byId.get(exported.copiedInto(project))));
    }

    /// The same for the same input, so that two processes that import it at once add it once.
    DecisionId newId(Incoming incoming) {
        return switch (incoming.form()) {
            case Incoming.Adr _ ->
                new DecisionId(Id.derivedValue(
                        project.value(),
                        "record",
                        incoming.path(),
                        incoming.statement().identity()));
            case Incoming.Row _ -> rowId(incoming.source(), incoming.statement().identity());
            case Incoming.Copy copy -> copy.id();
        };
    }

    /// The decisions that came from records, by their paths.
    Map<String, Decision> records() {
        return records;
    }

    private boolean isRecordThatMoved(Decision twin) {
        String ref = twin.origin().source().ref();
        return ref != null && twin.equals(records.get(ref)) && gone.test(ref);
    }

    private Optional<Decision> sameTextAndRef(Incoming incoming) {
        return Optional.ofNullable(
                byRowId.get(rowId(incoming.source(), incoming.statement().identity())));
    }

    /// A stored decision with the same text stands in for one incoming decision, and no more.
    private Optional<Decision> claim(Incoming incoming, Predicate<Decision> fits) {
        Optional<Decision> twin = twins(incoming)
                .filter(found -> !claimed.contains(found.decisionId()))
                .filter(fits)
                .findFirst();
        twin.ifPresent(found -> claimed.add(found.decisionId()));
        return twin;
    }

    private Stream<Decision> twins(Incoming incoming) {
        return byIdentity.getOrDefault(incoming.statement().identity(), List.of()).stream();
    }

    private DecisionId rowId(Source source, String identity) {
        return new DecisionId(Id.derivedValue(project.value(), "row", requireNonNullElse(source.ref(), ""), identity));
    }
}
