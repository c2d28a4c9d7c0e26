package dev.precedent.ui.run.graph;

import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;

/// Shows a drawing fitted to the room there is, until the person zooms or drags it.
final class Viewport extends Pane {
    static final double MARGIN = 10;
    static final double LARGEST_FIT = 1.2;

    private final Scale scale = new Scale();
    private final Translate offset = new Translate();
    private Dimension2D size = new Dimension2D(1, 1);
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
        layoutBoundsProperty().subscribe(this::refit);
        setOnScroll(scroll -> zoom(Math.pow(1.003, scroll.getDeltaY()), scroll.getX(), scroll.getY()));
        setOnZoom(pinch -> zoom(pinch.getZoomFactor(), pinch.getX(), pinch.getY()));
        setOnMousePressed(press -> grabbed = new Point2D(press.getX() - offset.getX(), press.getY() - offset.getY()));
        setOnMouseDragged(drag -> {
            fitted = false;
            moveTo(drag.getX() - grabbed.getX(), drag.getY() - grabbed.getY());
        });
    }

    void holds(double width, double height) {
        size = new Dimension2D(width, height);
        refit();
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
        scale.setX(Math.clamp(before * factor, 0.3, 3));
        double change = scale.getX() / before;
        fitted = false;
        moveTo(x - (x - offset.getX()) * change, y - (y - offset.getY()) * change);
    }

    private void refit() {
        if (fitted) {
            double room = Math.min(
                    (getLayoutBounds().getWidth() - 2 * MARGIN) / size.getWidth(),
                    (getHeight() - 2 * MARGIN) / size.getHeight());
            scale.setX(Math.clamp(room, 0.3, LARGEST_FIT));
            moveTo(
                    (getWidth() - size.getWidth() * scale.getX()) / 2,
                    (getHeight() - size.getHeight() * scale.getX()) / 2);
        }
    }

    private void moveTo(double x, double y) {
        offset.setX(Math.rint(x));
        offset.setY(Math.rint(y));
    }
}
