package dev.precedent.model.eval;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/// The arms side by side on one group of cases. A measure that no trial can tell has no figure.
public record Comparison(String name, int cases, List<Figure> figures, List<Difference> differences) {
    /// One arm's rate or mean.
    public record Figure(Arm arm, Measure measure, Estimate estimate) {}

    /// One arm less another, case by case.
    public record Difference(Arm arm, Arm against, Measure measure, Estimate estimate) {}

    static Comparison of(String name, List<TrialResult> trials) {
        List<Arm> arms =
                trials.stream().map(TrialResult::arm).distinct().sorted().toList();
        var figures = new ArrayList<Figure>();
        var differences = new ArrayList<Difference>();
        for (Measure measure : Measure.values()) {
            for (Arm arm : arms) {
                Map<String, Double> own = values(trials, arm, measure);
                level(measure, own.values()).ifPresent(level -> figures.add(new Figure(arm, measure, level)));
                for (Arm against : arms.subList(0, arms.indexOf(arm))) {
                    gap(measure, own, values(trials, against, measure))
                            .ifPresent(gap -> differences.add(new Difference(arm, against, measure, gap)));
                }
            }
        }
        int cases = (int) trials.stream().map(TrialResult::caseId).distinct().count();
        return new Comparison(name, cases, List.copyOf(figures), List.copyOf(differences));
    }

    public Optional<Estimate> figure(Arm arm, Measure measure) {
        return figures.stream()
                .filter(figure -> figure.arm() == arm && figure.measure() == measure)
                .map(Figure::estimate)
                .findFirst();
    }

    public Optional<Estimate> difference(Arm arm, Arm against, Measure measure) {
        return differences.stream()
                .filter(each -> each.arm() == arm && each.against() == against && each.measure() == measure)
                .map(Difference::estimate)
                .findFirst();
    }

    private static Map<String, Double> values(List<TrialResult> trials, Arm arm, Measure measure) {
        var byCase = new TreeMap<String, Double>();
        trials.stream()
                .filter(trial -> trial.arm() == arm)
                .forEach(trial -> measure.of(trial).ifPresent(value -> byCase.put(trial.caseId(), value)));
        return byCase;
    }

    private static Optional<Estimate> level(Measure measure, Collection<Double> values) {
        if (values.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                measure.isRate()
                        ? Estimate.rate(Collections.frequency(values, 1.0), values.size())
                        : Estimate.mean(
                                values.stream().mapToDouble(Double::doubleValue).toArray()));
    }

    private static Optional<Estimate> gap(Measure measure, Map<String, Double> first, Map<String, Double> second) {
        record Pair(double first, double second) {}
        List<Pair> pairs = first.entrySet().stream()
                .flatMap(own ->
                        Stream.ofNullable(second.get(own.getKey())).map(other -> new Pair(own.getValue(), other)))
                .toList();
        if (pairs.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                measure.isRate()
                        ? Estimate.pairedRates(
                                Collections.frequency(pairs, new Pair(1, 1)),
                                Collections.frequency(pairs, new Pair(1, 0)),
                                Collections.frequency(pairs, new Pair(0, 1)),
                                Collections.frequency(pairs, new Pair(0, 0)))
                        : Estimate.mean(pairs.stream()
                                .mapToDouble(pair -> pair.first() - pair.second())
                                .toArray()));
    }
}
