package dev.precedent.cli.page;

import static dev.precedent.cli.terminal.Style.PLAIN;
import static dev.precedent.cli.terminal.Style.QUIET;
import static dev.precedent.cli.terminal.Style.WARNING;

import dev.precedent.cli.terminal.Hint;
import dev.precedent.cli.terminal.Text;
import dev.precedent.cli.terminal.TextPage;
import dev.precedent.engine.api.Rules;
import dev.precedent.engine.api.Session;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Scored;
import java.util.List;
import java.util.stream.Stream;

/// Rules, and where they hold.
public final class RulePages {
    private RulePages() {}

    public static void list(TextPage page, List<Scored<Decision>> rules) {
        if (rules.isEmpty()) {
            page.line("No rule applies.").next(new Hint("teach \"RULE\" --files GLOB", "record one"));
        }
        for (Scored<Decision> rule : rules) {
            Decision decision = rule.item();
            page.prose(Labels.id(decision.decisionId()).then("  "), PLAIN, decision.asRule())
                    .prose(
                            Text.of(" "
                                    .repeat(decision.decisionId().abbreviated().length() + 2)),
                            QUIET,
                            rule.reason());
        }
    }

    public static void why(TextPage page, Rules.Why why) {
        DecisionPages.one(page, why.decision())
                .gap()
                .prose(
                        Labels.mark(why.applies()).then(" "),
                        PLAIN,
                        (why.applies() ? "It applies: " : "It does not apply. ") + why.reason());
    }

    /// A rule, with how far its scope and its guard reach.
    public static void scoped(TextPage page, Decision rule, Session session) {
        reach(DecisionPages.one(page, rule).gap(), rule, session.rules());
        List<Hint> hints = GuardPages.standing(page, rule, session.decisions());
        page.next(Stream.concat(Stream.of(rescope(rule)), hints.stream()).toList());
    }

    public static void reach(TextPage page, Decision rule, Rules rules) {
        if (rule.scope().isEmpty()) {
            page.prose("It has no scope, so it is given only to tasks that recall it.");
            return;
        }
        int files = rules.countFiles(rule.scope());
        page.prose(
                Text.EMPTY,
                files == 0 ? WARNING : PLAIN,
                files == 0
                        ? "No file is in %s yet. Globs are written from the repository's root.".formatted(rule.scope())
                        : "It holds for %s: %s today.".formatted(rule.scope(), Words.count(files, "file")));
    }

    public static Hint rescope(Decision rule) {
        return new Hint("decisions scope %s GLOB...".formatted(rule.decisionId().abbreviated()), "say where it holds");
    }
}
