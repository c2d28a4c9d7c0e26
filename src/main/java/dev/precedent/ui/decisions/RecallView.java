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
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// Shows what agents would be given for a task, without running it.
final class RecallView extends VBox {
    private final WindowContext context;
    private final Composer text =
            Ui.named(new Composer(this::ask), "recall-text", "A task or a question to recall for");
    private final ObjectProperty<Optional<Briefs.Brief>> brief = new SimpleObjectProperty<>(Optional.empty());
    private final Operation asking;

    RecallView(WindowContext context) {
        this.context = context;
        asking = new Operation(context.calls());
        text.setPromptText("Type a task, and press Enter");
        Node hint = new EmptyState(
                Feather.CROSSHAIR,
                "Try recall",
                "See the precedents, patterns and doc passages that a task would be given. No model is called.");
        getChildren()
                .addAll(
                        Ui.styled(Ui.column(8, text, new OperationView(asking)), "actions"),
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
        if (!task.isEmpty()) {
            asking.start(
                    "Recalling",
                    _ -> context.session().briefs().brief(task, Briefs.DEFAULT_BUDGET),
                    found -> brief.set(Optional.of(found)));
        }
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
