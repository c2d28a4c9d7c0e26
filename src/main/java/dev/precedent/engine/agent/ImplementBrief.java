package dev.precedent.engine.agent;

import static java.util.stream.Collectors.toCollection;

import dev.precedent.model.chat.Tokens;
import dev.precedent.model.docs.Passage;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.run.AgentTrace;
import dev.precedent.prompt.Briefing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/// What code carries from Research and the experts to Implement, word for word.
///
/// @param ranked the passages of the project's docs that the experts were sent and Implement was not, the best first
record ImplementBrief(Job job, List<Briefing.Quoted> ranked) {
    /// The relevance from which a passage bears on the task.
    private static final double BEARS = 0.25;

    /// The relevance from which the best passage is put as a rule.
    static final double RULES = 0.45;

    /// The share of the best passage's relevance that another needs.
    private static final double NEAR_BEST = 0.8;

    /// Gathers it from the trace.
    ///
    /// @param own Implement's own docs
    static ImplementBrief of(Job job, List<Reading> own) {
        return new ImplementBrief(job, ranked(job, own));
    }

    /// What the project's docs lay down for this task.
    List<String> houseRules() {
        return ruling().map(quoted -> quoted.passage().headed()).stream().toList();
    }

    /// The best passages of the project's docs that the experts were sent, apart from those that Implement has.
    List<Briefing.Quoted> passages() {
        var carried = new ArrayList<Briefing.Quoted>();
        int room = job.budget().passages();
        for (Briefing.Quoted quoted : ranked.subList(ruling().isPresent() ? 1 : 0, ranked.size())) {
            int cost = Tokens.estimate(quoted.passage().text());
            if (cost <= room || carried.isEmpty()) {
                carried.add(quoted);
                room -= cost;
            }
        }
        return carried.reversed();
    }

    /// What the experts added to the precedents.
    List<String> advice() {
        return experts(job)
                .flatMap(expert -> expert.decision().stream())
                .filter(decided -> !decided.followed())
                .map(decided -> decided.statement().chosen())
                .distinct()
                .toList();
    }

    private Optional<Briefing.Quoted> ruling() {
        return ranked.stream().findFirst().filter(best -> best.passage().relevance() >= RULES);
    }

    private static List<Briefing.Quoted> ranked(Job job, List<Reading> own) {
        Set<String> seen = own.stream()
                .flatMap(reading -> reading.passages().stream())
                .map(Passage::text)
                .collect(toCollection(HashSet::new));
        List<Briefing.Quoted> ranked = experts(job)
                .flatMap(expert -> expert.readings().stream())
                .filter(reading -> !reading.receipt().builtIn())
                .flatMap(reading -> reading.passages().stream()
                        .map(passage -> new Briefing.Quoted(reading.receipt().path(), passage)))
                .filter(quoted -> quoted.passage().relevance() >= BEARS
                        && seen.add(quoted.passage().text()))
                .sorted(Comparator.comparingDouble(quoted -> -quoted.passage().relevance()))
                .toList();
        return ranked.stream()
                .takeWhile(quoted -> quoted.passage().relevance()
                        >= NEAR_BEST * ranked.getFirst().passage().relevance())
                .toList();
    }

    private static Stream<AgentTrace> experts(Job job) {
        return job.trace().agents().stream().filter(agent -> !agent.agentId().isStage());
    }
}
