package dev.precedent.engine.eval;

import dev.precedent.engine.agent.Commons;
import dev.precedent.engine.agent.Memory;
import dev.precedent.model.eval.Case;
import dev.precedent.model.eval.Reach;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.prompt.Budget;
import dev.precedent.prompt.Guidance;
import java.util.List;
import java.util.stream.Stream;

/// Asks a taught project what it would offer Implement, without running the task.
final class Reaches {
    private Reaches() {}

    static Reach of(Case given, Commons taught) {
        Case.Key key = given.key();
        Recall recall =
                Memory.recalled(taught, given.task(), List.copyOf(key.right().keySet()));
        Guidance guidance = Guidance.within(recall, new Budget(Integer.MAX_VALUE, false), List.of());
        List<Reach.Offer> offered = Stream.concat(
                        guidance.rules().stream().map(rule -> offer("follow", rule)),
                        guidance.avoid().stream().map(failed -> offer("avoid", failed)))
                .toList();
        Stream<Reach.Offer> leftOut = Stream.concat(recall.follow().stream(), recall.avoid().stream())
                .filter(each ->
                        !guidance.rules().contains(each) && !guidance.avoid().contains(each))
                .map(each -> offer("left out", each));
        List<Reach.Offer> similar = Handouts.similar(taught, given.task()).rules().stream()
                .map(near -> offer("similar", near))
                .toList();
        return new Reach(
                given.id(),
                given.labels(),
                Phrases.among(key.lesson(), offered.stream().map(Reach.Offer::text)),
                Phrases.among(key.superseded(), offered.stream().map(Reach.Offer::text)),
                Phrases.among(key.lesson(), similar.stream().map(Reach.Offer::text)),
                Stream.of(offered.stream(), leftOut, similar.stream())
                        .flatMap(each -> each)
                        .toList());
    }

    private static Reach.Offer offer(String as, Scored<Decision> scored) {
        Decision decision = scored.item();
        String because = decision.evidence().avoidBecause();
        return new Reach.Offer(
                as,
                scored.score(),
                decision.statement().chosen() + (because == null ? "" : " (" + because + ")"),
                scored.reason());
    }
}
