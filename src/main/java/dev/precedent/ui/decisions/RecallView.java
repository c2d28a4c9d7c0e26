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
import dev.precedent.ui.page.Workbench;
import dev.precedent.ui.run.inspect.DocSheet;
import dev.precedent.ui.widget.Cards;
import dev.precedent.ui.widget.Composer;
import dev.precedent.ui.widget.EmptyState;
import dev.precedent.ui.widget.Meter;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.OperationView;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// Shows what agents would be given for a task, without running it.
final class RecallView extends VBox {
    private final Workbench bench;
    private final Composer text =
            Ui.named(new Composer(this::ask), "recall-text", "A task or a question to recall for");
    private final ObjectProperty<List<Briefs.Brief>> brief = new SimpleObjectProperty<>(List.of());
    private final Operation asking;

    RecallView(Workbench bench) {
        this.bench = bench;
        asking = new Operation(bench.calls());
        text.setPromptText("Type a task, and press Enter");
        Node hint = new EmptyState(
                Feather.CROSSHAIR,
                "Try recall",
                "See the precedents, patterns and doc passages that a task would be given. No model is called.");
        getChildren()
                .addAll(
                        Ui.styled(Ui.column(8, text, new OperationView(asking)), "actions"),
                        Ui.when(brief.map(List::isEmpty), hint),
                        Ui.when(
                                brief.map(found -> !found.isEmpty()),
                                Ui.scroll(Ui.named(
                                        Ui.styled(Ui.each(brief, this::draw), "panel-body"),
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
                    _ -> bench.session().briefs().brief(task, Briefs.DEFAULT_BUDGET),
                    found -> brief.set(List.of(found)));
        }
    }

    private Node draw(Briefs.Brief found) {
        Recall recall = found.recall();
        VBox all = Ui.column(16);
        if (recall.equals(Recall.NOTHING)) {
            all.getChildren().add(new Notice(Tone.NEUTRAL, "No decision bears on this, so none would be offered."));
        }
        add(all, "Follow", recall.follow().stream().map(this::match));
        add(all, "Avoid", recall.avoid().stream().map(this::match));
        add(
                all,
                "Patterns",
                recall.patterns().stream().map(pattern -> Ui.styled(Cards.pattern(pattern.item()), Ui.CARD)));
        add(
                all,
                "Docs",
                found.docs().stream()
                        .filter(reading -> !reading.passages().isEmpty())
                        .map(this::doc));
        add(all, "Experts", found.experts().stream().map(Cards::agent));
        add(all, "Files in play", found.files().stream().map(file -> Ui.line(file, Ui.MONO)));
        add(all, "Left out for lack of room", found.leftOut().stream().map(what -> Ui.text(what, Ui.MUTED)));
        return all;
    }

    private Node match(Scored<Decision> match) {
        Decision decision = match.item();
        VBox card = Cards.summary(decision, Meter.of(match.score()));
        card.getChildren().add(Ui.text(Texts.capitalised(match.reason()), Ui.SMALL, "reason"));
        return Ui.clickable(
                card, decision.statement().chosen(), () -> bench.navigator().open(decision.decisionId()));
    }

    private Node doc(Reading reading) {
        String path = reading.receipt().path();
        HBox row = Ui.row(
                8,
                Ui.icon(Feather.FILE_TEXT),
                Ui.grow(Ui.line(path)),
                Ui.label(Words.count(reading.passages().size(), "passage"), Ui.MUTED, Ui.SMALL));
        return Ui.clickable(row, path, () -> bench.dialogs().show(DocSheet.of(reading)));
    }

    private static void add(VBox all, String heading, Stream<? extends Node> nodes) {
        List<? extends Node> content = nodes.toList();
        if (!content.isEmpty()) {
            all.getChildren().add(Ui.section(heading, content));
        }
    }
}
