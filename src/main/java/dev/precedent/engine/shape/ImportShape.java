package dev.precedent.engine.shape;

import dev.precedent.engine.api.Transfers;
import java.util.List;

/// What an import did.
///
/// @param offered how many of the imported are new instructions, which wait in Review
public record ImportShape(int imported, int unchanged, int offered, List<Skipped> skipped) {

    /// A file or row that was left out.
    public record Skipped(String path, String reason) {}

    public static ImportShape of(Transfers.Imported result) {
        return new ImportShape(
                result.imported(),
                result.unchanged(),
                result.offered(),
                result.skipped().stream()
                        .map(skipped -> new Skipped(skipped.path(), skipped.reason()))
                        .toList());
    }
}
