package dev.precedent.ui.widget;

import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.Region;

/// A button whose content takes its whole width, and wraps.
final class ContentButton extends Button {
    private final Region content;

    ContentButton(Region content) {
        super("", content);
        this.content = content;
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        setMinSize(0, USE_PREF_SIZE);
        setMaxWidth(Double.MAX_VALUE);
        getStyleClass().setAll("clickable");
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return Filling.height(this, content, width);
    }

    @Override
    protected void layoutChildren() {
        Filling.layOut(this, content);
    }
}
