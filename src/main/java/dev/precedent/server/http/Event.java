package dev.precedent.server.http;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.precedent.engine.shape.DecisionShape;
import dev.precedent.engine.shape.Json;
import dev.precedent.engine.shape.PatternShape;
import dev.precedent.engine.shape.ReviewShape;
import dev.precedent.engine.shape.RunSummaryShape;
import dev.precedent.engine.shape.VerdictShape;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PatternId;
import dev.precedent.model.ReviewId;
import dev.precedent.model.RunId;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.live.Activity;
import dev.precedent.model.live.Change;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunSummary;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/// What the feed says about a change. The same change always gives the same events, which cursors rely on.
record Event(String type, Object data) {
    /// The feed begins here: whatever came before must be read from the routes.
    static final Event START = new Event("start", Map.of());

    private static final ObjectMapper STEPS = steps();

    record Golden(DecisionId decisionId, boolean golden) {}

    record Embedded(DecisionId decisionId, String model, List<Float> vector) {
        static Embedded of(DecisionId decision, Embedding embedding) {
            float[] vector = embedding.vector();
            return new Embedded(
                    decision,
                    embedding.model(),
                    IntStream.range(0, vector.length).mapToObj(i -> vector[i]).toList());
        }
    }

    record Step(RunId runId, int sequence, Instant at, AgentId agentId, String step, JsonNode detail) {}

    record ClientCall(String client, String action, String detail, Instant at) {}

    record Withdrawn(Subject subject, Judge judge) {}

    static List<Event> of(Change change) {
        return switch (change) {
            case Change.Snapshot _ -> List.of(START);
            case Change.DecisionChanged changed -> of(changed);
            case Change.DecisionRemoved(DecisionId id) -> one("decision-removed", Map.of("decisionId", id));
            case Change.PatternChanged(LearnedPattern pattern) -> one("pattern", PatternShape.of(pattern));
            case Change.PatternRemoved(PatternId id) -> one("pattern-removed", Map.of("patternId", id));
            case Change.RunChanged(RunSummary run) -> one("run", RunSummaryShape.of(run));
            case Change.EventAdded(RecordedEvent recorded) -> one("agent", step(recorded));
            case Change.ActivityAdded(Activity call) ->
                one("activity", new ClientCall(call.client(), call.action(), call.detail(), call.at()));
            case Change.OutcomeChanged(Outcome given) -> one("outcome", VerdictShape.of(given));
            case Change.OutcomeRemoved(Subject subject, Judge judge) ->
                one("outcome-removed", new Withdrawn(subject, judge));
            case Change.ReviewChanged(ReviewItem item) -> one("review", ReviewShape.of(item));
            case Change.ReviewRemoved(ReviewId id) -> one("review-removed", Map.of("reviewId", id));
            case Change.Connection(boolean up) -> one("connection", Map.of("up", up));
            case Change.ForeignDecisionSeen _ -> List.of();
        };
    }

    private static List<Event> of(Change.DecisionChanged changed) {
        Decision decision = changed.decision();
        Optional<Decision> before = Optional.ofNullable(changed.before());
        var events = new ArrayList<>(one("decision", DecisionShape.of(decision)));
        if (decision.golden() != before.map(Decision::golden).orElse(false)) {
            events.add(new Event("golden", new Golden(decision.decisionId(), decision.golden())));
        }
        boolean reworded = !before.map(Decision::statement).equals(Optional.of(decision.statement()));
        if (reworded && changed.embedding() != null) {
            events.add(new Event("embedding", Embedded.of(decision.decisionId(), changed.embedding())));
        }
        return events;
    }

    private static Step step(RecordedEvent recorded) {
        String name = recorded.event().getClass().getSimpleName();
        return new Step(
                recorded.runId(),
                recorded.sequence(),
                recorded.at(),
                recorded.agent(),
                name.replaceAll("(?<=.)(?=\\p{Lu})", "-").toLowerCase(Locale.ROOT),
                STEPS.valueToTree(recorded.event()));
    }

    private static List<Event> one(String type, Object data) {
        return List.of(new Event(type, data));
    }

    /// A step is sent as it is stored, but for the two texts that can fill a model's whole context.
    private static ObjectMapper steps() {
        ObjectMapper mapper = Json.newMapper();
        mapper.configOverride(RunEvent.Thinking.class)
                .setIgnorals(JsonIgnoreProperties.Value.forIgnoredProperties("prompt"));
        mapper.configOverride(Reading.class).setIgnorals(JsonIgnoreProperties.Value.forIgnoredProperties("passages"));
        return mapper;
    }
}
