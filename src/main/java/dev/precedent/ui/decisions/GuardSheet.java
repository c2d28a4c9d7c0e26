package dev.precedent.ui.decisions;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardReach;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.decisions.model.GuardTrial;
import dev.precedent.ui.diff.DiffView;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.state.Curating;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Picker;
import dev.precedent.ui.widget.Segments;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/// The guard editor, with a real run's change under it.
final class GuardSheet {

    private GuardSheet() {}

    static Sheet of(WindowContext context, Curating curating, Decision decision) {
        var trial = new GuardTrial(context, decision);
        TextField pattern = field("guard-pattern", "Pattern", trial.pattern());
        pattern.setPromptText("console.log($$$)");
        TextField glob = field("guard-glob", "Files", trial.glob());
        glob.setPrefWidth(200);
        ObservableValue<Boolean> hasPattern = trial.kind().map(kind -> kind != Guard.Kind.NEVER_EDIT);
        Node form = Ui.column(
                10,
                Ui.when(
                        hasPattern,
                        new HBox(
                                10,
                                Ui.grow(Ui.section("Pattern: code with holes, or RE2", pattern)),
                                Ui.section(
                                        "Looked for in",
                                        new Segments<>(trial.reads(), List.of(Guard.Reads.values()), Texts::title)))),
                new HBox(
                        10,
                        Ui.grow(Ui.section("In the files", glob)),
                        Ui.section("It is", new Segments<>(trial.kind(), List.of(Guard.Kind.values()), Texts::title))),
                Ui.when(
                        trial.kind().isEqualTo(Guard.Kind.REQUIRED),
                        new HBox(
                                10,
                                Ui.grow(Ui.section(
                                        "Only where this matches (optional)",
                                        field("guard-when", "When", trial.when()))),
                                Ui.section(
                                        "Within the same",
                                        new Segments<>(trial.within(), List.of(Guard.Within.values()), Texts::title)))),
                Ui.when(
                        hasPattern,
                        Ui.section("Rewrite it as (optional)", field("guard-fix", "Rewrite", trial.fix()))));

        var diff = new DiffView(context);
        diff.setPrefHeight(150);
        diff.setMinHeight(150);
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
                Ui.maybe(trial.reach(), GuardSheet::reach),
                change,
                Ui.one(trial.tried(), GuardSheet::verdict));
        if (decision.curation().guard() != null) {
            sheet.with(Ui.button(
                    "Remove the guard", () -> trial.remove(curating, sheet::close), Styles.DANGER, Styles.FLAT));
        }
        sheet.dismissWith("Cancel");
        if (!decision.golden()) {
            sheet.with(Ui.button("Save on trial", () -> trial.save(curating, false, sheet::close)));
        }
        sheet.primary(
                decision.golden() ? "Save the guard" : "Promote and save the guard",
                () -> trial.save(curating, true, sheet::close));
        return sheet;
    }

    private static Node reach(GuardReach reach) {
        String examples = Stream.concat(
                        reach.missed().stream()
                                .map(code -> " It misses the bad example “%s”.".formatted(Words.shorten(code, 80))),
                        reach.mistaken().stream()
                                .map(code -> " It flags the good example “%s”.".formatted(Words.shorten(code, 80))))
                .collect(joining());
        return notice(
                reach.isSound() ? Tone.NEUTRAL : Tone.WARNING,
                "It flags %s in the repository today.%s"
                        .formatted(
                                reach.existing() == 0 ? "nothing" : Words.count(reach.existing(), "place"), examples),
                reach.samples());
    }

    private static Node verdict(GuardTrial.Tried tried) {
        return notice(tried.tone(), tried.words(), tried.violations());
    }

    private static Node notice(Tone tone, String words, List<GuardViolation> places) {
        return Ui.column(6, new Notice(tone, words), GuardPreview.places(places));
    }

    private static TextField field(String id, String name, StringProperty text) {
        TextField field = Ui.styled(Ui.named(new TextField(), id, name), Ui.MONO);
        field.textProperty().bindBidirectional(text);
        return field;
    }
}
