package dev.precedent.ui.review;

import atlantafx.base.theme.Styles;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Origin;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.run.RunSummary;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.decisions.DecisionSheet;
import dev.precedent.ui.diff.DiffView;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.Cards;
import dev.precedent.ui.widget.Keys;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/// One item: its question, its answers with their keys, and all that a person needs to choose between them.
final class ItemView extends VBox {
    private final WindowContext context;

    ItemView(WindowContext context, ReviewModel model, ReviewItem item) {
        super(16);
        this.context = context;
        ItemWording wording = ItemWording.of(item.kind());
        HBox answers = item.isPair()
                ? Ui.row(
                        8,
                        answer("1", "Keep the older", () -> model.keep(0)),
                        answer("2", "Keep the newer", () -> model.keep(1)))
                : Ui.row(8, Ui.styled(answer("Y", wording.accept(), model::accept), Styles.ACCENT));
        answers.getChildren().add(answer("N", wording.dismiss(), model::dismiss));
        ObservableValue<Integer> alike = Ui.whileShown(this, model.items())
                .map(_ -> model.fromTheSameFile().size());
        Button all = answer("A", "", model::acceptAllFromTheSameFile);
        all.textProperty().bind(alike.map(count -> "Accept all " + count + " from this file"));
        answers.getChildren().add(Ui.when(alike.map(count -> count > 1), all));
        ObservableValue<List<Decision>> decisions = Ui.whileShown(
                        this, context.state().decisions().revision())
                .map(_ -> item.decisions().stream()
                        .flatMap(id -> context.state().decisions().find(id).stream())
                        .toList());
        answers.getChildren()
                .addAll(Ui.spacer(), Ui.line("Arrows move · U undoes · ? lists the keys", Ui.MUTED, Ui.SMALL));
        getChildren()
                .addAll(
                        Ui.column(
                                8,
                                new Badge(wording.look()),
                                Ui.text(wording.question(), Ui.TITLE, "question"),
                                Ui.text(item.reason(), Ui.MUTED)),
                        answers);
        if (!item.decisions().isEmpty()) {
            getChildren().add(Ui.one(decisions, this::sideBySide));
        }
        Optional.ofNullable(item.guard())
                .or(() -> item.decisions().stream()
                        .filter(_ -> item.kind() == ReviewItem.Kind.PROPOSAL)
                        .findFirst()
                        .flatMap(context.state().decisions()::find)
                        .map(rule -> rule.curation().guard()))
                .ifPresent(guard -> getChildren().add(Ui.section("The guard", Ui.styled(Cards.guard(guard), Ui.CARD))));
        Optional.ofNullable(item.runId())
                .flatMap(context.state().runs()::find)
                .ifPresent(run -> getChildren().add(change(run)));
    }

    private static Button answer(String key, String words, Runnable action) {
        Button button = Ui.button(words, action, "answer");
        button.setGraphic(Keys.cap(key));
        button.setAccessibleHelp("Key " + key);
        return button;
    }

    private Node sideBySide(List<Decision> decisions) {
        var row = new HBox(12);
        for (int side = 0; side < decisions.size(); side++) {
            Region card = card(decisions.get(side), decisions.size() == 1 ? "" : side == 0 ? "Older" : "Newer");
            card.setPrefWidth(0);
            card.setMinWidth(0);
            row.getChildren().add(Ui.grow(card));
        }
        return row;
    }

    private Region card(Decision decision, String age) {
        HBox heading = Ui.row(10, Ui.grow(Cards.agent(decision.agent())), Badge.plain(Cards.standing(decision)));
        if (!age.isEmpty()) {
            heading.getChildren().addFirst(Ui.label(age, Ui.STRONG));
        }
        Origin origin = decision.origin();
        HBox foot = Ui.row(
                8,
                Ui.grow(Ui.line(
                        Texts.joined(Cards.source(origin.source()), Texts.when(origin.createdAt())),
                        Ui.MUTED,
                        Ui.SMALL)),
                Ui.link("Edit", () -> DecisionSheet.edit(context, decision)),
                Ui.link("Open", () -> context.navigator().open(decision.decisionId())));
        return Ui.styled(
                Ui.column(
                        12,
                        heading,
                        Ui.grow(Cards.statement(decision.statement())),
                        Ui.text(Cards.scope(decision.scope()), Ui.MUTED),
                        Cards.evidence(decision.evidence()),
                        foot),
                Ui.CARD,
                "roomy");
    }

    private Node change(RunSummary run) {
        var diff = new DiffView(context);
        diff.setPrefHeight(240);
        var failure = new SimpleStringProperty("");
        context.calls()
                .call(
                        () -> Diff.parse(context.session()
                                .runs()
                                .get(run.runId())
                                .trace()
                                .diff()),
                        diff::show,
                        failure::set);
        return Ui.section(
                "The run",
                Cards.link(run, context.navigator()::open),
                Notice.of(Tone.DANGER, failure),
                Ui.styled(diff, "framed"));
    }
}
