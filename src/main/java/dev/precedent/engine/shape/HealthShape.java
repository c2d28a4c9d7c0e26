package dev.precedent.engine.shape;

import dev.precedent.model.setup.Health;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Whether a run could start now.
///
/// @param model the name of the model that a run would use
public record HealthShape(boolean ok, @Nullable String model, List<PartShape> parts) {

    /// One thing that Precedent needs.
    public record PartShape(
            String name,
            boolean ok,
            String detail,
            @Nullable String remedy) {}

    public static HealthShape of(Health health) {
        return new HealthShape(
                health.ok(),
                health.model(),
                health.parts().stream()
                        .map(part -> new PartShape(part.name(), part.ok(), part.detail(), part.remedy()))
                        .toList());
    }
}
