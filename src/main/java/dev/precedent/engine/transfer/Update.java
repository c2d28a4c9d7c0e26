package dev.precedent.engine.transfer;

import dev.precedent.engine.knowledge.Intake;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Instruction;
import dev.precedent.model.knowledge.Revision;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// What an import changes in one stored decision.
///
/// A file wins only where it has changed since it was last imported. So what a person has edited, restored or
/// demoted in the meantime stays, and an old export undoes nothing.
final class Update {
    private static final String ACTION = "imported ";

    private final Decision stored;
    private final Function<DecisionId, List<Revision>> histories;
    private final Map<String, UnaryOperator<Decision>> changes = new LinkedHashMap<>();
    private @Nullable List<Revision> history;
    private @Nullable Source movedTo;

    /// One thing about a decision that a file can state. Its name goes into the history, and is looked for there.
    private record Aspect<T>(String name, BiFunction<Statement, Curation, T> value) {}

    private static final Aspect<List<String>> TEXT = new Aspect<>("text", (statement, _) -> words(statement));
    private static final Aspect<DecisionStatus> STATUS =
            new Aspect<>("status", (_, curation) -> curation.declaredStatus());
    private static final Aspect<Scope> SCOPE = new Aspect<>("scope", (_, curation) -> curation.scope());
    private static final Aspect<Boolean> GOLDEN = new Aspect<>("golden mark", (_, curation) -> curation.golden());
    private static final Aspect<Optional<DecisionId>> SUCCESSOR =
            new Aspect<>("successor", (_, curation) -> Optional.ofNullable(curation.supersededBy()));
    private static final Aspect<Boolean> ENDED = new Aspect<>(
            "status",
            (_, curation) ->
                    curation.deleted() || curation.supersededBy() != null || hasEnded(curation.declaredStatus()));

    Update(Decision stored, Function<DecisionId, List<Revision>> histories) {
        this.stored = stored;
        this.histories = histories;
    }

    /// @param successor the stored decision that the file says replaces this one
    Update from(Incoming incoming, @Nullable DecisionId successor) {
        Statement statement = incoming.statement();
        DecisionStatus status = incoming.curation().declaredStatus();
        switch (incoming.form()) {
            case Incoming.Adr _ -> {
                follow(TEXT, words(statement), decision -> decision.with(statement));
                follow(STATUS, status, curating(curation -> curation.withDeclaredStatus(status)));
                if (!incoming.source().equals(stored.origin().source())) {
                    changes.put("path", decision -> decision.from(incoming.source()));
                }
                linkTo(successor, status);
            }
            case Incoming.Row _ -> {
                if (incoming.source().equals(stored.origin().source())
                        && !statement.reasoning().isEmpty()) {
                    follow(TEXT, words(statement), decision -> decision.with(statement));
                }
                Scope scope = incoming.curation().scope();
                if (!scope.isEmpty()) {
                    follow(SCOPE, scope, curating(curation -> curation.withScope(scope)));
                }
                if (incoming.curation().golden() && stored.isCurrent()) {
                    learn(GOLDEN, true, curating(curation -> curation.withGolden(true)));
                }
            }
            case Incoming.Copy copy -> {
                if (!copy.abridged()) {
                    learn(TEXT, words(statement), decision -> decision.with(statement));
                }
                Scope scope = incoming.curation().scope();
                if (!scope.isEmpty()
                        && !scope.equals(stored.scope())
                        && history().stream()
                                .noneMatch(revision ->
                                        stored.with(revision.curation()).scope().equals(scope))) {
                    learn(SCOPE, scope, curating(curation -> curation.withScope(scope)));
                }
                if (hasEnded(status)) {
                    learn(
                            ENDED,
                            true,
                            curating(curation ->
                                    curation.withDeclaredStatus(status).withSupersededBy(successor)));
                }
            }
        }
        return this;
    }

