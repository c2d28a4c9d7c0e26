package dev.precedent.ui.decisions;

import dev.precedent.model.AgentId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.decisions.model.Happening;
import dev.precedent.ui.widget.Cards;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Ui;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/// A row of the live feed. Every write shifts all of them, so each makes its nodes once and then only fills them.
final class HappeningRow extends VBox {
    private static final int LONGEST = 160;

    private final Label agent = Ui.grow(Cards.agent(AgentId.ORCHESTRATOR));
    private final Label what = Ui.label("", Ui.MUTED, Ui.SMALL);
    private final Label chosen = Ui.text("");
    private final Label question = Ui.line("", Ui.MUTED, Ui.SMALL);

    HappeningRow() {
        super(3);
        getChildren().addAll(Ui.row(8, agent, what), chosen, question);
    }

    Region show(Happening entry) {
        Decision decision = entry.decision();
        agent.setText(Texts.name(decision.agent()));
        ((FontIcon) agent.getGraphic()).setIconCode(Look.iconOf(decision.agent()));
        what.setText(entry.what());
        chosen.setText(Words.shorten(decision.statement().chosen(), LONGEST));
        question.setText(Words.shorten(Cards.subtitle(decision), LONGEST));
        return this;
    }
}
