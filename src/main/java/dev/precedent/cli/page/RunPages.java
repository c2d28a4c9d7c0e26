package dev.precedent.cli.page;

import static dev.precedent.cli.terminal.Style.ACCENT;
import static dev.precedent.cli.terminal.Style.BAD;
import static dev.precedent.cli.terminal.Style.GOOD;
import static dev.precedent.cli.terminal.Style.PLAIN;
import static dev.precedent.cli.terminal.Style.QUIET;
import static dev.precedent.cli.terminal.Style.STRONG;
import static dev.precedent.cli.terminal.Style.WARNING;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.precedent.cli.terminal.Hint;
import dev.precedent.cli.terminal.Style;
import dev.precedent.cli.terminal.Text;
import dev.precedent.cli.terminal.TextPage;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.diff.Hunk;
import dev.precedent.model.run.AgentTrace;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/// A run, and lists of runs.
public final class RunPages {
    private static final int OUTPUT_LINES = 15;

    private RunPages() {}

    public static void list(TextPage page, List<RunSummary> runs) {
        if (runs.isEmpty()) {
            page.line("No runs yet.").next(new Hint("run \"TASK\"", "start one"));
            return;
        }
        page.table(
                List.of("RUN", "STATUS", "CHANGE", "STARTED", "TASK"),
                runs.stream()
                        .map(run -> List.of(
                                Labels.id(run.runId()),
                                Labels.status(run.status()),
                                Text.of(change(run)),
                                QUIET.of(Labels.time(run.createdAt())),
                                Text.of(Labels.oneLine(run.request().task()))))
                        .toList());
    }

    /// All about a run, for someone who did not watch it.
    public static void whole(TextPage page, Run run) {
        RunSummary summary = run.summary();
        page.prose(
                        Labels.id(summary.runId()).then("  "),
                        STRONG,
                        summary.request().task())
                .field(
                        "Started",
                        "%s by %s, from %s"
                                .formatted(
                                        Labels.time(summary.createdAt()),
                                        summary.author(),
                                        summary.request().client()))
                .field(
                        "Model",
                        run.trace()
                                .last(RunEvent.Started.class)
                                .map(RunEvent.Started::model)
                                .orElse(""))
                .field("Memory", summary.request().useMemory() ? "" : "off")
                .field(
                        "Follows",
                        Optional.ofNullable(summary.request().followUpOf())
                                .map(Id::abbreviated)
                                .orElse(""))
                .field("Pinned", String.join(", ", summary.request().files()));
        run.trace().agents().forEach(agent -> agent(page, agent));
        result(page, run, true);
    }

    /// What came of a run, with its status and the next steps last, where the eye rests.
    ///
    /// @param explain false when its message goes to standard error instead
    public static void result(TextPage page, Run run, boolean explain) {
        Trace trace = run.trace();
        RunSummary summary = run.summary();
        trace.answer().ifPresent(answer -> page.heading("Answer").prose(answer));
        diff(page, trace.diff());
        checks(page, trace);
        page.gap();
        trace.warnings().forEach(warning -> page.prose(WARNING.of("! "), WARNING, warning));
        page.line(Labels.status(summary.status())
                        .then("  ")
                        .then(Labels.id(summary.runId()))
                        .then(QUIET.of("  " + cost(run))))
                .prose(explain ? trace.withoutWarnings(summary.message()) : "");
        page.next(nextSteps(run));
    }

    /// A run after it was applied, discarded or cancelled.
    public static void settled(TextPage page, Run run) {
        RunSummary summary = run.summary();
        Text id = Labels.id(summary.runId());
        switch (summary.disposition()) {
            case APPLIED -> {
                page.line(Text.of("Run ").then(id).then(" is applied to your checkout, and not committed:"));
                files(page, run);
            }
            case DISCARDED -> page.line(Text.of("Run ").then(id).then(" is discarded."));
            case PENDING -> page.line(Text.of("Run ").then(id).then(" is " + Words.of(summary.status()) + "."));
        }
        page.next(nextSteps(run));
    }

    public static void undone(TextPage page, Run run) {
        page.line(Text.of("Run ").then(Labels.id(run.summary().runId())).then(" is undone, and can be applied again."));
        page.next(nextSteps(run));
    }

    private static void files(TextPage page, Run run) {
        Diff.parse(run.trace().diff()).files().forEach(file -> page.line("  " + file.title()));
    }

