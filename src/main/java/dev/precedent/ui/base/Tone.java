package dev.precedent.ui.base;

import dev.precedent.model.Words;
import javafx.scene.Node;

/// What a colour means. Its style class sets `-tone-fg`, `-tone-bg` and `-tone-line` for a node and its children.
public enum Tone {
    NEUTRAL,
    ACCENT,
    SUCCESS,
    WARNING,
    DANGER;

    private static final String PREFIX = "tone-";

    /// Replaces the node's tone with this one.
    public <N extends Node> N paint(N node) {
        String styleClass = PREFIX + Words.of(this);
        if (!node.getStyleClass().contains(styleClass)) {
            node.getStyleClass().removeIf(name -> name.startsWith(PREFIX));
            node.getStyleClass().add(styleClass);
        }
        return node;
    }
}
