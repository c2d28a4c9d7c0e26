package dev.precedent.engine.shape;

import dev.precedent.model.docs.LineRange;
import dev.precedent.model.docs.Receipt;
import java.util.List;

/// What an agent was sent of one doc.
public record ReceiptShape(
        String path, String sha256, double coverage, List<Lines> ranges, Receipt.Mode mode, boolean builtIn) {

    /// Lines counted from 1, with both ends included.
    public record Lines(int first, int last) {
        static Lines of(LineRange range) {
            return new Lines(range.first(), range.last());
        }
    }

    public static ReceiptShape of(Receipt receipt) {
        return new ReceiptShape(
                receipt.path(),
                receipt.sha256(),
                receipt.coverage(),
                receipt.ranges().stream().map(Lines::of).toList(),
                receipt.mode(),
                receipt.builtIn());
    }
}
