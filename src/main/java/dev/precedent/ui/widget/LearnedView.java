package dev.precedent.ui.widget;

import dev.precedent.engine.api.Verdicts;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.state.VerdictModel;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// Which confidences a verdict moved, from what to what. It takes no room until one has.
public final class LearnedView extends VBox {
    private final Consumer<DecisionId> open;

    public LearnedView(VerdictModel model, Consumer<DecisionId> open) {
        this.open = open;
        ObservableValue<List<Verdicts.Move>> moves = Ui.whileShown(this, model.learned());
        getChildren().add(Ui.styled(Ui.section("What was learned", Ui.each(moves, this::move)), "learned"));
        moves.subscribe(all -> Ui.show(this, !all.isEmpty()));
    }

    private Node move(Verdicts.Move move) {
        Decision before = move.before();
        Decision after = move.after();
        double now = after.evidence().confidence();
        Look look = new Look(Feather.PLUS, "New rule", Tone.ACCENT);
        if (before != null) {
            double then = before.evidence().confidence();
            String figures = Texts.percent(then) + " → " + Texts.percent(now);
            look = now == then
                    ? new Look(Feather.MINUS, figures, Tone.NEUTRAL)
                    : now > then
                            ? new Look(Feather.TRENDING_UP, figures, Tone.SUCCESS)
                            : new Look(Feather.TRENDING_DOWN, figures, Tone.DANGER);
        }
        String chosen = Words.shorten(after.statement().chosen(), 120);
        VBox card = Ui.column(
                3,
                Ui.row(8, Ui.grow(Ui.line(Texts.name(after.agent()), Ui.MUTED, Ui.SMALL)), Badge.plain(look)),
                Ui.text(chosen));
        if (before == null) {
            card.getChildren().add(Ui.text(Cards.scope(after.scope()), Ui.MUTED, Ui.SMALL));
        }
        Guard guard = after.curation().guard();
        if (guard != null
                && (before == null || !guard.saysSameAs(before.curation().guard()))) {
            card.getChildren()
                    .addAll(Badge.plain(new Look(Feather.SHIELD, "Guard on trial", Tone.WARNING)), Cards.guard(guard));
        }
        return Ui.clickable(card, look.word() + ": " + chosen, () -> open.accept(after.decisionId()));
    }
}
