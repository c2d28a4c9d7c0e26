package dev.precedent.ui.decisions;

import dev.precedent.engine.api.Checker;
import dev.precedent.model.Words;
import dev.precedent.model.diff.LineSelection;
import dev.precedent.model.knowledge.Judgement;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.state.Curating;
import dev.precedent.ui.widget.Cards;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/// `precedent check` in the window: what the guards make of the developer's uncommitted change.
final class CheckSheet {
    private static final int MOST_SHOWN = 30;

    private final WindowContext context;
    private final Curating curating;
    private final VBox body = Ui.column(12, new Notice(Tone.NEUTRAL, "Trying the guards…"));
    private final Sheet sheet = new Sheet("Your uncommitted change", 720, body);
    private final Button fix;

    private CheckSheet(WindowContext context, Curating curating) {
        this.context = context;
        this.curating = curating;
        fix = Ui.button("Make the rewrites", () -> check(true));
        Ui.show(fix, false);
        sheet.with(fix).dismissWith("Close");
    }

    static Sheet of(WindowContext context, Curating curating) {
        var shown = new CheckSheet(context, curating);
        shown.check(false);
        return shown.sheet;
    }

    private void check(boolean rewrite) {
        context.calls()
                .call(
                        () -> context.session()
                                .checker()
                                .check(LineSelection.WORKING_TREE, Checker.Mode.fixing(rewrite)),
                        this::show,
                        reason -> body.getChildren().setAll(new Notice(Tone.DANGER, reason)));
    }

    private void show(Checker.Checked checked) {
        Judgement judgement = checked.judgement();
        List<Judgement.Breach> hits = judgement.violations();
        Tone tone = !judgement.binding().isEmpty() ? Tone.DANGER : hits.isEmpty() ? Tone.SUCCESS : Tone.WARNING;
        body.getChildren()
                .setAll(new Notice(
                        tone,
                        "%s flagged in %s, with %s tried.%s"
                                .formatted(
                                        hits.isEmpty() ? "Nothing is" : Words.count(hits.size(), "place"),
                                        Words.count(judgement.files(), "changed file"),
                                        Words.count(judgement.guards(), "guard"),
                                        checked.fixed().isEmpty()
                                                ? ""
                                                : " Rewrote "
                                                        + Words.count(
                                                                checked.fixed().size(), "line") + ".")));
        Stream.concat(
                        checked.warnings().stream(),
                        judgement.faults().stream()
                                .map(fault -> fault.where().path() + ": "
                                        + fault.where().detail()))
                .limit(MOST_SHOWN)
                .forEach(warning -> body.getChildren().add(new Notice(Tone.WARNING, warning)));
        hits.stream()
                .limit(MOST_SHOWN)
                .forEach(hit -> body.getChildren()
                        .add(Cards.violation(
                                hit.rule().words(),
                                hit.rule().binding(),
                                hit.where(),
                                () -> {
                                    sheet.close();
                                    context.navigator().open(hit.rule().decisionId());
                                },
                                () -> curating.allow(hit.rule().decisionId(), hit.where(), null, () -> check(false)))));
        Ui.show(fix, hits.stream().anyMatch(hit -> hit.rule().guard().fix() != null));
    }
}
