package dev.precedent.ui.widget;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.Match;
import dev.precedent.model.run.RunSummary;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/// Decisions, patterns and runs, drawn alike on every page.
public final class Cards {
    private static final int SUMMARY = 160;

    private Cards() {}

    /// The one word that matters most about where a decision stands.
    public static Look standing(Decision decision) {
        if (decision.isCurrent() && decision.golden()) {
            return Look.GOLDEN;
        }
        return decision.isCurrent() && decision.evidence().avoidBecause() != null
                ? Look.of(Match.Kind.AVOID)
                : Look.of(decision.status());
    }

    public static Label agent(AgentId agent) {
        Label label = Ui.fact(Look.iconOf(agent), Texts.name(agent));
        label.setMinWidth(0);
        return label;
    }

    public static VBox summary(Decision decision) {
        return summary(decision, Badge.plain(standing(decision)));
    }

    /// A decision in a few lines, with something of the caller's in its corner.
    public static VBox summary(Decision decision, Node corner) {
        return Ui.column(
                3,
                Ui.row(8, Ui.grow(agent(decision.agent())), corner),
                Ui.text(Words.shorten(decision.statement().chosen(), SUMMARY)),
                Ui.line(Words.shorten(subtitle(decision), SUMMARY), Ui.MUTED, Ui.SMALL));
    }

    public static Node link(Decision decision, Consumer<DecisionId> open) {
        return Ui.clickable(summary(decision), decision.statement().chosen(), () -> open.accept(decision.decisionId()));
    }

    public static Node link(RunSummary run, Consumer<RunId> open) {
        String task = Words.shorten(run.request().task(), SUMMARY);
        HBox facts = Ui.row(
                8,
                Badge.plain(Look.of(run.status())),
                Ui.spacer(),
                Ui.label(Texts.when(run.createdAt()), Ui.MUTED, Ui.SMALL));
        return Ui.clickable(Ui.column(3, Ui.text(task), facts), "Run: " + task, () -> open.accept(run.runId()));
    }

    /// One line to click, such as a file or an agent, with a note at its end.
    public static Node entry(Ikon icon, String name, String note, Runnable action) {
        HBox row = Ui.row(8, Ui.icon(icon), Ui.grow(Ui.line(name)), Ui.label(note, Ui.MUTED, Ui.SMALL));
        return Ui.clickable(row, name, action);
    }

    /// All that a decision says, word for word.
    public static VBox statement(Statement statement) {
        VBox texts = Ui.column(
                6,
                Ui.copyable(
                        Ui.text(statement.chosen(), statement.chosen().length() > 2 * SUMMARY ? "body" : Ui.TITLE)));
        if (statement.hasQuestion()) {
            texts.getChildren().addFirst(Ui.copyable(Ui.text(statement.question(), Ui.MUTED)));
        }
        if (!statement.reasoning().isEmpty()) {
            texts.getChildren().add(Ui.copyable(Ui.text(statement.reasoning())));
        }
        return texts;
    }

    public static Node evidence(Evidence evidence) {
        String lastUsed = evidence.lastUsed() == null ? "" : "last " + Texts.when(evidence.lastUsed());
        String used = evidence.usageCount() == 0
                ? "Not yet"
                : Texts.joined(Words.count(evidence.usageCount(), "time"), lastUsed);
        return Ui.styled(
                Ui.column(
                        5,
                        property("Confidence", Meter.of(evidence.confidence())),
                        property(
                                "Worked", Meter.rate(evidence.successes(), evidence.successes() + evidence.failures())),
                        property("Used", Ui.line(used, Ui.MUTED, Ui.SMALL))),
                "evidence");
    }

    /// A value beside its name. The values of a column of these line up.
    public static HBox property(String name, Node value) {
        return Ui.row(8, Ui.label(name, Ui.SMALL, "property"), value);
    }

