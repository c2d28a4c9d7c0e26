package dev.precedent.cli.page;

import static dev.precedent.cli.terminal.Style.ACCENT;
import static dev.precedent.cli.terminal.Style.BAD;
import static dev.precedent.cli.terminal.Style.GOOD;
import static dev.precedent.cli.terminal.Style.PLAIN;
import static dev.precedent.cli.terminal.Style.QUIET;
import static dev.precedent.cli.terminal.Style.WARNING;
import static java.util.stream.Collectors.joining;

import dev.precedent.cli.terminal.Text;
import dev.precedent.model.Id;
import dev.precedent.model.Words;
import dev.precedent.model.docs.LineRange;
import dev.precedent.model.docs.Receipt;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/// The small spellings that every page shares.
final class Labels {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    private Labels() {}

    static Text id(Id id) {
        return ACCENT.of(id.abbreviated());
    }

    static Text status(RunStatus status) {
        String word = Words.of(status);
        return switch (status) {
            case VERIFIED, ANSWERED -> GOOD.of("✓ " + word);
            case UNVERIFIED, INTERRUPTED -> WARNING.of("! " + word);
            case REJECTED, ERROR -> BAD.of("✗ " + word);
            case CANCELLED -> QUIET.of("- " + word);
            case QUEUED, RUNNING -> ACCENT.of("… " + word);
        };
    }

    /// How recall treats the decision, which says more than its status alone.
    static Text standing(Decision decision) {
        if (!decision.isCurrent()) {
            return QUIET.of(Words.of(decision.status()));
        }
        if (decision.golden()) {
            return WARNING.of("★ golden");
        }
        if (decision.evidence().avoidBecause() != null) {
            return BAD.of("avoid");
        }
        return (decision.status() == DecisionStatus.ACTIVE ? GOOD : PLAIN).of(Words.of(decision.status()));
    }

    static Text mark(boolean ok) {
        return ok ? GOOD.of("✓") : BAD.of("✗");
    }

    static String gist(Statement statement) {
        return (statement.hasQuestion() ? oneLine(statement.question()) + " → " : "") + oneLine(statement.chosen());
    }

    static String oneLine(String text) {
        return Words.shorten(text, 200);
    }

    static String percent(double share) {
        return Math.round(share * 100) + "%";
    }

    /// "7 of 9".
    static String rate(int successes, int judged) {
        return judged == 0 ? "-" : successes + " of " + judged;
    }

    static String time(Instant at) {
        return TIME.format(at.atZone(ZoneId.systemDefault()));
    }

    static String duration(long millis) {
        return millis < 60_000
                ? String.format(Locale.ROOT, "%.1f s", millis / 1000.0)
                : String.format(Locale.ROOT, "%d min %02d s", millis / 60_000, millis / 1000 % 60);
    }

    static String receipt(Receipt receipt) {
        String lines = receipt.ranges().stream().map(LineRange::toString).collect(joining(", "));
        String extent = receipt.mode() == Receipt.Mode.WHOLE || lines.isEmpty()
                ? Words.of(receipt.mode())
                : "lines %s, %s".formatted(lines, percent(receipt.coverage()));
        return "%s (%s%s)".formatted(receipt.path(), receipt.builtIn() ? "built in, " : "", extent);
    }

    static String violation(GuardViolation violation) {
        return violation.place() + ": " + violation.detail();
    }

    static String ending(RunEvent.Checked checked) {
        CheckResult result = checked.result();
        if (result.passed()) {
            return "passed";
        }
        return (result.timedOut() ? "timed out" : "failed with status " + result.exitCode())
                + (checked.failedBefore() && checked.attempt() > 0 ? ", as it did before the change" : "");
    }

    static String list(List<? extends Id> ids) {
        return ids.stream().map(Id::value).collect(joining(", "));
    }
}
