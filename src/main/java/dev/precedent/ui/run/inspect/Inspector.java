package dev.precedent.ui.run.inspect;

import dev.precedent.model.AgentId;
import dev.precedent.model.Words;
import dev.precedent.model.run.AgentTrace;
import dev.precedent.model.run.Exchange;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.Place;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.run.model.ReadableReply;
import dev.precedent.ui.run.model.ShownRun;
import dev.precedent.ui.run.model.Step;
import dev.precedent.ui.state.Tally;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.EmptyState;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// The agent under inspection: its words as they stream, its decision, precedents, docs and prompts.
public final class Inspector extends StackPane {
    /// A reply with no line breaks would otherwise be wrapped whole at every word that arrives.
    private static final int LATEST_CHARACTERS = 800;

    private static final int LATEST_LINES = 14;

    private final WindowContext context;
    private final ShownRun shown;
    private final Label words = Ui.text("", Ui.MONO, "code-block");
    private final VBox body = Ui.styled(Ui.column(16), "panel-body");
    private final ScrollPane scroll = Ui.scroll(body);
    private final Node empty = new EmptyState(
            Feather.CROSSHAIR,
            "No agent at work",
            "Pick an agent in the graph to see what it was given, and what it decided.");
    private List<RecordedEvent> drawn = List.of();

    public Inspector(WindowContext context, ShownRun shown) {
        this.context = context;
        this.shown = shown;
        Ui.named(Ui.grow(this), "inspector", "Inspector");
        words.setId("model-words");
        getChildren().addAll(scroll, empty);
        Ui.whileShown(this, shown.trace()).subscribe(_ -> draw());
        shown.inspected().subscribe((_, _) -> {
            draw();
            scroll.setVvalue(0);
        });
    }

    private void draw() {
        AgentTrace agent = shown.trace().getValue().of(shown.inspected().getValue());
        empty.setVisible(agent.events().isEmpty());
        scroll.setVisible(!agent.events().isEmpty());
        // Streaming changes one label; only a real step rebuilds the rest.
        List<RecordedEvent> steps = shown.trace().getValue().events().stream()
                .filter(step -> step.event() instanceof RunEvent.Ended
                        || (step.agent().equals(agent.agentId()) && !(step.event() instanceof RunEvent.Streamed)))
                .toList();
        List<Exchange> exchanges = agent.exchanges();
        boolean speaking = agent.status().isActive()
                && !exchanges.isEmpty()
                && exchanges.getLast().reply() == null;
        if (speaking) {
            String text = ReadableReply.of(exchanges.getLast().text());
            List<String> lines = text.substring(Math.max(0, text.length() - LATEST_CHARACTERS))
                    .lines()
                    .toList();
            words.setText(
                    lines.isEmpty()
                            ? "Reading the prompt…"
                            : String.join("\n", lines.subList(Math.max(0, lines.size() - LATEST_LINES), lines.size())));
        }
        if (!steps.equals(drawn) || !agent.agentId().equals(body.getUserData())) {
            drawn = steps;
            body.setUserData(agent.agentId());
            var cards = new AgentCards(context, agent);
            body.getChildren()
                    .setAll(
                            heading(agent),
                            Ui.section("The model is writing", speaking ? List.of(words) : List.of()),
                            Ui.section("Decision", cards.decision()),
                            Ui.section("Report", cards.report()),
                            Ui.section("Precedents offered", cards.precedents()),
                            Ui.section(
                                    "No room for "
                                            + Words.count(agent.withheld().size(), "rule"),
                                    cards.withheld()),
                            Ui.section("Required docs", cards.docs()),
                            Ui.section("Files found", cards.files()),
                            Ui.section("Prompts", cards.prompts()));
        }
    }

    private Node heading(AgentTrace agent) {
        AgentId id = agent.agentId();
        Look look = Look.of(agent.status());
        Node emblem = Tone.ACCENT.paint(Ui.emblem(Look.iconOf(id)));
        VBox heading = Ui.column(8, Ui.row(10, emblem, Ui.grow(Ui.text(Texts.name(id), Ui.TITLE)), new Badge(look)));
        agent.last(RunEvent.Spawned.class)
                .map(Step::describe)
                .or(() -> agent.last(RunEvent.Planned.class).map(Step::describe))
                .ifPresent(why -> heading.getChildren().add(Ui.text(why.word(), Ui.MUTED)));
        agent.last(RunEvent.ContextLoaded.class).ifPresent(loaded -> {
            Tally tally = context.state().tally(id);
            String knows =
                    Words.count(loaded.decisions(), "decision") + ", " + Words.count(loaded.patterns(), "pattern");
            VBox facts = Ui.column(
                    4,
                    Ui.fact(Feather.DATABASE, knows),
                    Ui.fact(Feather.THUMBS_UP, Texts.rate(tally.successes(), tally.judged())));
            heading.getChildren()
                    .add(Ui.clickable(
                            Ui.row(6, Ui.grow(facts), Ui.icon(Feather.CHEVRON_RIGHT)),
                            "All that it knows",
                            () -> context.navigator().open(new Place.OfAgent(id))));
        });
        return heading;
    }
}