    public static String source(Source source) {
        String ref = Words.shorten(source.place(), 60);
        return switch (source.kind()) {
            case REWRITE -> "Your rewrite of an agent's line";
            case RUN -> "Decided in a run";
            case PERSON -> ref.isEmpty() ? "Recorded by a person" : "A person's correction";
            case MCP -> "Recorded by " + (ref.isEmpty() ? "an editor" : ref);
            case IMPORT -> ref.isEmpty() ? "Imported" : "Imported from " + ref;
        };
    }

    public static String scope(Scope scope) {
        return scope.isEmpty()
                ? "For tasks that recall it"
                : scope.equals(Scope.EVERYWHERE) ? "For every file" : "For " + scope;
    }

    /// What stands under a decision's words: its question or, for a rule in one line, its scope.
    public static String subtitle(Decision decision) {
        return decision.statement().hasQuestion() ? decision.statement().question() : scope(decision.scope());
    }

    public static VBox guard(Guard guard) {
        Guard.When when = guard.when();
        String place = guard.reads() == Guard.Reads.LINES
                ? "line added to"
                : guard.reads() == Guard.Reads.PATH ? "new path in" : "new " + Words.of(guard.reads()) + " in";
        VBox card = Ui.column(6);
        BiConsumer<String, String> part = (words, code) -> card.getChildren().addAll(Ui.text(words), Ui.code(code));
        if (guard.kind() == Guard.Kind.NEVER_EDIT) {
            part.accept("These files are never edited:", guard.glob());
        } else if (when != null) {
            part.accept("Wherever %s has:".formatted(guard.glob()), when.pattern());
            part.accept("The same %s must have:".formatted(Words.of(when.within())), guard.pattern());
        } else {
            part.accept(
                    (guard.kind() == Guard.Kind.FORBIDDEN ? "No %s %s may match:" : "A %s %s must match:")
                            .formatted(place, guard.glob()),
                    guard.pattern());
        }
        if (!guard.unless().isEmpty()) {
            part.accept("Except:", String.join("\n", guard.unless()));
        }
        Optional.ofNullable(guard.fix())
                .ifPresent(fix -> part.accept("It is rewritten as:", fix.isEmpty() ? "(nothing)" : fix));
        Optional.ofNullable(guard.making().existing())
                .ifPresent(count -> card.getChildren()
                        .add(Ui.text(
                                "It flagged %s in the repository when it was set."
                                        .formatted(Words.count(count, "place")),
                                Ui.MUTED,
                                Ui.SMALL)));
        return card;
    }

    /// A place that a guard flags, with the way to say that it should not.
    public static VBox violation(String rule, boolean binding, GuardViolation where, Runnable open, Runnable fine) {
        Look look = Look.ofABreach(binding);
        VBox card = Ui.column(
                5,
                Badge.plain(look),
                Ui.text(rule),
                Ui.text(where.line() == 0 ? where.path() : where.path() + ", line " + where.line(), Ui.MUTED, Ui.SMALL),
                Ui.code(where.detail()));
        return Ui.column(
                2, Ui.clickable(card, look.word() + ": " + rule, open), Ui.link("That is fine", Feather.CHECK, fine));
    }

    public static VBox pattern(LearnedPattern pattern) {
        Node record = pattern.faded()
                ? Badge.plain(new Look(Feather.TRENDING_DOWN, "Faded", Tone.WARNING))
                : Meter.rate(pattern.successes(), pattern.frequency());
        VBox card = Ui.column(4, Ui.row(8, Ui.grow(Ui.line(pattern.name(), Ui.STRONG)), record));
        if (!pattern.description().isBlank()) {
            card.getChildren().add(Ui.text(pattern.description(), Ui.MUTED, Ui.SMALL));
        }
        if (pattern.codeSnippet() != null) {
            card.getChildren().add(Ui.code(pattern.codeSnippet().stripIndent()));
        }
        return card;
    }
}