    /// @param scope null if the file states none
    Update from(Instruction instruction, Source place, @Nullable Scope scope) {
        Statement text = instruction.statement();
        if (!sameWords(stored.statement(), text) && !sameWords(lastImportedText(), text)) {
            changes.put(
                    TEXT.name(),
                    decision -> decision.with(new Statement(
                            text.question(), text.chosen(), decision.statement().reasoning())));
        }
        if (scope != null) {
            follow(SCOPE, scope, curating(curation -> curation.withScope(scope)));
        }
        if (now(STATUS) == DecisionStatus.RETIRED) {
            DecisionStatus earlier = history().stream()
                    .map(revision -> before(revision, STATUS))
                    .filter(status -> status != DecisionStatus.RETIRED)
                    .findFirst()
                    .orElse(DecisionStatus.PROPOSED);
            changes.put(STATUS.name(), curating(curation -> curation.withDeclaredStatus(earlier)));
        }
        movedTo = place.equals(stored.origin().source()) ? null : place;
        return this;
    }

    Update removedFromItsFile() {
        follow(
                STATUS,
                DecisionStatus.RETIRED,
                curating(curation -> curation.withDeclaredStatus(DecisionStatus.RETIRED)));
        return this;
    }

    /// Its words as the file last had them, whatever a person has made of them since.
    Statement lastImportedText() {
        return stored.version() == 1
                ? stored.statement()
                : lastImported(new Aspect<>(TEXT.name(), (statement, _) -> statement));
    }

    /// A record that calls itself superseded keeps its link while its successor cannot be found.
    Update linkTo(@Nullable DecisionId successor, DecisionStatus status) {
        if (successor != null || status != DecisionStatus.SUPERSEDED) {
            follow(
                    SUCCESSOR,
                    Optional.ofNullable(successor),
                    curating(curation -> curation.withSupersededBy(successor)));
        }
        return this;
    }

    Optional<Intake.Revising> revising() {
        UnaryOperator<Decision> all = decision -> {
            for (UnaryOperator<Decision> change : changes.values()) {
                decision = change.apply(decision);
            }
            return movedTo == null ? decision : decision.from(movedTo);
        };
        String action = changes.isEmpty() ? "" : ACTION + String.join(", ", changes.keySet());
        return Optional.of(new Intake.Revising(stored.decisionId(), action, all))
                .filter(_ -> !action.isEmpty() || movedTo != null);
    }

    /// Takes a value that differs from the one that the last import left.
    private <T> void follow(Aspect<T> aspect, T value, UnaryOperator<Decision> change) {
        if (!now(aspect).equals(value) && !lastImported(aspect).equals(value)) {
            changes.put(aspect.name(), change);
        }
    }

    /// Takes a value that the decision has never had.
    private <T> void learn(Aspect<T> aspect, T value, UnaryOperator<Decision> change) {
        if (!now(aspect).equals(value)
                && history().stream()
                        .noneMatch(revision -> before(revision, aspect).equals(value))) {
            changes.put(aspect.name(), change);
        }
    }

    /// Walks back from the present to the last import of this aspect, or else to the decision's first version.
    private <T> T lastImported(Aspect<T> aspect) {
        T value = now(aspect);
        for (Revision revision : history()) {
            if (revision.action().startsWith(ACTION) && revision.action().contains(aspect.name())) {
                break;
            }
            value = before(revision, aspect);
        }
        return value;
    }

    private <T> T now(Aspect<T> aspect) {
        return aspect.value().apply(stored.statement(), stored.curation());
    }

    private static <T> T before(Revision revision, Aspect<T> aspect) {
        return aspect.value().apply(revision.statement(), revision.curation());
    }

    private List<Revision> history() {
        if (history == null) {
            history = histories.apply(stored.decisionId());
        }
        return history;
    }

    private static boolean hasEnded(DecisionStatus status) {
        return status == DecisionStatus.SUPERSEDED || status == DecisionStatus.RETIRED;
    }

    private static boolean sameWords(Statement one, Statement other) {
        return words(one).subList(0, 2).equals(words(other).subList(0, 2));
    }

    /// The texts as far as a file can hold them faithfully: wrapping and line ends do not count.
    private static List<String> words(Statement statement) {
        return Stream.of(statement.question(), statement.chosen(), statement.reasoning())
                .map(text -> text.replaceAll("\\s+", " "))
                .toList();
    }

    private static UnaryOperator<Decision> curating(UnaryOperator<Curation> change) {
        return decision -> decision.with(change.apply(decision.curation()));
    }
}
