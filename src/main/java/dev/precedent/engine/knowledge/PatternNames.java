package dev.precedent.engine.knowledge;

import dev.precedent.engine.port.KnowledgeStore;
import dev.precedent.engine.port.PatternStore;
import dev.precedent.model.PatternId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.LearnedPattern;
import java.util.List;

/// The model's part in a pattern: its name and description, and nothing that is counted.
public final class PatternNames {
    private static final int LONGEST_NAME = 80;
    private static final int LONGEST_DESCRIPTION = 400;

    private final KnowledgeBase knowledge;

    public PatternNames(KnowledgeBase knowledge) {
        this.knowledge = knowledge;
    }

    /// A pattern that still has the name that code gave it, with its decisions, oldest first.
    public record Unnamed(LearnedPattern pattern, List<Decision> members) {}

    public List<Unnamed> pending() {
        KnowledgeStore.Stores stores = knowledge.stores();
        return stores.patterns().unnamed().stream()
                .map(pattern -> new Unnamed(
                        pattern,
                        stores.decisions().find(pattern.members()).stream()
                                .sorted(Decision.OLDEST_FIRST)
                                .toList()))
                .toList();
    }

    /// Keeps the model's words. Where they are blank, code's stay and the model is not asked again. A pattern that
    /// has dissolved meanwhile is not brought back.
    public void name(PatternId id, String name, String description) {
        knowledge.amend(amendment -> {
            PatternStore patterns = amendment.stores().patterns();
            patterns.save(patterns.find(id).stream()
                    .map(pattern -> pattern.named(
                            name.isBlank() ? pattern.name() : Words.shorten(name, LONGEST_NAME),
                            description.isBlank()
                                    ? pattern.description()
                                    : Words.shorten(description, LONGEST_DESCRIPTION)))
                    .toList());
        });
    }
}
