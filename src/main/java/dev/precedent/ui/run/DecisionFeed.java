package dev.precedent.ui.run;

import dev.precedent.model.DecisionId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.state.LiveTable;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.Cards;
import dev.precedent.ui.widget.EmptyState;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Meter;
import dev.precedent.ui.widget.Rows;
import dev.precedent.ui.widget.Ui;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// The latest decisions, as they are made.
final class DecisionFeed extends VBox {
    private static final int SHOWN = 40;

    DecisionFeed(WindowContext context) {
        Rows<Decision> rows = Ui.named(
                new Rows<>(DecisionFeed::draw, decision -> decision.statement().chosen()),
                "decision-feed",
                "Latest decisions");
        rows.setPlaceholder(new EmptyState(
                Feather.GIT_COMMIT, "No decisions yet", "What the agents decide appears here as it happens."));
        rows.onChosen(decision -> context.navigator().open(decision.decisionId()));
        LiveTable<DecisionId, Decision> decisions = context.state().decisions();
        Ui.whileShown(this, decisions.revision())
                .subscribe(_ -> rows.update(decisions
                        .newestFirst()
                        .filter(Decision::isCurrent)
                        .limit(SHOWN)
                        .toList()));
        getChildren().addAll(Ui.label("Latest decisions", Ui.HEADING, "list-heading"), rows);
    }

    private static Region draw(Decision decision) {
        HBox facts = Ui.row(
                6,
                Ui.grow(Cards.agent(decision.agent())),
                decision.golden()
                        ? Badge.plain(Look.GOLDEN)
                        : Meter.of(decision.evidence().confidence()));
        String chosen = Words.shorten(decision.statement().chosen(), 84);
        return Ui.column(3, facts, Ui.text(chosen));
    }
}
