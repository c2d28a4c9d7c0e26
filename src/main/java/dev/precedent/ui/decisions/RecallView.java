package dev.precedent.ui.decisions;

import dev.precedent.engine.api.Briefs;
import dev.precedent.model.Words;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.ui.base.Operation;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.run.inspect.DocSheet;
import dev.precedent.ui.widget.Cards;
import dev.precedent.ui.widget.Composer;
import dev.precedent.ui.widget.EmptyState;
import dev.precedent.ui.widget.Meter;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.OperationView;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// Shows what agents would be given for a task, without running it.
final class RecallView extends VBox {
    private static final int MOST_RULES = 100;

    private final WindowContext context;
    private final Composer text =
            Ui.named(new Composer(this::ask), "recall-text", "A task or a question to recall for");
    private final TextField files =
            Ui.styled(Ui.named(new TextField(), "recall-files", "The files that it is about"), Ui.MONO);
    private final ObjectProperty<Optional<Briefs.Brief>> brief = new SimpleObjectProperty<>(Optional.empty());
    private final Operation asking;

    RecallView(WindowContext context) {
        this.context = context;
        asking = new Operation(context.calls());
        text.setPromptText("Type a task, and press Enter");
        files.setPromptText("Files or folders, with commas between");
        files.setOnAction(_ -> ask());
        Node hint = new EmptyState(
                Feather.CROSSHAIR,
                "Try recall",
                "See the rules, patterns and doc passages that a task or a file would be given. No model is called.");
        getChildren()
                .addAll(
                        Ui.styled(Ui.column(8, text, files, new OperationView(asking)), "actions"),
                        Ui.when(brief.map(Optional::isEmpty), hint),
                        Ui.when(
                                brief.map(Optional::isPresent),
                                Ui.scroll(Ui.named(
                                        Ui.styled(Ui.maybe(brief, this::draw), "panel-body"),
                                        "brief",
                                        "What was recalled"))));
    }

    void focus() {
        text.requestFocus();
    }

    private void ask() {
        String task = text.getText().strip();
        List<String> paths = Stream.of(files.getText().split(",", -1))
                .map(String::strip)
                .filter(path -> !path.isEmpty())
                .toList();
        if (!task.isEmpty() || !paths.isEmpty()) {
            asking.start("Recalling", _ -> briefOn(task, paths), found -> brief.set(Optional.of(found)));
        }
    }

    private Briefs.Brief briefOn(String task, List<String> paths) {
        if (!task.isEmpty()) {
            return context.session().briefs().brief(task, paths, Briefs.DEFAULT_BUDGET);
        }
        List<Scored<Decision>> rules = context.session().rules().about(task, paths);
        int more = rules.size() - MOST_RULES;
        return new Briefs.Brief(
                task,
                List.of(),
                paths,
                new Recall(rules.stream().limit(MOST_RULES).toList(), List.of(), List.of()),
                List.of(),
                more > 0 ? List.of(Words.count(more, "more rule")) : List.of());
    }

    private Node draw(Briefs.Brief found) {
        Recall recall = found.recall();
        var nothing = new Notice(Tone.NEUTRAL, "No decision bears on this, so none would be offered.");
        Ui.show(nothing, recall.equals(Recall.NOTHING));
        return Ui.column(
                16,
                nothing,
                section("Follow", recall.follow(), this::match),
                section("Avoid", recall.avoid(), this::match),
                section("Patterns", recall.patterns(), pattern -> Ui.styled(Cards.pattern(pattern.item()), Ui.CARD)),
                section(
                        "Docs",
                        found.docs().stream()
                                .filter(reading -> !reading.passages().isEmpty())
                                .toList(),
                        this::doc),
                section("Experts", found.experts(), Cards::agent),
                section("Files in play", found.files(), file -> Ui.line(file, Ui.MONO)),
                section("Left out for lack of room", found.leftOut(), what -> Ui.text(what, Ui.MUTED)));
    }

    private Node match(Scored<Decision> match) {
        Decision decision = match.item();
        VBox card = Cards.summary(decision, Meter.of(match.score()));
        card.getChildren().add(Ui.text(Texts.capitalised(match.reason()), Ui.SMALL, "reason"));
        return Ui.clickable(
                card, decision.statement().chosen(), () -> context.navigator().open(decision.decisionId()));
    }

    private Node doc(Reading reading) {
        return Cards.entry(
                Feather.FILE_TEXT,
                reading.receipt().path(),
                Words.count(reading.passages().size(), "passage"),
                () -> context.dialogs().show(DocSheet.of(reading)));
    }

    private static <T> Node section(String heading, List<T> items, Function<T, Node> draw) {
        return Ui.section(heading, items.stream().map(draw).toList());
    }
}
