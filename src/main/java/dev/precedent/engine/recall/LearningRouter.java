package dev.precedent.engine.recall;

import dev.precedent.learning.recall.Question;
import dev.precedent.learning.recall.SearchableKnowledge;
import dev.precedent.learning.routing.ExpertScores;
import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.project.Roster;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Routes by the agents' files as they now stand, and by where people have put similar decisions.
public final class LearningRouter implements Router {
    private final KnowledgeIndex index;
    private final Supplier<Roster> roster;
    private @Nullable ExpertScores experts;

    /// Routes within one project.
    ///
    /// @param roster asked at every call, so that an edit to an agent needs no restart
    public LearningRouter(KnowledgeIndex index, Supplier<Roster> roster) {
        this.index = index;
        this.roster = roster;
    }

    @Override
    public List<Scored<AgentId>> rank(String text, List<String> files) {
        return rank(text, index.embed(text), files);
    }

    /// Routes a decision without embedding it again.
    ///
    /// @param embedding what [KnowledgeIndex#embed(Statement)] gave for it
    public AgentId route(Statement statement, Embedding embedding, List<String> files) {
        return rank(statement.question() + "\n" + statement.chosen(), embedding, files)
                .getFirst()
                .item();
    }

    /// A text made ready for recall, unless it has no word to go by.
    Optional<Question> question(String text, List<String> files) {
        List<String> terms = index.terms(text);
        if (terms.isEmpty()) {
            return Optional.empty();
        }
        Embedding meaning = index.embed(text);
        Set<AgentId> concerned = Set.of();
        // Only what people meant goes by its expert, and the experts' examples take a second to embed.
        if (index.read(SearchableKnowledge::holdsAnyMeant)) {
            ExpertScores current = expertsOf(roster.get());
            concerned = index.read(memory -> current.concerned(text, meaning, files, memory.experience()));
        }
        return Optional.of(new Question(text, terms, meaning, concerned, index::unreadShare));
    }

    private List<Scored<AgentId>> rank(String text, Embedding meaning, List<String> files) {
        ExpertScores current = expertsOf(roster.get());
        return index.read(memory -> current.rank(text, meaning, files, memory.experience()));
    }

    private synchronized ExpertScores expertsOf(Roster current) {
        if (experts == null || !experts.roster().equals(current)) {
            experts = new ExpertScores(current, index::terms, index::embed);
        }
        return experts;
    }
}