    private static void agent(TextPage page, AgentTrace agent) {
        page.gap()
                .line(STRONG.of(agent.agentId().value())
                        .then(QUIET.of("  %s, knew %d".formatted(Words.of(agent.status()), agent.knowledgeCount()))));
        agent.readings().forEach(reading -> page.field("Read", Labels.receipt(reading.receipt())));
        agent.matches().forEach(match -> page.field("Recalled", Narration.match(match)));
        agent.withheld().forEach(match -> page.field("No room for", Narration.match(match)));
        agent.report().ifPresent(report -> page.field("Reported", Labels.oneLine(report.chosen())));
        agent.decision()
                .ifPresent(decided -> page.field(
                                decided.followed() ? "Followed" : "Decided",
                                decided.decisionId().abbreviated() + "  " + Labels.gist(decided.statement()))
                        .field(
                                "Citing",
                                decided.cites().stream().map(Id::abbreviated).collect(joining(", "))));
    }

    private static void diff(TextPage page, String diff) {
        for (FileDiff file : Diff.parse(diff).files()) {
            page.heading(file.title());
            for (Hunk hunk : file.hunks()) {
                page.line(ACCENT.of(hunk.header()));
                hunk.lines()
                        .forEach(line -> page.line(
                                switch (line.kind()) {
                                    case ADDED -> GOOD.of("+" + line.text());
                                    case REMOVED -> BAD.of("-" + line.text());
                                    case CONTEXT -> Text.of(" " + line.text());
                                }));
            }
        }
    }

    private static void checks(TextPage page, Trace trace) {
        page.gap();
        for (RunEvent.GuardBroken broken : trace.brokenGuards()) {
            page.prose(
                            (broken.binds()
                                            ? Labels.mark(false).then(" guard ")
                                            : Style.WARNING.of("! guard on trial "))
                                    .then(Labels.id(broken.decisionId()))
                                    .then("  "),
                            PLAIN,
                            broken.rule())
                    .line(QUIET.of("    " + Labels.violation(broken.violation())));
        }
        for (RunEvent.Checked checked : trace.checks()) {
            CheckResult result = checked.result();
            page.line(Labels.mark(result.passed())
                    .then(" " + Labels.oneLine(result.command()))
                    .then(QUIET.of("  %s (%s)".formatted(Labels.ending(checked), Labels.duration(result.millis())))));
            if (!result.passed()) {
                List<String> output = result.output().stripTrailing().lines().toList();
                output.stream()
                        .skip(Math.max(0, output.size() - OUTPUT_LINES))
                        .forEach(line -> page.line(QUIET.of("    " + line)));
            }
        }
    }

    private static String cost(Run run) {
        Trace trace = run.trace();
        var parts = new StringJoiner(" · ");

        if (run.summary().attempts() > 1) {
            parts.add(Words.count(run.summary().attempts(), "attempt"));
        }
        parts.add(Words.count(trace.promptTokens() + (long) trace.outputTokens(), "token"));
        parts.add(Labels.duration(trace.totalMillis()));
        if (run.summary().disposition() != RunSummary.Disposition.PENDING) {
            parts.add(Words.of(run.summary().disposition()));
        }
        return parts.toString();
    }

    private static String change(RunSummary run) {
        if (run.disposition() != RunSummary.Disposition.PENDING) {
            return Words.of(run.disposition());
        }
        return run.awaitsReview() ? "to review" : "-";
    }

    private static List<Hint> nextSteps(Run whole) {
        RunSummary run = whole.summary();
        String id = run.runId().abbreviated();
        var hints = new ArrayList<Hint>();
        if (run.awaitsReview()) {
            boolean rejected = run.status() == RunStatus.REJECTED;
            if (whole.trace().brokenGuards().stream().noneMatch(RunEvent.GuardBroken::binds)) {
                hints.add(new Hint("runs apply " + id, rejected ? "take the change anyway" : "take the change"));
            }
            hints.add(new Hint("runs discard " + id, "drop it"));
        }
        if (run.disposition() == RunSummary.Disposition.APPLIED) {
            hints.add(new Hint(
                    "runs undo "
                            + requireNonNullElse(run.appliedWith(), run.runId()).abbreviated(),
                    "take it back"));
        }
        if (run.status().isJudgeable()) {
            hints.add(new Hint("runs follow-up %s \"TEXT\"".formatted(id), "build on it"));
            hints.add(new Hint("outcome %s worked".formatted(id), "back its decisions"));
            hints.add(new Hint("outcome %s failed --note \"RULE\"".formatted(id), "correct it"));
        } else if (run.status().isActive()) {
            hints.add(new Hint("runs cancel " + id, "stop it"));
        } else if (run.status() == RunStatus.INTERRUPTED || run.fault() == PrecedentException.Kind.UNAVAILABLE) {
            hints.add(new Hint("runs resume " + id, "go on from its last finished step"));
        }
        return hints;
    }
}
