package dev.precedent.engine.shape;

import dev.precedent.engine.api.Transfers;
import java.util.List;

/// What an import did.
public record ImportShape(int imported, int unchanged, List<Skipped> skipped) {

    /// A file or row that was left out.
    public record Skipped(String path, String reason) {}

    public static ImportShape of(Transfers.Imported result) {
        return new ImportShape(
                result.imported(),
                result.unchanged(),
                result.skipped().stream()
                        .map(skipped -> new Skipped(skipped.path(), skipped.reason()))
                        .toList());
    }
}
