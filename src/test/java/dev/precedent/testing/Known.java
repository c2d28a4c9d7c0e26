package dev.precedent.testing;

import dev.precedent.engine.api.Recaller;
import dev.precedent.engine.api.Rules;
import dev.precedent.engine.recall.HybridRecaller;
import dev.precedent.engine.recall.KnowledgeIndex;
import dev.precedent.engine.recall.LearningRouter;
import dev.precedent.engine.recall.ProjectRules;
import dev.precedent.formats.project.AgentFiles;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Id;
import dev.precedent.model.PatternId;
import dev.precedent.model.ProjectId;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Origin;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.StartingScope;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.live.Change;
import dev.precedent.model.project.Roster;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/// Decisions and patterns for tests of searching, and an index that holds them.
public final class Known {
    private static final ProjectId PROJECT = new ProjectId("project");

    private static final Roster ROSTER = AgentFiles.builtIn();

    private Known() {}

    /// An imported decision: active, with no verdict, and placed by the router.
    public static Decision rule(String question, String chosen) {
        return from(new Source(Source.Kind.IMPORT, null), question, chosen, List.of());
    }

    /// What `decide` records.
    public static Decision stated(String question, String chosen) {
        return from(Source.PERSON, question, chosen, List.of());
    }

    /// What the note on a Failed verdict becomes.
    public static Decision correction(String task, String note, String file) {
        Decision correction = from(Source.PERSON, task, note, List.of(file));
        return correction.with(correction.curation().withScope(StartingScope.of(List.of(file), List.of())));
    }

    public static Decision from(Source source, String question, String chosen, List<String> files) {
        return new Decision(
                DecisionId.random(),
                new Statement(question, chosen, ""),
                new Origin(source, "test", Instant.EPOCH, files, List.of(), List.of()),
                placed(AgentId.ARCHITECTURE, Placement.RoutedBy.ROUTER),
                Curation.declared(DecisionStatus.ACTIVE),
                Evidence.none(0.5),
                1,
                Instant.EPOCH);
    }

    public static Placement placed(AgentId agent, Placement.RoutedBy by) {
        return new Placement(PROJECT, false, agent, by);
    }

    public static LearnedPattern pattern(String name, boolean faded, DecisionId... members) {
        return new LearnedPattern(
                new PatternId(Id.randomValue()),
                PROJECT,
                AgentId.ARCHITECTURE,
                name,
                "",
                null,
                List.of(members),
                4,
                3,
                faded,
                true);
    }

    /// A loaded index with no database behind it, to be filled through its `put`.
    public static KnowledgeIndex index(Decision... decisions) {
        var index = new KnowledgeIndex(
                new ScriptedLive(snapshot(List.of(decisions), Map.of())), TestSearch.EMBEDDER, TestSearch.VOCABULARY);
        index.load();
        return index;
    }

    public static LearningRouter router(KnowledgeIndex index) {
        return new LearningRouter(index, () -> ROSTER);
    }

    public static Recaller recaller(KnowledgeIndex index) {
        return new HybridRecaller(index, router(index));
    }

    /// It has no checkout, and so answers only [Rules#rulesFor].
    public static Rules rulebook(KnowledgeIndex index) {
        return new ProjectRules(index, router(index), null, () -> {});
    }

    public static Change.Snapshot snapshot(List<Decision> decisions, Map<DecisionId, Embedding> embeddings) {
        return new Change.Snapshot(List.of(), decisions, embeddings, List.of(), List.of(), List.of(), List.of());
    }
}
