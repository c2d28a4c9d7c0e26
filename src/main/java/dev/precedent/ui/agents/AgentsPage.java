package dev.precedent.ui.agents;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.AgentId;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.Page;
import dev.precedent.ui.page.Place;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Ui;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.SequencedMap;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/// "Is it working?", above a card for each agent.
public final class AgentsPage implements Page {
    private static final double CARD_WIDTH = 330;
    private static final int MOST_COLUMNS = 5;

    private final WindowContext context;
    private final AgentsModel model;
    private final GridPane grid = new GridPane(14, 14);
    private final ScrollPane scroll = Ui.scroll(new Region());
    private final SequencedMap<AgentId, AgentCard> cards = new LinkedHashMap<>();
    private Optional<AgentId> sought = Optional.empty();

    public AgentsPage(WindowContext context) {
        this.context = context;
        model = new AgentsModel(context);
    }

    @Override
    public String title() {
        return "Agents";
    }

    @Override
    public Ikon icon() {
        return Feather.USERS;
    }

    @Override
    public Node view() {
        model.agents().subscribe(agents -> {
            cards.clear();
            agents.forEach(agent -> cards.put(agent.id(), new AgentCard(context, model, agent)));
            arrange();
            reveal();
        });
        scroll.widthProperty().map(_ -> columns()).subscribe((_, _) -> arrange());
        scroll.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(javafx.stage.Window::focusedProperty)
                .subscribe((before, now) -> {
                    if (Boolean.FALSE.equals(before) && Boolean.TRUE.equals(now)) {
                        model.update();
                    }
                });
        scroll.setContent(Ui.styled(
                Ui.column(
                        14,
                        Notice.of(Tone.DANGER, model.failure(), Ui.button("Try again", model::update)),
                        new ScoreboardView(model.scoreboard()),
                        Ui.when(
                                model.failure()
                                        .flatMap(failure ->
                                                model.agents().map(agents -> agents.isEmpty() && failure.isEmpty())),
                                Ui.label("Reading the agents…", Ui.MUTED)),
                        grid),
                "page-body"));
        return Ui.styled(scroll, "side");
    }

    @Override
    public void showing(boolean showing) {
        model.showing(showing);
        cards.values().forEach(card -> card.getStyleClass().remove("sought"));
    }

    @Override
    public boolean holds(Place place) {
        return place instanceof Place.OfAgent;
    }

    @Override
    public void open(Place place) {
        if (place instanceof Place.OfAgent(AgentId agent)) {
            sought = Optional.of(agent);
            reveal();
        }
    }

    private void reveal() {
        sought.map(cards::get).ifPresent(card -> {
            sought = Optional.empty();
            card.getStyleClass().add("sought");
            Parent root = requireNonNullElse(scroll.getParent(), scroll);
            root.applyCss();
            root.layout();
            double hidden = scroll.getContent().getLayoutBounds().getHeight() - scroll.getHeight();
            scroll.setVvalue(
                    Math.clamp((grid.getLayoutY() + card.getLayoutY() - grid.getVgap()) / Math.max(1, hidden), 0, 1));
        });
    }

    private int columns() {
        return Math.clamp((int) ((scroll.getWidth() - 30) / (CARD_WIDTH + grid.getHgap())), 1, MOST_COLUMNS);
    }

    private void arrange() {
        int columns = columns();
        var column = new ColumnConstraints();
        column.setPercentWidth(100.0 / columns);
        grid.getColumnConstraints().setAll(Collections.nCopies(columns, column));
        grid.getChildren().clear();
        cards.values()
                .forEach(card -> grid.add(
                        card,
                        grid.getChildren().size() % columns,
                        grid.getChildren().size() / columns));
    }
}
