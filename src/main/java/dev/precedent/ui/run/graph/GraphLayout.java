package dev.precedent.ui.run.graph;

import static java.util.Objects.requireNonNull;

import dev.precedent.model.AgentId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;

/// Where the nodes stand. Every stage has its place from the start, and an expert who joins late stands beside the
/// others, so nothing moves as a run unfolds.
///
/// @param frame the box around the experts when they fill more than one rank, and edges to each would cross the rest
record GraphLayout(Map<AgentId, Rectangle2D> places, Optional<Rectangle2D> frame, Rectangle2D bounds) {
    static final double NODE_WIDTH = 192;
    static final double NODE_HEIGHT = 72;
    static final double LOOP_DEPTH = 24;

    private static final int RANK = 3;
    private static final double FRAME = 10;

    /// Left to right in one line, or folded into three rows for a narrow pane.
    enum Shape {
        WIDE,
        FOLDED
    }

    /// `planned` says how many of the experts were known together; any that come later take the free places.
    static GraphLayout of(List<AgentId> experts, int planned, Shape shape) {
        boolean wide = shape == Shape.WIDE;
        // A fifth lane would shrink the folded shape more than a second rank does.
        int perRank = experts.size() <= (wide ? 5 : 4) ? experts.size() : RANK;
        int ranks = Math.ceilDiv(experts.size(), perRank);
        double inset = ranks > 1 ? FRAME : 0;
        double across = wide ? NODE_HEIGHT + 16 : NODE_WIDTH + 26;
        double along = wide ? NODE_WIDTH : NODE_HEIGHT;
        double gap = wide ? 38 : 30;
        double first = (wide ? 2 : 1) * (along + gap) + inset;
        double after = first + ranks * (along + FRAME) - FRAME + inset + gap;
        BiFunction<Double, Integer, Rectangle2D> place = (distance, lane) -> wide
                ? new Rectangle2D(distance, inset + lane * across, NODE_WIDTH, NODE_HEIGHT)
                : new Rectangle2D(inset + lane * across, distance, NODE_WIDTH, NODE_HEIGHT);

        var places = new LinkedHashMap<AgentId, Rectangle2D>();
        places.put(AgentId.ORCHESTRATOR, place.apply(0.0, wide ? 1 : 0));
        places.put(AgentId.RESEARCH, place.apply(wide ? along + gap : 0, 1));
        List<Integer> lanes = planned == 1
                ? List.of(1, 0, 2, 3, -1)
                : planned == 2 ? List.of(0, 2, 1, 3, -1) : List.of(0, 1, 2, 3, -1);
        for (int i = 0; i < experts.size(); i++) {
            int rank = i / perRank;
            places.put(experts.get(i), place.apply(first + rank * (along + FRAME), lanes.get(i % perRank)));
        }
        places.put(AgentId.IMPLEMENT, place.apply(after, 1));
        places.put(AgentId.VERIFY, wide ? place.apply(after + along + gap, 1) : place.apply(after, 2));

        double breadth = 2 * (inset + across) + (wide ? NODE_HEIGHT : NODE_WIDTH);
        double start = first - inset;
        double depth = after - gap - start;
        Rectangle2D frame =
                wide ? new Rectangle2D(start, 0, depth, breadth) : new Rectangle2D(0, start, breadth, depth);
        // The wide shape grows on both sides, which keeps its middle where it was.
        double outer = perRank > RANK ? across : 0;
        Rectangle2D bounds = wide
                ? new Rectangle2D(0, -outer, after + 2 * along + gap, breadth + 2 * outer)
                : new Rectangle2D(0, 0, breadth + outer, after + along + LOOP_DEPTH);
        return new GraphLayout(places, ranks > 1 ? Optional.of(frame) : Optional.empty(), bounds);
    }

    /// Without the room that was kept for experts who never came.
    GraphLayout trimmed() {
        List<Rectangle2D> drawn =
                Stream.concat(places.values().stream(), frame.stream()).toList();
        double top = drawn.stream().mapToDouble(Rectangle2D::getMinY).min().orElseThrow();
        double bottom = drawn.stream()
                .mapToDouble(Rectangle2D::getMaxY)
                .reduce(place(AgentId.VERIFY).getMaxY() + LOOP_DEPTH, Math::max);
        return new GraphLayout(places, frame, new Rectangle2D(bounds.getMinX(), top, bounds.getWidth(), bottom - top));
    }

    Rectangle2D place(AgentId agent) {
        return requireNonNull(places.get(agent));
    }

    double scaleIn(double roomWidth, double roomHeight) {
        return Math.min(roomWidth / bounds.getWidth(), roomHeight / bounds.getHeight());
    }
}
