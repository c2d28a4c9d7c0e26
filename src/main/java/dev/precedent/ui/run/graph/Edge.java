package dev.precedent.ui.run.graph;

import dev.precedent.model.Words;
import dev.precedent.ui.widget.Ui;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.shape.CubicCurve;
import javafx.scene.shape.Polygon;

/// An arrow between two boxes. Its dashes march while work flows along it.
final class Edge extends Group {
    private final CubicCurve curve = Ui.styled(new CubicCurve(), "wire");
    private final Polygon head = Ui.styled(new Polygon(), "head");
    private Pipeline.Flow flow = Pipeline.Flow.PENDING;

    private Edge(Point2D from, Point2D out, Point2D in, Point2D to) {
        Point2D heading = to.subtract(in).normalize();
        Point2D neck = to.subtract(heading.multiply(7));
        Point2D side = new Point2D(-heading.getY(), heading.getX()).multiply(3.5);
        curve.setStartX(from.getX());
        curve.setStartY(from.getY());
        curve.setControlX1(out.getX());
        curve.setControlY1(out.getY());
        curve.setControlX2(in.getX());
        curve.setControlY2(in.getY());
        curve.setEndX(neck.getX());
        curve.setEndY(neck.getY());
        Stream.of(to.subtract(heading), neck.add(side), neck.subtract(side))
                .forEach(corner -> head.getPoints().addAll(corner.getX(), corner.getY()));
        getChildren().addAll(curve, head);
        getStyleClass().add("edge");
        setMouseTransparent(true);
    }

    static Edge between(Rectangle2D from, Rectangle2D to, GraphLayout.Shape shape) {
        boolean sideways = shape == GraphLayout.Shape.WIDE || from.getMinY() == to.getMinY();
        Point2D start = sideways ? new Point2D(from.getMaxX(), middle(from).getY()) : bottom(from);
        Point2D end = sideways
                ? new Point2D(to.getMinX(), middle(to).getY())
                : new Point2D(middle(to).getX(), to.getMinY());
        Point2D pull = sideways
                ? new Point2D((end.getX() - start.getX()) * 0.7, 0)
                : new Point2D(0, (end.getY() - start.getY()) * 0.85);
        return new Edge(start, start.add(pull), end.subtract(pull), end);
    }

    /// The way back, beneath both boxes.
    static Edge loop(Rectangle2D from, Rectangle2D to) {
        double dip = GraphLayout.LOOP_DEPTH;
        return new Edge(bottom(from), bottom(from).add(0, dip), bottom(to).add(0, dip + 4), bottom(to));
    }

    void show(Pipeline.Flow shown) {
        flow = shown;
        for (Pipeline.Flow each : Pipeline.Flow.values()) {
            pseudoClassStateChanged(PseudoClass.getPseudoClass(Words.of(each)), each == shown);
        }
    }

    void march() {
        if (flow == Pipeline.Flow.FLOWING) {
            // The dashes repeat every ten pixels.
            curve.setStrokeDashOffset((curve.getStrokeDashOffset() + 8) % 10);
        }
    }

    private static Point2D middle(Rectangle2D box) {
        return new Point2D(box.getMinX() + box.getWidth() / 2, box.getMinY() + box.getHeight() / 2);
    }

    private static Point2D bottom(Rectangle2D box) {
        return new Point2D(middle(box).getX(), box.getMaxY());
    }
}
