package dev.precedent.server;

import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// What a client is told about a failure.
public final class ClientFaults {
    private static final Logger LOG = LoggerFactory.getLogger(ClientFaults.class);

    private ClientFaults() {}

    /// A fault of Precedent's own is logged, and only named.
    public static String explain(Throwable failure) {
        return switch (failure) {
            case PrecedentException known -> known.getMessage();
            case Cancelled _ -> "The request was cancelled.";
            default -> {
                LOG.error("A request failed unexpectedly", failure);
                yield "Precedent hit a fault of its own: %s. The details are in the data folder's logs."
                        .formatted(Words.shorten(failure.toString(), 200));
            }
        };
    }
}
