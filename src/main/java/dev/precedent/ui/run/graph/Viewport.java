package dev.precedent.ui.run.graph;

import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;

/// Shows a drawing fitted to the room there is, until the person zooms or drags it.
final class Viewport extends Pane {
    static final double MARGIN = 10;

    private static final double SMALLEST = 0.3;
    private static final double LARGEST_FIT = 1.2;
    private static final double LARGEST = 3;

    private final Scale scale = new Scale();
    private final Translate offset = new Translate();
    private Rectangle2D extent = new Rectangle2D(0, 0, 1, 1);
    private Point2D grabbed = Point2D.ZERO;
    private boolean fitted = true;

    Viewport(Group drawing) {
        drawing.getTransforms().addAll(offset, scale);
        getChildren().add(drawing);
        scale.yProperty().bind(scale.xProperty());
        var clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        layoutBoundsProperty().subscribe((_, _) -> refit());
        setOnScroll(scroll -> zoom(Math.pow(1.003, scroll.getDeltaY()), scroll.getX(), scroll.getY()));
        setOnZoom(pinch -> zoom(pinch.getZoomFactor(), pinch.getX(), pinch.getY()));
        setOnMousePressed(press -> grabbed = new Point2D(press.getX() - offset.getX(), press.getY() - offset.getY()));
        setOnMouseDragged(drag -> {
            fitted = false;
            moveTo(drag.getX() - grabbed.getX(), drag.getY() - grabbed.getY());
        });
    }

    /// A drawing of another size is fitted afresh: where the last one was dragged to, it might be out of sight.
    void holds(Rectangle2D bounds) {
        fitted |= !bounds.equals(extent);
        extent = bounds;
        refit();
    }

    /// Pans until that part of the drawing is in view.
    void reveal(Bounds part) {
        Bounds shown = offset.transform(scale.transform(part));
        moveTo(
                offset.getX() + shift(shown.getMinX(), shown.getMaxX(), getWidth()),
                offset.getY() + shift(shown.getMinY(), shown.getMaxY(), getHeight()));
    }

    private static double shift(double from, double to, double room) {
        return from < 0 ? MARGIN - from : to > room ? room - MARGIN - to : 0;
    }

    void fit() {
        fitted = true;
        refit();
    }

    void zoom(double factor) {
        zoom(factor, getWidth() / 2, getHeight() / 2);
    }

    private void zoom(double factor, double x, double y) {
        double before = scale.getX();
        scale.setX(Math.clamp(before * factor, SMALLEST, LARGEST));
        double change = scale.getX() / before;
        fitted = false;
        moveTo(x - (x - offset.getX()) * change, y - (y - offset.getY()) * change);
    }

    private void refit() {
        if (fitted) {
            double room = Math.min(
                    (getWidth() - 2 * MARGIN) / extent.getWidth(), (getHeight() - 2 * MARGIN) / extent.getHeight());
            scale.setX(Math.clamp(room, SMALLEST, LARGEST_FIT));
            moveTo(
                    (getWidth() - (extent.getMinX() + extent.getMaxX()) * scale.getX()) / 2,
                    (getHeight() - (extent.getMinY() + extent.getMaxY()) * scale.getX()) / 2);
        }
    }

    private void moveTo(double x, double y) {
        offset.setX(Math.rint(x));
        offset.setY(Math.rint(y));
    }
}
