package dev.precedent.ui.decisions;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.decisions.model.GuardTrial;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.state.Curating;
import dev.precedent.ui.widget.DiffView;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Picker;
import dev.precedent.ui.widget.Segments;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/// The guard editor, with a real run's change under it.
final class GuardSheet {
    private static final int VIOLATIONS_SHOWN = 4;

    private GuardSheet() {}

    static Sheet of(WindowContext context, Curating curating, Decision decision) {
        var trial = new GuardTrial(context, decision);
        TextField pattern = field("guard-pattern", "Pattern", trial.pattern());
        pattern.setPromptText("#[0-9a-f]{3,6}");
        TextField glob = field("guard-glob", "Files", trial.glob());
        glob.setPrefWidth(200);
        var kind = new Segments<>(trial.kind(), List.of(Guard.Kind.values()), Texts::title);
        var form = new HBox(
                10,
                Ui.grow(Ui.section("Pattern (RE2), on added lines", pattern)),
                Ui.section("In the files", glob),
                Ui.section("It is", kind));

        var diff = new DiffView();
        diff.setPrefHeight(210);
        diff.setMinHeight(210);
        trial.diff().subscribe(diff::show);
        var run = new Picker<>(
                "guard-run",
                "Run",
                trial.run(),
                trial::runs,
                chosen -> chosen.map(each ->
                                Texts.joined(Words.shorten(each.request().task(), 64), Texts.when(each.createdAt())))
                        .orElse(""));
        Node change = Ui.when(
                trial.run().map(Optional::isPresent),
                Ui.column(6, Ui.row(10, Ui.label("Tried on", Ui.HEADING), run), Ui.styled(diff, "framed")));

        Sheet sheet = new Sheet(
                "Guard: " + Words.shorten(decision.statement().chosen(), 120),
                760,
                form,
                change,
                Ui.one(trial.tried(), GuardSheet::verdict));
        if (decision.curation().guard() != null) {
            sheet.with(Ui.button(
                    "Remove the guard", () -> trial.remove(curating, sheet::close), Styles.DANGER, Styles.FLAT));
        }
        sheet.dismissWith("Cancel")
                .primary(
                        decision.golden() ? "Save the guard" : "Promote and save the guard",
                        () -> trial.save(curating, sheet::close));
        return sheet;
    }

    private static Node verdict(GuardTrial.Tried tried) {
        VBox verdict = Ui.column(6, new Notice(tried.tone(), tried.words()));
        if (!tried.violations().isEmpty()) {
            verdict.getChildren()
                    .add(Ui.code(tried.violations().stream()
                            .limit(VIOLATIONS_SHOWN)
                            .map(GuardSheet::describe)
                            .collect(joining("\n"))));
        }
        return verdict;
    }

    private static String describe(GuardViolation violation) {
        return violation.line() == 0
                ? violation.path() + "  no added line matches"
                : violation.path() + ":" + violation.line() + "  " + Words.shorten(violation.text(), 120);
    }

    private static TextField field(String id, String name, StringProperty text) {
        TextField field = Ui.styled(Ui.named(new TextField(), id, name), Ui.MONO);
        field.textProperty().bindBidirectional(text);
        return field;
    }
}
