package dev.precedent.cli.page;

import static dev.precedent.cli.terminal.Style.BAD;
import static dev.precedent.cli.terminal.Style.GOOD;
import static dev.precedent.cli.terminal.Style.PLAIN;
import static dev.precedent.cli.terminal.Style.QUIET;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.precedent.cli.terminal.Hint;
import dev.precedent.cli.terminal.Text;
import dev.precedent.cli.terminal.TextPage;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Verdicts;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.Origin;
import dev.precedent.model.knowledge.Revision;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.RunSummary;
import java.util.List;
import java.util.function.Function;

/// Decisions, singly and in lists, and what verdicts did to them.
public final class DecisionPages {
    private DecisionPages() {}

    public static void list(TextPage page, List<Decision> decisions) {
        if (decisions.isEmpty()) {
            page.line("No decisions.")
                    .next(
                            new Hint("teach \"RULE\" --files GLOB", "record one"),
                            new Hint("import docs/adr", "import decision records"));
            return;
        }
        page.table(
                List.of("DECISION", "STANDING", "CONF.", "AGENT", "QUESTION → CHOSEN"),
                decisions.stream()
                        .map(decision -> List.of(
                                Labels.id(decision.decisionId()),
                                Labels.standing(decision),
                                Text.of(Labels.percent(decision.evidence().confidence())),
                                Text.of(decision.agent().value()),
                                Text.of(Labels.gist(decision.statement()))))
                        .toList());
    }

    public static TextPage one(TextPage page, Decision decision) {
        Evidence evidence = decision.evidence();
        Guard guard = decision.curation().guard();
        DecisionId successor = decision.curation().supersededBy();
        return page.line(Labels.id(decision.decisionId())
                        .then("  ")
                        .then(Labels.standing(decision))
                        .then("  " + decision.agent())
                        .then(QUIET.of(decision.placement().allProjects() ? "  in all projects" : "")))
                .field(
                        "Question",
                        decision.statement().hasQuestion()
                                ? decision.statement().question()
                                : "")
                .field(
                        decision.statement().hasQuestion() ? "Chosen" : "Rule",
                        decision.statement().chosen())
                .field("Reasoning", decision.statement().reasoning())
                .field("Scope", decision.scope().toString())
                .field("Bad", String.join("\n", decision.samples().bad()))
                .field("Good", String.join("\n", decision.samples().good()))
                .field("Avoid", requireNonNullElse(evidence.avoidBecause(), ""))
                .field(decision.golden() ? "Guard" : "On trial", guard == null ? "" : guard.inWords())
                .field("Catches", guard == null && evidence.catches() == 0 ? "" : String.valueOf(evidence.catches()))
                .field("Replaced by", successor == null ? "" : successor.abbreviated())
                .field("Confidence", evidence(evidence));
    }

    public static void provenance(TextPage page, Decisions.Provenance provenance) {
        Origin origin = provenance.decision().origin();
        RunSummary run = provenance.run();
        one(page, provenance.decision())
                .field("Source", source(origin, run != null))
                .field("Run", run == null ? "" : gist(run))
                .field("Files", String.join("\n", origin.files()))
                .field("Read", lines(origin.receipts(), Labels::receipt))
                .field("Cites", lines(provenance.cites(), DecisionPages::gist))
                .field("Replaces", lines(provenance.replaces(), DecisionPages::gist))
                .field("Used in", lines(provenance.usedIn(), DecisionPages::gist));
        Example example = provenance.decision().evidence().example();
        if (example != null) {
            page.heading("Example, from " + example.path())
                    .verbatim("  - ", BAD, example.before())
                    .verbatim("  + ", GOOD, example.after());
        }
        history(page, provenance);
    }

    /// What a verdict moved.
    public static void learned(TextPage page, Verdicts.Learned learned) {
        if (learned.moves().isEmpty()) {
            page.line("No decision changed.");
            return;
        }
        page.line(Words.count(learned.moves().size(), "decision") + " changed:")
                .table(learned.moves().stream()
                        .map(move -> List.of(
                                Text.of("  ").then(Labels.id(move.after().decisionId())),
                                Labels.standing(move.after()),
                                movement(move),
                                Text.of(move.after().agent().value()),
                                Text.of(Labels.oneLine(move.after().statement().chosen()))))
                        .toList());
    }

    static String gist(Decision decision) {
        return decision.decisionId().abbreviated() + "  " + Labels.gist(decision.statement());
    }

    private static String gist(RunSummary run) {
        return "%s  %s  %s"
                .formatted(
                        run.runId().abbreviated(),
                        Words.of(run.status()),
                        Labels.oneLine(run.request().task()));
    }

    private static void history(TextPage page, Decisions.Provenance provenance) {
        if (!provenance.history().isEmpty()) {
            page.heading("History");
        }
        Statement after = provenance.decision().statement();
        for (Revision revision : provenance.history()) {
            page.line(QUIET.of("  " + Labels.time(revision.at()))
                    .then("  %s, by %s".formatted(revision.action(), revision.author())));
            Statement before = revision.statement();
            earlier(page, "question", before.question(), after.question());
            earlier(page, "chosen", before.chosen(), after.chosen());
            earlier(page, "reasoning", before.reasoning(), after.reasoning());
            after = before;
        }
    }

    private static void earlier(TextPage page, String field, String before, String after) {
        if (!before.equals(after)) {
            page.prose(QUIET.of("    %s was: ".formatted(field)), PLAIN, before);
        }
    }

    private static Text movement(Verdicts.Move move) {
        double after = move.after().evidence().confidence();
        Decision before = move.before();
        if (before == null) {
            return GOOD.of("new, " + Labels.percent(after));
        }
        double was = before.evidence().confidence();
        return (after < was ? BAD : GOOD).of(Labels.percent(was) + " → " + Labels.percent(after));
    }

    private static String evidence(Evidence evidence) {
        int judged = evidence.successes() + evidence.failures();
        return Labels.percent(evidence.confidence())
                + (judged == 0 ? ", no verdict yet" : ", worked " + Labels.rate(evidence.successes(), judged))
                + (evidence.usageCount() == 0 ? "" : ", cited " + Words.count(evidence.usageCount(), "time"));
    }

    private static String source(Origin origin, boolean refIsRun) {
        String ref = origin.source().ref();
        return "%s%s, by %s, %s"
                .formatted(
                        Words.of(origin.source().kind()),
                        ref == null || refIsRun ? "" : " (" + origin.source().place() + ")",
                        origin.author(),
                        Labels.time(origin.createdAt()));
    }

    private static <T> String lines(List<T> items, Function<T, String> spelling) {
        return items.stream().map(spelling).collect(joining("\n"));
    }
}
