package dev.precedent.mongo;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Id;
import dev.precedent.model.PatternId;
import dev.precedent.model.ProjectId;
import dev.precedent.model.ReviewId;
import dev.precedent.model.RunId;
import dev.precedent.model.docs.LineRange;
import dev.precedent.model.docs.Receipt;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Origin;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunSummary;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.bson.BsonDocument;

/// Model values for the storage tests, with every optional part filled in.
public final class Samples {
    static final ProjectId OURS = new ProjectId("ours");
    static final ProjectId THEIRS = new ProjectId("theirs");
    static final Instant NOON = Instant.parse("2026-03-01T12:00:00.123Z");
    static final Guard GUARD = new Guard("**/*.scss", Guard.Kind.FORBIDDEN, "#[0-9a-f]{6}");
    static final Receipt RECEIPT = new Receipt(
            "docs/design.v2.md", "abc", List.of(new LineRange(3, 9)), 0.5, Receipt.Mode.EXCERPTED, false, List.of("h"));
    static final Embedding EMBEDDING = new Embedding("mini", new float[] {0.6f, -0.8f});

    private Samples() {}

    /// Stores that many decisions, each with a random vector of the real model's size.
    public static void fill(Database database, ProjectId project, int count) {
        var random = new Random(1);
        IntStream.range(0, count)
                .mapToObj(i -> {
                    float[] vector = new float[384];
                    IntStream.range(0, vector.length).forEach(at -> vector[at] = random.nextFloat());
                    return DecisionDocuments.write(
                            decision(Id.derivedValue("sample " + i), project), new Embedding("mini", vector));
                })
                .gather(Gatherers.windowFixed(1_000))
                .forEach(batch -> Await.done(database.decisions().insertMany(batch)));
    }

    static Decision decision(String id, ProjectId project) {
        return new Decision(
                new DecisionId(id),
                new Statement("Which radius for " + id + "?", "$radius-md, naïvely 🙂", "It is the token."),
                new Origin(
                        new Source(Source.Kind.RUN, "r1"),
                        "Ada",
                        NOON,
                        List.of("a.scss"),
                        List.of(new DecisionId("older")),
                        List.of(RECEIPT)),
                new Placement(project, false, new AgentId("theme-system-agent"), Placement.RoutedBy.ROUTER),
                Curation.declared(DecisionStatus.PROPOSED).withGuard(GUARD),
                new Evidence(
                        0.75, Result.SUCCESS, 2, 1, true, "it broke", 3, NOON, new Example("t", "a.scss", "x", "y"), 4),
                1,
                NOON);
    }

    static BsonDocument stored(Decision decision) {
        return DecisionDocuments.write(decision, EMBEDDING);
    }

    static RunSummary run(String id, ProjectId project, Instant at) {
        return RunSummary.queued(new RunId(id), project, RunRequest.of("$set the colour", "cli"), "Ada", at);
    }

    static RecordedEvent event(RunId run, int sequence, RunEvent event) {
        return new RecordedEvent(run, sequence, NOON, AgentId.IMPLEMENT, event);
    }

    static LearnedPattern pattern(ProjectId project) {
        return new LearnedPattern(
                new PatternId("p"),
                project,
                AgentId.ARCHITECTURE,
                "Tokens",
                "Use them.",
                null,
                List.of(),
                3,
                2,
                false,
                true);
    }

    static Outcome outcome(ProjectId project) {
        return new Outcome(
                project, Subject.of(new RunId("r1")), Judge.PERSON, Result.FAILURE, "No.", List.of(), "Ada", NOON);
    }

    static ReviewItem review(ProjectId project) {
        return new ReviewItem(
                new ReviewId("v"),
                project,
                ReviewItem.Kind.GUARD_OFFER,
                List.of(),
                null,
                GUARD,
                "It fits.",
                NOON,
                false);
    }
}
