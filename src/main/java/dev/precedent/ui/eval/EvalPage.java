package dev.precedent.ui.eval;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import dev.precedent.model.eval.CaseFilter;
import dev.precedent.model.eval.Measure;
import dev.precedent.model.eval.Results;
import dev.precedent.model.eval.Suite;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.Page;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.EmptyState;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.OperationView;
import dev.precedent.ui.widget.Panes;
import dev.precedent.ui.widget.PathField;
import dev.precedent.ui.widget.Segments;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/// Starts an eval, shows how far it is, and charts what it found.
public final class EvalPage implements Page {
    private static final List<Measure> MEASURES = List.of(
            Measure.PASS,
            Measure.FIRST_ATTEMPT,
            Measure.REPEATED_MISTAKE,
            Measure.LESSON,
            Measure.ATTEMPTS,
            Measure.PROMPT_TOKENS,
            Measure.OUTPUT_TOKENS,
            Measure.SECONDS);

    private final WindowContext context;
    private final EvalModel model;

    public EvalPage(WindowContext context, EvalModel model) {
        this.context = context;
        this.model = model;
    }

    @Override
    public String title() {
        return "Eval";
    }

    @Override
    public Ikon icon() {
        return Feather.BAR_CHART_2;
    }

    @Override
    public void showing(boolean showing) {
        if (showing) {
            model.refresh();
        }
    }

    @Override
    public Node view() {
        return Panes.centred(Ui.column(14, controls(), results()), 980);
    }

    private Node controls() {
        var folder = new PathField("suite-folder", "The suite's folder", PathField.Kind.FOLDER);
        Button start = Ui.button(
                "Run the eval", Feather.PLAY, () -> start(folder.text().get()), Styles.ACCENT);
        VBox choices = Ui.column(
                12,
                Ui.row(
                        16,
                        new Segments<>(model.origin, List.of(EvalModel.Origin.values()), origin -> origin.title),
                        Ui.spacer(),
                        option("Also hand it the rule", model.ceiling),
                        option("Start afresh", model.fresh),
                        start),
                Ui.when(model.origin.map(origin -> origin == EvalModel.Origin.FOLDER), folder));
        choices.disableProperty().bind(model.operation.running());
        return Ui.styled(
                Ui.column(
                        12,
                        Ui.label("Does memory help?", Ui.TITLE),
                        Ui.text(
                                "Each task runs with no memory, with the nearest memories pasted in, and with all of Precedent, in scratch projects that leave your knowledge alone. It can take a slow machine hours, and goes on from where you stop it.",
                                Ui.MUTED),
                        choices,
                        new OperationView(model.operation)),
                Ui.CARD,
                "roomy");
    }

    private Node results() {
        Label headline = Ui.text("", Ui.TITLE);
        Label conditions = Ui.text("", Ui.MUTED, Ui.SMALL);
        var charts = new VBox();
        VBox notes = Ui.column(8);
        Runnable draw = () -> model.report.get().ifPresent(report -> {
            headline.setText(ResultWording.headline(report.whole()));
            conditions.setText(ResultWording.conditions(report.results()));
            charts.getChildren().setAll(new ReportView(report, model.measure.get()).draw());
            notes.getChildren().setAll(notes(report.results()));
        });
        VBox card = Ui.column(
                16,
                Ui.column(4, headline, conditions),
                new Segments<>(model.measure, MEASURES, ResultWording::of),
                charts,
                notes);
        Ui.whileShown(card, model.report).subscribe(_ -> draw.run());
        Ui.whileShown(card, model.measure).subscribe((_, _) -> draw.run());
        var empty = new EmptyState(
                icon(),
                "Nothing has been measured yet",
                "Run the built-in suite to see what memory is worth with your model. The chart fills in as each case finishes.");
        empty.setPrefHeight(320);
        return new VBox(
                Ui.when(
                        model.report.map(Optional::isPresent),
                        Ui.named(Ui.styled(card, Ui.CARD, "roomy"), "eval-report", "Results")),
                Ui.when(model.report.map(Optional::isEmpty), empty));
    }

    private List<Node> notes(Results results) {
        Button copy = Ui.link("Copy the transcripts' folder", Feather.COPY, () -> {
            Ui.copy(results.folder());
            context.toasts().done("Copied");
        });
        Node legend = Ui.row(8, Ui.grow(Ui.text("Whiskers and brackets are 95% intervals.", Ui.MUTED, Ui.SMALL)), copy);
        String omitted =
                results.omitted().stream().map(Results.Omission::summary).collect(joining("\n"));
        return omitted.isEmpty()
                ? List.of(legend)
                : List.of(new Notice(Tone.WARNING, "Not counted:\n" + omitted), legend);
    }

    private void start(String typed) {
        Path root = context.project().root();
        model.prepare(context.project(), () -> root.resolve(PathField.parse(typed)), suite -> {
            List<String> commands = suite.needingConsent(CaseFilter.ALL);
            if (commands.isEmpty()) {
                model.start(suite);
            } else {
                askToRun(suite, commands);
            }
        });
    }

    private void askToRun(Suite suite, List<String> commands) {
        Sheet sheet = new Sheet(
                        "Run the commands of " + suite.name() + "?",
                        540,
                        Ui.text(
                                "They and the scripts that they name run on your machine, as you, on code that a model has changed."),
                        Ui.code(String.join("\n", commands)))
                .dismissWith("Not now");
        sheet.with(Ui.button(
                "Run them",
                () -> {
                    sheet.close();
                    model.start(suite);
                },
                Styles.ACCENT));
        context.dialogs().show(sheet);
    }

    private static CheckBox option(String text, BooleanProperty value) {
        var box = Ui.rigid(new CheckBox(text));
        box.selectedProperty().bindBidirectional(value);
        return box;
    }
}
