package dev.precedent.model.eval;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/// What an eval's results come to.
///
/// @param parts the tuning and the held-out cases apart, if there are both
/// @param kinds each kind of case, by name
public record Report(Results results, Comparison whole, List<Comparison> parts, List<Comparison> kinds) {
    public static Report of(Results results) {
        List<TrialResult> trials = results.comparable();
        List<Comparison> parts = grouped(trials, labels -> labels.heldOut() ? "held-out" : "tuning");
        return new Report(
                results,
                Comparison.of("all", trials),
                parts.size() > 1 ? parts.reversed() : List.of(),
                grouped(trials, Case.Labels::kind));
    }

    private static List<Comparison> grouped(List<TrialResult> trials, Function<Case.Labels, String> name) {
        return trials.stream()
                .collect(groupingBy(trial -> name.apply(trial.labels()), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> Comparison.of(group.getKey(), group.getValue()))
                .toList();
    }
}
