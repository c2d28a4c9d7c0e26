package dev.precedent.cli.page;

import dev.precedent.cli.terminal.Hint;
import dev.precedent.cli.terminal.Style;
import dev.precedent.cli.terminal.Text;
import dev.precedent.cli.terminal.TextPage;
import dev.precedent.engine.api.Checker;
import dev.precedent.engine.api.Decisions;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardReach;
import dev.precedent.model.knowledge.GuardedRule;
import dev.precedent.model.knowledge.Judgement;
import dev.precedent.model.knowledge.SharedRule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/// Guards, and what they flag.
public final class GuardPages {
    private GuardPages() {}

    /// Says what a rule's guard flags today, or why it has none, and returns what to do next.
    public static List<Hint> standing(TextPage page, Decision rule, Decisions decisions) {
        Guard guard = rule.curation().guard();
        String id = rule.decisionId().abbreviated();
        if (guard == null) {
            boolean tried = !rule.samples().bad().isEmpty();
            if (tried) {
                page.gap()
                        .prose(
                                rule.golden()
                                        ? "It has no guard, and stays a prompt. If a sound one was found, it waits in Review."
                                        : "No sound guard was found for these examples, so the rule stays a prompt.");
            }
            return tried
                    ? List.of(new Hint("decisions guard %s --forbid PATTERN".formatted(id), "write one yourself"))
                    : List.of();
        }
        GuardReach reach = decisions.reachOf(rule.decisionId(), guard);
        reach(
                page.gap()
                        .prose(
                                rule.golden()
                                        ? "Its guard binds: a change that breaks it is stopped."
                                        : "Its guard is on trial: it warns, and a run tries to repair what it flags."),
                reach);
        var hints = new ArrayList<Hint>();
        if (!rule.golden()) {
            hints.add(new Hint("decisions promote " + id, "make the guard binding"));
        }
        if (reach.existing() > 0) {
            hints.add(new Hint("decisions fine %s PATH:LINE".formatted(id), "narrow it where it is wrong"));
        }
        return hints;
    }

    public static void proposals(TextPage page, DecisionId rule, List<GuardReach> proposals) {
        if (proposals.isEmpty()) {
            page.prose("No sound guard was found for these examples, so the rule stays a prompt.");
            return;
        }
        proposals.forEach(reach -> reach(page.heading(reach.guard().inWords()), reach));
        page.next(new Hint(
                "decisions guard %s --in code --files GLOB --forbid PATTERN".formatted(rule.abbreviated()),
                "take one"));
    }

    public static void checked(TextPage page, Checker.Checked checked) {
        Judgement judgement = checked.judgement();
        checked.fixed().forEach(breach -> breach(page, Style.GOOD.of("✓ rewritten "), breach));
        Stream.concat(judgement.violations().stream(), judgement.faults().stream())
                .forEach(breach ->
                        breach(page, breach.rule().binding() ? Style.BAD.of("✗ ") : Style.WARNING.of("! "), breach));
        page.gap().line(summary(judgement));
        var hints = new ArrayList<Hint>();
        if (judgement.violations().stream()
                .anyMatch(breach -> breach.rule().guard().fix() != null)) {
            hints.add(new Hint("check --fix", "make the guards' rewrites"));
        }
        judgement.violations().stream()
                .findFirst()
                .ifPresent(first -> hints.add(new Hint(
                        "decisions fine %s %s"
                                .formatted(
                                        first.rule().decisionId().abbreviated(),
                                        first.where().place()),
                        "if it is fine; or comment: precedent-allow REASON")));
        page.next(hints);
    }

    private static String summary(Judgement judgement) {
        if (judgement.guards() == 0) {
            return "There are no guards to check with. Teach a rule with --bad and --good, or commit %s."
                    .formatted(SharedRule.FILE);
        }
        long binding = judgement.violations().stream()
                .filter(breach -> breach.rule().binding())
                .count();
        long onTrial = judgement.violations().size() - binding;
        return "%s%s%s in %s, by %s."
                .formatted(
                        binding == 0 ? "No violation" : Words.count(binding, "violation"),
                        onTrial == 0 ? "" : ", " + Words.count(onTrial, "warning"),
                        judgement.faults().isEmpty()
                                ? ""
                                : ", " + Words.count(judgement.faults().size(), "fault"),
                        Words.count(judgement.files(), "file"),
                        Words.count(judgement.guards(), "guard"));
    }

    private static void breach(TextPage page, Text mark, Judgement.Breach breach) {
        GuardedRule rule = breach.rule();
        page.line(mark.then(Style.STRONG.of(breach.where().place()))
                        .then("  " + breach.where().detail()))
                .prose(
                        Text.of("    ").then(Labels.id(rule.decisionId())).then("  "),
                        Style.PLAIN,
                        rule.words() + (rule.binding() ? "" : " (on trial)"));
    }

    private static void reach(TextPage page, GuardReach reach) {
        page.prose(
                reach.existing() == 0
                        ? "It flags nothing in the repository today."
                        : "It flags %s in the repository today. Only new ones count."
                                .formatted(Words.count(reach.existing(), "place")));
        reach.samples().forEach(hit -> page.line(Style.QUIET.of("  " + Labels.violation(hit))));
        reach.missed().forEach(code -> page.prose(Text.EMPTY, Style.WARNING, "It misses the bad example: " + code));
        reach.mistaken().forEach(code -> page.prose(Text.EMPTY, Style.WARNING, "It flags the good example: " + code));
    }
}
