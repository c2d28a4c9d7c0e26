package dev.precedent.cli.page;

import static java.util.stream.Collectors.groupingBy;

import dev.precedent.cli.terminal.Style;
import dev.precedent.cli.terminal.Text;
import dev.precedent.cli.terminal.TextPage;
import dev.precedent.model.Words;
import dev.precedent.model.eval.Arm;
import dev.precedent.model.eval.CaseFilter;
import dev.precedent.model.eval.Comparison;
import dev.precedent.model.eval.Conditions;
import dev.precedent.model.eval.Measure;
import dev.precedent.model.eval.Report;
import dev.precedent.model.eval.Results;
import dev.precedent.model.eval.TrialResult;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// An eval's report.
public final class EvalPages {
    private static final Text NO_FIGURE = Style.QUIET.of("-");

    private EvalPages() {}

    public static void report(TextPage page, Report report, CaseFilter.Portion part) {
        Results results = report.results();
        Conditions conditions = results.conditions();
        page.line(Style.STRONG.of("%s: %s with %s, seed %d"
                .formatted(
                        conditions.suite(),
                        Words.count(report.whole().cases(), "case"),
                        conditions.model(),
                        conditions.seed())));
        if (report.whole().cases() > 0) {
            page.gap()
                    .table(
                            armHeadings(results.arms()),
                            Stream.of(Measure.values())
                                    .filter(measure -> report.whole()
                                                    .figure(results.arms().getFirst(), measure)
                                                    .isPresent()
                                            || measure == Measure.SECONDS)
                                    .map(measure ->
                                            row(measure.title(), figures(report.whole(), measure, results.arms())))
                                    .toList());
            differences(page, report.whole());
            groups(page, "Hidden checks pass, by part", report.parts(), results.arms());
            groups(page, "Hidden checks pass, by kind", report.kinds(), results.arms());
            cases(page, results, part);
        }
        if (!results.omitted().isEmpty()) {
            page.heading("Not counted");
            results.omitted().forEach(omission -> page.prose(Text.of("  "), Style.PLAIN, omission.summary()));
        }
        page.gap().line(Style.QUIET.of("Brackets hold 95% intervals. Transcripts are in " + results.folder()));
    }

    private static void differences(TextPage page, Comparison whole) {
        if (pairs(whole).isEmpty()) {
            return;
        }
        page.heading("Differences, case by case (rates in points)")
                .table(
                        pairHeadings(whole),
                        Stream.of(Measure.values())
                                .filter(measure ->
                                        whole.differences().stream().anyMatch(each -> each.measure() == measure))
                                .map(measure -> row(measure.title(), gaps(whole, measure)))
                                .toList());
    }

    private static void groups(TextPage page, String title, List<Comparison> groups, List<Arm> arms) {
        if (groups.size() < 2) {
            return;
        }
        page.heading(title)
                .table(
                        armHeadings(arms),
                        groups.stream()
                                .map(group -> row(group.name(), figures(group, Measure.PASS, arms)))
                                .toList());
        if (arms.size() > 1) {
            page.gap()
                    .table(
                            pairHeadings(groups.getFirst()),
                            groups.stream()
                                    .map(group -> row(group.name(), gaps(group, Measure.PASS)))
                                    .toList());
        }
    }

    private static void cases(TextPage page, Results results, CaseFilter.Portion part) {
        Map<String, List<TrialResult>> byCase = results.comparable().stream()
                .filter(trial -> part.reveals(trial.labels()))
                .collect(groupingBy(TrialResult::caseId, LinkedHashMap::new, Collectors.toList()));
        if (byCase.isEmpty()) {
            return;
        }
        page.heading("Cases")
                .table(
                        armHeadings(results.arms()),
                        byCase.entrySet().stream()
                                .map(each -> row(
                                        each.getKey(), each.getValue().stream().map(EvalPages::outcome)))
                                .toList());
    }

    private static Text outcome(TrialResult trial) {
        return (trial.passed() ? Style.GOOD : Style.BAD).of(trial.outcome());
    }

    private static List<Comparison.Difference> pairs(Comparison group) {
        return group.differences().stream()
                .filter(each -> each.measure() == Measure.PASS)
                .toList();
    }

    private static Stream<Text> gaps(Comparison group, Measure measure) {
        return pairs(group).stream()
                .map(pair -> group.difference(pair.arm(), pair.against(), measure)
                        .map(gap ->
                                (gap.excludesZero() ? Style.STRONG : Style.PLAIN).of(measure.describeDifference(gap)))
                        .orElse(NO_FIGURE));
    }

    private static Stream<Text> figures(Comparison group, Measure measure, List<Arm> arms) {
        return arms.stream()
                .map(arm -> group.figure(arm, measure)
                        .map(figure -> Text.of(measure.describe(figure)))
                        .orElse(measure == Measure.SECONDS ? Style.QUIET.of("0 timed") : NO_FIGURE));
    }

    private static List<String> armHeadings(List<Arm> arms) {
        return headings(arms.stream().map(Words::of));
    }

    private static List<String> pairHeadings(Comparison group) {
        return headings(pairs(group).stream().map(pair -> Words.of(pair.arm()) + " − " + Words.of(pair.against())));
    }

    /// The column of the rows' titles has no heading.
    private static List<String> headings(Stream<String> columns) {
        return Stream.concat(Stream.of(""), columns).toList();
    }

    private static List<Text> row(String title, Stream<Text> cells) {
        return Stream.concat(Stream.of(Text.of(title)), cells).toList();
    }
}
