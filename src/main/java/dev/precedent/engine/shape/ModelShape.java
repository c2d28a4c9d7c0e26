package dev.precedent.engine.shape;

import dev.precedent.model.setup.ModelChoice;

/// A model that is installed, or could be.
public record ModelShape(String name, long bytes, boolean installed, boolean selected, String note) {
    public static ModelShape of(ModelChoice model) {
        return new ModelShape(model.name(), model.bytes(), model.installed(), model.selected(), model.note());
    }
}
