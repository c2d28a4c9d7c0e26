package dev.precedent.engine.agent;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.AgentId;
import dev.precedent.model.Words;
import dev.precedent.model.code.Dangling;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.Trace;
import dev.precedent.prompt.CheckOutput;
import dev.precedent.prompt.NamedFiles;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/// What Verify found on the change as it last stood, read from the trace.
record Findings(
        Job job,
        Diff change,
        List<RunEvent.Checked> checks,
        List<RunEvent.GuardBroken> brokenGuards,
        List<RunEvent.GuardBroken> onTrial,
        List<Dangling> dangling,
        Optional<RunEvent.Exited> unfinished) {

    static Findings of(Job job) {
        Trace trace = job.trace();
        return new Findings(
                job,
                Diff.parse(trace.diff()),
                trace.checks(),
                trace.brokenGuards().stream()
                        .filter(RunEvent.GuardBroken::binds)
                        .toList(),
                trace.brokenGuards().stream().filter(broken -> !broken.binds()).toList(),
                trace.dangling(),
                trace.unfinished());
    }

    /// What the checks printed before any change, if Research ran them and they failed.
    static String failureAtStart(Job job) {
        return describe(
                job,
                Checks.baselines(job.trace()).filter(result -> !result.passed()).toList());
    }

    boolean hold() {
        return brokenGuards.isEmpty() && dangling.isEmpty() && unfinished.isEmpty() && failed().isEmpty();
    }

    /// Whether something is wrong that another attempt could mend.
    boolean needRepair() {
        // A small model that could not write one step in three tries only does harm with a further plan.
        if (unfinished.isPresent() && !job.budget().large()) {
            return false;
        }
        return !brokenGuards.isEmpty()
                || !unheard().isEmpty()
                || !dangling.isEmpty()
                || !failed().stream().allMatch(this::isUnrelated);
    }

    /// What Implement is told.
    String feedback() {
        Stream<String> guards = Stream.concat(brokenGuards.stream(), unheard().stream())
                .map(Findings::describe)
                .distinct();
        List<CheckResult> results = failed().stream()
                .filter(checked -> !isUnrelated(checked))
                .map(RunEvent.Checked::result)
                .toList();
        return Stream.of(
                        guards,
                        dangling.stream().map(Dangling::inWords),
                        Stream.of(describe(job, results)),
                        unfinished.map(RunEvent.Exited::inWords).stream())
                .flatMap(part -> part)
                .filter(part -> !part.isEmpty())
                .collect(joining("\n"))
                .strip();
    }

    String summary() {
        return Stream.of(
                        unfinished.map(RunEvent.Exited::inWords).stream(),
                        dangling.stream().map(each -> each.inWords() + "."),
                        Stream.of(ofGuardsAndChecks()))
                .flatMap(part -> part)
                .collect(joining(" "));
    }

    private String ofGuardsAndChecks() {
        if (!brokenGuards.isEmpty()) {
            RunEvent.GuardBroken first = brokenGuards.getFirst();
            return "%s breaks the golden rule “%s”."
                    .formatted(first.violation().path(), Words.shorten(first.rule(), 160));
        }
        if (checks.isEmpty()) {
            return "There are no checks to try it with. List some under checks in " + ProjectConfig.FILE_NAME + ".";
        }
        if (failed().isEmpty()) {
            return switch (checks.size()) {
                case 1 -> "The check passes.";
                case 2 -> "Both checks pass.";
                default -> "All %d checks pass.".formatted(checks.size());
            };
        }
        return failed().stream()
                .map(checked -> "`%s` %s%s.%s"
                        .formatted(
                                checked.result().command(),
                                checked.result().timedOut() ? "runs out of time" : "fails",
                                checked.failedBefore() ? ", as it already did before the change" : "",
                                checked.result().hint().map(" "::concat).orElse("")))
                .collect(joining(" "));
    }

    /// A check that was failing already is no evidence against the run's decisions, and nor is work left half done.
    Conclusion conclusion(String remark) {
        new Cautions(job, change)
                .all().stream()
                        .filter(caution -> !job.trace().warnings().contains(caution))
                        .forEach(caution ->
                                job.journal().record(AgentId.ORCHESTRATOR, new RunEvent.Noted(caution, true)));
        String warnings = String.join(" ", job.trace().warnings());
        String message = Stream.of(change.summary() + ".", summary(), remark, warnings)
                .filter(part -> !part.isEmpty())
                .collect(joining(" "));
        if (hold()) {
            return checks.isEmpty()
                    ? new Conclusion(RunStatus.UNVERIFIED, message, null)
                    : new Conclusion(RunStatus.VERIFIED, message, Result.SUCCESS);
        }
        boolean broke = !dangling.isEmpty()
                || (job.isAFix() && !failed().isEmpty())
                || !failed().stream().allMatch(RunEvent.Checked::failedBefore);
        boolean atFault = !brokenGuards.isEmpty() || (broke && unfinished.isEmpty());
        return new Conclusion(RunStatus.REJECTED, message, atFault ? Result.FAILURE : null);
    }

    /// A guard on trial may be wrong, so it earns one repair and after that only warns.
    private List<RunEvent.GuardBroken> unheard() {
        List<RunEvent.GuardBroken> all = job.trace().all(RunEvent.GuardBroken.class);
        return onTrial.stream()
                .filter(broken -> all.stream()
                        .noneMatch(earlier -> earlier.attempt() < broken.attempt()
                                && earlier.decisionId().equals(broken.decisionId())))
                .toList();
    }

    private List<RunEvent.Checked> failed() {
        return checks.stream().filter(checked -> !checked.result().passed()).toList();
    }

    /// It fails just as it did before, and nothing ties it to the task. Trying to mend it would only spoil the change.
    private boolean isUnrelated(RunEvent.Checked checked) {
        CheckResult now = checked.result();
        boolean same = checked.failedBefore()
                && Checks.baseline(job.trace(), now.command())
                        .filter(before -> CheckOutput.alike(before.output(), now.output()))
                        .isPresent();
        String printed =
                String.join("\n", now.command(), now.output(), scripts(now)).toLowerCase(Locale.ROOT);
        boolean namesChange = change.paths().stream()
                .map(path -> NamedFiles.bareName(path).toLowerCase(Locale.ROOT))
                .anyMatch(printed::contains);
        return same && !namesChange && !job.isAFix();
    }

    /// A check that fails in silence says what it is about only in its script. One that names some other file has
    /// said enough.
    private String scripts(CheckResult result) {
        List<String> files = job.worktree().files();
        CheckFiles own = CheckFiles.ofResults(List.of(result));
        if (!NamedFiles.in(result.output(), files).existing().stream().allMatch(own::include)) {
            return "";
        }
        return files.stream()
                .filter(own::runsAsScript)
                .flatMap(script -> job.reader().text(script).stream())
                .collect(joining("\n"));
    }

    private static String describe(RunEvent.GuardBroken broken) {
        GuardViolation violation = broken.violation();
        return violation.line() == 0
                ? "%s does not follow the rule: %s (%s)".formatted(violation.path(), broken.rule(), violation.detail())
                : "%s:%d: `%s` breaks the rule: %s"
                        .formatted(
                                violation.path(),
                                violation.line(),
                                Words.shorten(violation.text(), 160),
                                broken.rule());
    }

    private static String describe(Job job, List<CheckResult> failed) {
        return CheckOutput.of(failed, job.budget().failure());
    }
}
