package dev.precedent.eval;

import dev.precedent.engine.recall.KnowledgeIndex;
import dev.precedent.model.eval.Case;
import dev.precedent.model.eval.Reach;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.prompt.Budget;
import dev.precedent.prompt.Guidance;
import dev.precedent.prompt.NamedFiles;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// Asks a taught project what it would offer Implement, without running the task.
final class Reaches {
    private static final int NEAREST = 3;
    private static final Budget SMALL = new Budget(8_192, false);

    private Reaches() {}

    /// The nearest memories by cosine, however far, and whether they worked, failed or were replaced.
    static List<Scored<Decision>> nearest(ProjectParts taught, String task) {
        KnowledgeIndex index = taught.archive().index();
        return index.nearest(index.embed(Statement.rule(NamedFiles.withoutFolders(task))), -1, NEAREST, _ -> true);
    }

    static Reach of(Case given, ProjectParts taught) {
        Case.Key key = given.key();
        Recall recall = taught.session()
                .rules()
                .rulesFor(given.task(), List.copyOf(key.right().keySet()), Set.of());
        Guidance guidance = Guidance.within(recall, Set.of(), SMALL.rules(), SMALL.bindingRules());
        List<Reach.Offer> offered = Stream.concat(
                        guidance.rules().stream().map(rule -> offer("follow", rule)),
                        guidance.avoid().stream().map(failed -> offer("avoid", failed)))
                .toList();
        Stream<Reach.Offer> leftOut = Stream.concat(recall.follow().stream(), recall.avoid().stream())
                .filter(each ->
                        !guidance.rules().contains(each) && !guidance.avoid().contains(each))
                .map(each -> offer("left out", each));
        List<Reach.Offer> similar = nearest(taught, given.task()).stream()
                .map(near -> offer("similar", near))
                .toList();
        return new Reach(
                given.id(),
                given.labels(),
                CasePhrases.among(key.lesson(), offered.stream().map(Reach.Offer::text)),
                CasePhrases.among(key.superseded(), offered.stream().map(Reach.Offer::text)),
                CasePhrases.among(key.lesson(), similar.stream().map(Reach.Offer::text)),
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
