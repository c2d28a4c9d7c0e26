package dev.precedent.ui.rules;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.GuardedRule;
import dev.precedent.model.knowledge.SharedRule;
import dev.precedent.model.knowledge.Source;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.Cards;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Ui;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// A rule as the list shows it.
///
/// @param repeats how often its correction had to be given again
/// @param reason why it is or is not for the file that was picked; empty if none was
record RuleRow(Decision rule, int repeats, boolean applies, String reason) {
    /// How firmly a rule holds.
    enum Force {
        BINDING,
        ON_TRIAL,
        ADVICE,
        OFFERED;

        Look look() {
            return switch (this) {
                case BINDING -> new Look(Feather.LOCK, "Binding", Tone.SUCCESS);
                case ON_TRIAL -> new Look(Feather.SHIELD, "On trial", Tone.WARNING);
                case ADVICE -> new Look(Feather.MESSAGE_SQUARE, "Advice", Tone.ACCENT);
                case OFFERED -> new Look(Feather.CIRCLE, "Offered", Tone.NEUTRAL);
            };
        }
    }

    Force force() {
        if (rule.status() == DecisionStatus.PROPOSED) {
            return Force.OFFERED;
        }
        return GuardedRule.of(rule)
                .map(guarded -> guarded.binding() ? Force.BINDING : Force.ON_TRIAL)
                .orElse(Force.ADVICE);
    }

    /// What its source is filtered by: a file's name, or who it came from.
    static String sourceOf(Decision rule) {
        Source source = rule.origin().source();
        return switch (source.kind()) {
            case PERSON -> source.ref() == null ? "Written here" : "Corrections";
            case REWRITE -> "Your rewrites";
            case MCP -> "Editors' agents";
            case RUN -> "Runs";
            case IMPORT ->
                source.isInstruction() || SharedRule.FILE.equals(source.ref())
                        ? requireNonNullElse(source.ref(), "")
                        : "Imports";
        };
    }

    String speak() {
        return Texts.joined(force().look().word(), rule.asRule(), reason);
    }

    Region draw() {
        Evidence evidence = rule.evidence();
        int judged = evidence.successes() + evidence.failures();
        String record = Texts.joined(
                rule.curation().guard() == null ? "" : "caught " + Words.count(evidence.catches(), "time"),
                repeats == 0 ? "" : "repeated " + Words.count(repeats, "time"),
                judged == 0 ? "" : "worked " + Texts.outOf(evidence.successes(), judged));
        Badge badge = Badge.plain(force().look());
        badge.setMinWidth(84);
        VBox words = Ui.grow(Ui.column(
                3,
                Ui.text(Words.shorten(rule.asRule(), 240)),
                Ui.row(
                        8,
                        Ui.grow(Ui.line(
                                Texts.joined(
                                        rule.golden() ? "Golden" : "",
                                        Cards.source(rule.origin().source()),
                                        Cards.scope(rule.scope())),
                                Ui.MUTED,
                                Ui.SMALL)),
                        Ui.label(Texts.capitalised(record), Ui.SMALL))));
        words.setMinWidth(0);
        if (!reason.isEmpty()) {
            words.getChildren()
                    .add(Badge.plain(new Look(
                            applies ? Feather.CHECK : Feather.MINUS_CIRCLE,
                            Words.shorten(reason, 110),
                            applies ? Tone.SUCCESS : Tone.NEUTRAL)));
        }
        return Ui.styled(new HBox(10, badge, words), applies ? "applies" : "elsewhere");
    }
}
