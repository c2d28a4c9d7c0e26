package dev.precedent.ui.run.graph;

import dev.precedent.model.AgentId;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.Trace;
import dev.precedent.ui.base.Command;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.run.model.ShownRun;
import dev.precedent.ui.state.ProjectState;
import dev.precedent.ui.widget.Ui;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/// The graph of the run on show. It animates only while work flows and its page is on show.
public final class GraphView extends StackPane {
    /// Twelve frames a second read as motion, and leave the cores to the model.
    private static final javafx.util.Duration FRAME = javafx.util.Duration.millis(80);

    /// From this scale up either shape reads well, and the wide one is preferred.
    private static final double READABLE_SCALE = 0.9;

    private final ShownRun shown;
    private final ProjectState state;
    private final Consumer<AgentId> inspect;
    private final Group drawing = new Group();
    private final Viewport viewport = new Viewport(drawing);
    private final Map<AgentId, AgentNode> nodes = new HashMap<>();
    private final Map<Edge, Function<Pipeline, Pipeline.Flow>> edges = new LinkedHashMap<>();
    private final Label loopLabel = Ui.label("", Ui.MUTED, Ui.SMALL, "loop-label");
    private final Timeline ticker = new Timeline(new KeyFrame(FRAME, _ -> tick()));
    private Pipeline pipeline = Pipeline.of(Trace.EMPTY, Trace.EMPTY);
    private @Nullable GraphLayout layout;
    private boolean showing;

    public GraphView(WindowContext context, ShownRun shown, Consumer<AgentId> inspect) {
        this.shown = shown;
        this.inspect = inspect;
        state = context.state();
        HBox zoom = Ui.styled(new HBox(), "zoom");
        Stream.of(
                        Command.of("Zoom out of the graph", Feather.MINUS, () -> viewport.zoom(0.8))
                                .on("Shortcut+Minus"),
                        Command.of("Zoom into the graph", Feather.PLUS, () -> viewport.zoom(1.25))
                                .on("Shortcut+Equals"),
                        Command.of("Fit the graph", Feather.MAXIMIZE, viewport::fit)
                                .on("Shortcut+0"))
                .map(context.commands()::add)
                .forEach(command -> zoom.getChildren().add(Ui.iconButton(command)));
        zoom.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAlignment(zoom, Pos.BOTTOM_LEFT);
        getChildren().addAll(viewport, zoom);
        Ui.named(Ui.styled(this, "graph"), "graph", "The agents of this run");
        ticker.setCycleCount(Animation.INDEFINITE);
        Stream.of(
                        shown.trace(),
                        shown.whole(),
                        shown.inspected(),
                        state.decisions().revision(),
                        state.outcomes().revision(),
                        viewport.layoutBoundsProperty())
                .forEach(source -> source.subscribe((_, _) -> draw()));
    }

    public void showing(boolean now) {
        showing = now;
        draw();
    }

    private void draw() {
        if (!showing) {
            ticker.stop();
            return;
        }
        pipeline = Pipeline.of(shown.trace().getValue(), shown.whole().getValue());
        arrange();
        nodes.forEach((agent, node) -> node.show(
                pipeline, state.tally(agent), agent.equals(shown.inspected().getValue()), shown.now()));
        edges.forEach((edge, flow) -> edge.show(flow.apply(pipeline)));
        int attempts = pipeline.trace().attempts();
        loopLabel.setText(attempts > 1 ? "attempt " + attempts : "on failure");
        if (pipeline.isAtWork() && !shown.replaying().getValue()) {
            ticker.play();
        } else {
            ticker.stop();
        }
    }

    private void tick() {
        Instant now = shown.now();
        nodes.values().forEach(node -> node.tick(now));
        edges.keySet().forEach(Edge::march);
    }

    private void arrange() {
        GraphLayout.Shape shape = bestShape();
        GraphLayout roomy = GraphLayout.of(pipeline.experts(), pipeline.planned(), shape);
        GraphLayout next = shown.whole().getValue().last(RunEvent.Ended.class).isPresent() ? roomy.trimmed() : roomy;
        if (next.equals(layout)) {
            return;
        }
        layout = next;
        connect(next, shape);
        nodes.keySet().retainAll(next.places().keySet());
        // Nodes that stay are left in the scene, so that they keep the focus.
        drawing.getChildren().retainAll(nodes.values());
        var beneath = new ArrayList<Node>(edges.keySet());
        next.frame()
                .ifPresent(box -> beneath.add(Ui.styled(
                        new Rectangle(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight()), "frame")));
        beneath.add(loopLabel);
        drawing.getChildren().addAll(0, beneath);
        int order = beneath.size();
        for (Map.Entry<AgentId, Rectangle2D> place : next.places().entrySet()) {
            AgentNode node = nodes.computeIfAbsent(place.getKey(), this::newNode);
            if (node.getParent() == null) {
                drawing.getChildren().add(order, node);
            }
            node.relocate(place.getValue().getMinX(), place.getValue().getMinY());
            order++;
        }
        viewport.holds(next.bounds());
    }

    private AgentNode newNode(AgentId agent) {
        var node = new AgentNode(agent, () -> inspect.accept(agent));
        node.onTabbedTo(() -> viewport.reveal(node.getBoundsInParent()));
        return node;
    }

    /// Judged by the planned experts, so that a late one does not fold the graph.
    private GraphLayout.Shape bestShape() {
        return Collections.max(
                List.of(GraphLayout.Shape.values()),
                Comparator.comparingDouble(shape -> Math.min(
                        READABLE_SCALE,
                        GraphLayout.of(
                                        pipeline.experts().stream()
                                                .limit(pipeline.planned())
                                                .toList(),
                                        pipeline.planned(),
                                        shape)
                                .scaleIn(
                                        viewport.getWidth() - 2 * Viewport.MARGIN,
                                        viewport.getHeight() - 2 * Viewport.MARGIN))));
    }

    private void connect(GraphLayout places, GraphLayout.Shape shape) {
        Rectangle2D research = places.place(AgentId.RESEARCH);
        Rectangle2D implement = places.place(AgentId.IMPLEMENT);
        Rectangle2D verify = places.place(AgentId.VERIFY);
        edges.clear();
        edges.put(Edge.between(places.place(AgentId.ORCHESTRATOR), research, shape), run -> run.into(AgentId.RESEARCH));
        places.frame()
                .ifPresentOrElse(
                        frame -> {
                            edges.put(Edge.between(research, frame, shape), Pipeline::intoExperts);
                            edges.put(Edge.between(frame, implement, shape), run -> run.into(AgentId.IMPLEMENT));
                        },
                        () -> pipeline.experts().forEach(expert -> {
                            edges.put(Edge.between(research, places.place(expert), shape), run -> run.into(expert));
                            edges.put(Edge.between(places.place(expert), implement, shape), run -> run.outOf(expert));
                        }));
        edges.put(Edge.between(implement, verify, shape), run -> run.into(AgentId.VERIFY));
        edges.put(Ui.named(Edge.loop(verify, implement), "loop", "From Verify back to Implement"), Pipeline::loop);
        loopLabel.relocate((implement.getMaxX() + verify.getMinX()) / 2 - 34, implement.getMaxY() + 11);
    }
}
