package dev.precedent.learning.routing;

import static java.util.stream.Collectors.toMap;

import dev.precedent.learning.recall.SearchIndex;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// The decisions whose agent somebody chose. The router's own guesses are left out, so that an early mistake in a
/// large import cannot draw the rest after it. One thread may write, or many may read.
public final class Experience {
    /// The cosine above which one decision speaks for another.
    private static final double SIMILAR = 0.4;

    private static final float BY_PERSON = 2.5f;
    private static final float BY_MAKER = 0.5f;

    private final SearchIndex<DecisionId, Decision> placed = new SearchIndex<>(_ -> "", _ -> List.of());
    private final Map<AgentId, Share> shares = new HashMap<>();

    /// One agent's decisions, as the weighted sum of their vectors.
    private static final class Share {
        final float[] sum;
        float weight;

        Share(int dimensions) {
            sum = new float[dimensions];
        }
    }

    /// The decision that draws a text towards its agent, and how strongly.
    record Pull(Decision decision, double strength) {}

    public void put(Decision decision, float[] vector) {
        remove(decision.decisionId());
        if (teaches(decision)) {
            placed.put(decision.decisionId(), decision, vector);
            shift(decision, vector, weight(decision));
        }
    }

    public void remove(DecisionId id) {
        placed.get(id).ifPresent(held -> shift(held, placed.vector(id).orElseThrow(), -weight(held)));
        placed.remove(id);
    }

    /// The direction of an agent's examples and decisions together. The decisions never outweigh the examples, or an
    /// agent that knows much of the project would resemble everything in it.
    ///
    /// @param examples the sum of the vectors of `count` examples
    float[] centre(AgentId agent, float[] examples, int count) {
        float[] centre = examples.clone();
        Share share = shares.get(agent);
        if (share != null && share.weight > 0) {
            Embedding.add(centre, share.sum, Math.min(1, count / share.weight));
        }
        return Embedding.unit(centre);
    }

    /// The strongest pull on a text, for each agent that knows something similar.
    Map<AgentId, Pull> pulls(float[] vector) {
        return placed.nearest(vector, SIMILAR, _ -> true).stream()
                .map(hit -> new Pull(hit.item(), weight(hit.item()) * (hit.meaning() - SIMILAR)))
                .collect(toMap(
                        pull -> pull.decision().agent(),
                        pull -> pull,
                        (one, other) -> one.strength() >= other.strength() ? one : other));
    }

    private void shift(Decision decision, float[] vector, float weight) {
        Share share = shares.computeIfAbsent(decision.agent(), _ -> new Share(vector.length));
        Embedding.add(share.sum, vector, weight);
        share.weight += weight;
    }

    private static boolean teaches(Decision decision) {
        return !decision.agent().isStage()
                && switch (decision.placement().routedBy()) {
                    case PERSON -> !decision.curation().deleted();
                    case MAKER -> decision.status() == DecisionStatus.ACTIVE;
                    case ROUTER -> false;
                };
    }

    private static float weight(Decision decision) {
        boolean byPerson = decision.placement().routedBy() == Placement.RoutedBy.PERSON
                || decision.origin().source().kind() == Source.Kind.PERSON;
        return byPerson ? BY_PERSON : BY_MAKER;
    }
}
