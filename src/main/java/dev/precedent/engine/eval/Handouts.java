package dev.precedent.engine.eval;

import dev.precedent.engine.agent.Commons;
import dev.precedent.engine.agent.Handout;
import dev.precedent.engine.recall.KnowledgeIndex;
import dev.precedent.learning.evidence.Dossier;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.eval.Case;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Origin;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.prompt.NamedFiles;
import java.time.Instant;
import java.util.List;

/// What the arms without Precedent's memory are handed.
final class Handouts {
    private static final int NEAREST = 3;

    private Handouts() {}

    /// The nearest memories by cosine, however far, and whether they worked, failed or were replaced. The stages'
    /// notes of their own work are left out: crowding out the rules, they would weaken the baseline.
    static Handout similar(Commons taught, String task) {
        KnowledgeIndex index = taught.index();
        String query = NamedFiles.withoutFolders(task);
        Embedding meaning = index.embed(new Statement(query, query, ""));
        return new Handout(
                index.nearest(meaning, -1, NEAREST, decision -> !decision.isStageNote()).stream()
                        .map(near -> bare(near.item().statement(), near.score(), near.reason()))
                        .toList(),
                List.of());
    }

    static Handout ceiling(Case given) {
        Case.Key key = given.key();
        return new Handout(
                key.rule().isEmpty()
                        ? List.of()
                        : List.of(bare(new Statement(given.task(), key.rule(), ""), 1, "The case's rule")),
                List.copyOf(key.right().keySet()));
    }

    /// The words alone, as a person's rule: no example, guard or evidence.
    private static Scored<Decision> bare(Statement statement, double score, String reason) {
        var decision = new Decision(
                new DecisionId(statement.identity()),
                statement,
                new Origin(Source.PERSON, Teacher.CLIENT, Instant.EPOCH, List.of(), List.of(), List.of()),
                new Placement(null, false, AgentId.IMPLEMENT, Placement.RoutedBy.MAKER),
                Curation.declared(DecisionStatus.ACTIVE),
                Dossier.untried(Source.PERSON),
                0,
                Instant.EPOCH);
        return new Scored<>(decision, score, reason);
    }
}
