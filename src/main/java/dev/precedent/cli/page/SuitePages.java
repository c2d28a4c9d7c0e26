package dev.precedent.cli.page;

import static java.util.stream.Collectors.groupingBy;

import dev.precedent.cli.terminal.Style;
import dev.precedent.cli.terminal.Text;
import dev.precedent.cli.terminal.TextPage;
import dev.precedent.model.Words;
import dev.precedent.model.eval.CaseFilter;
import dev.precedent.model.eval.Reach;
import dev.precedent.model.eval.Validity;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// What can be said of a suite without a model.
public final class SuitePages {
    private SuitePages() {}

    public static void validity(TextPage page, List<Validity> cases) {
        for (Validity each : cases) {
            each.problems().forEach(problem -> page.prose(Style.BAD.of(each.caseId() + ": "), Style.PLAIN, problem));
            page.prose(Style.WARNING.of(each.caseId() + " was skipped: "), Style.PLAIN, each.skipped());
        }
        long valid = cases.stream()
                .filter(each -> each.problems().isEmpty() && each.skipped().isEmpty())
                .count();
        page.gap().line("Valid: %d of %s.".formatted(valid, Words.count(cases.size(), "case")));
    }

    public static void reach(TextPage page, List<Reach> cases, CaseFilter.Portion part) {
        cases.stream().filter(each -> part.reveals(each.labels())).forEach(each -> offers(page, each));
        Map<String, List<Reach>> kinds =
                cases.stream().collect(groupingBy(each -> each.labels().kind(), TreeMap::new, Collectors.toList()));
        page.heading("Offered by recall")
                .table(
                        List.of("", "lesson", "outdated rule", "anything", "lesson, by similarity alone"),
                        Stream.concat(
                                        kinds.entrySet().stream().map(kind -> totals(kind.getKey(), kind.getValue())),
                                        Stream.of(totals("all", cases)))
                                .toList())
                .gap()
                .line(Style.QUIET.of(
                        "A lesson in a doc or a commit message does not come through recall; only a run shows it."));
    }

    private static void offers(TextPage page, Reach reach) {
        Text title = Style.STRONG.of(reach.caseId()).then(" (" + reach.labels().kind() + ")");
        if (reach.lesson() != null) {
            title = title.then(reach.lesson() ? Style.GOOD.of("  lesson offered") : Style.BAD.of("  lesson missed"));
        }
        if (Boolean.TRUE.equals(reach.superseded())) {
            title = title.then(Style.BAD.of("  outdated rule offered"));
        }
        page.gap()
                .line(title)
                .table(reach.offers().stream()
                        .map(offer -> List.of(
                                Style.QUIET.of("  " + offer.as()),
                                Text.of(String.format(Locale.ROOT, "%.2f", offer.score())),
                                Text.of(Words.shorten(offer.text(), 140))))
                        .toList());
    }

    private static List<Text> totals(String name, List<Reach> cases) {
        return List.of(
                Text.of(name),
                share(cases, each -> Stream.ofNullable(each.lesson())),
                share(cases, each -> Stream.ofNullable(each.superseded())),
                share(cases, each -> Stream.of(each.offersAnything())),
                share(cases, each -> Stream.ofNullable(each.lessonInSimilar())));
    }

    private static Text share(List<Reach> cases, Function<Reach, Stream<Boolean>> which) {
        List<Boolean> known = cases.stream().flatMap(which).toList();
        return Text.of(Labels.rate(Collections.frequency(known, true), known.size()));
    }
}
