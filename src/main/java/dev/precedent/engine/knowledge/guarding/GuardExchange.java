package dev.precedent.engine.knowledge.guarding;

import dev.precedent.engine.knowledge.Books;
import dev.precedent.engine.port.KnowledgeStore;
import dev.precedent.engine.port.LocalChanges;
import dev.precedent.engine.port.RuleFiles;
import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.GuardedRule;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.knowledge.Use;
import java.util.List;

/// Keeps the store and `check`, which never opens it, told of each other: guards go out, and catches come in.
public record GuardExchange(Books books, RuleFiles files, LocalChanges checkout) {
    /// Current ones, whether on trial or binding.
    public static List<Decision> guarded(KnowledgeStore.Shelves shelves) {
        return shelves.decisions().guarded().stream()
                .filter(rule -> GuardedRule.of(rule).isPresent())
                .toList();
    }

    public void publish() {
        files.publish(books.project(), checkout.marks(), () -> guarded(books.shelves()));
    }

    public void collectCatches() {
        files.drainCatches(
                books.project(),
                catches ->
                        books.amendWithoutComparing(amendment -> amendment.use(catches.stream()
                                .flatMap(caught -> amendment
                                        .find(List.of(
                                                caught.decisionId(),
                                                caught.decisionId().copiedInto(books.project())))
                                        .stream()
                                        .limit(1)
                                        .map(rule -> Use.of(
                                                rule.decisionId(),
                                                new Subject(Subject.Kind.CHECK, caught.key()),
                                                AgentId.VERIFY,
                                                Use.Role.CAUGHT,
                                                amendment.now())))
                                .toList())));
    }
}
