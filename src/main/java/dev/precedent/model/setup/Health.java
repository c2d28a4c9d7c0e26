package dev.precedent.model.setup;

import java.util.List;
import org.jspecify.annotations.Nullable;

/// Whether a run could start now.
///
/// @param model the name of the model that a run would use, or null if there is none
public record Health(List<Part> parts, @Nullable String model) {
    public boolean ok() {
        return parts.stream().allMatch(Part::ok);
    }
}
