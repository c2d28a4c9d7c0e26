package dev.precedent.ui.diff;

import javafx.geometry.Orientation;
import javafx.scene.layout.Region;

/// Two nodes side by side, equally wide, and as tall as the taller one's wrapped text.
final class Halves extends Region {
    private final Region left;
    private final Region right;

    Halves(Region left, Region right) {
        this.left = left;
        this.right = right;
        getChildren().addAll(left, right);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        double half = width < 0 ? -1 : Math.floor(width / 2);
        return Math.max(left.prefHeight(half), right.prefHeight(half));
    }

    @Override
    protected void layoutChildren() {
        double half = Math.floor(getWidth() / 2);
        left.resizeRelocate(0, 0, half, getHeight());
        right.resizeRelocate(half, 0, getWidth() - half, getHeight());
    }
}
