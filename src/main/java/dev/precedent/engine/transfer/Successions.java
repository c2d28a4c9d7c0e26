package dev.precedent.engine.transfer;

import dev.precedent.model.knowledge.DecisionStatus;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/// Which record replaces which, going by what either of the two says.
final class Successions {
    private Successions() {}

    /// Each replaced record's successor, by path. A record's own word comes first, and no link closes a cycle.
    static Map<String, String> among(Collection<Incoming> records) {
        var successors = new HashMap<String, String>();
        for (Incoming record : records) {
            if (record.form() instanceof Incoming.Adr adr && adr.supersededBy() != null) {
                link(successors, record.path(), adr.supersededBy());
            }
        }
        for (Incoming record : records) {
            if (record.form() instanceof Incoming.Adr adr && tookEffect(record)) {
                adr.supersedes().forEach(old -> link(successors, old, record.path()));
            }
        }
        return successors;
    }

    /// Adds a link, unless there is one from there already or it would close a cycle.
    static <T> void link(Map<T, T> successors, T old, T successor) {
        if (Stream.iterate(successor, Objects::nonNull, successors::get).noneMatch(old::equals)) {
            successors.putIfAbsent(old, successor);
        }
    }

    /// A record that is only proposed, or was rejected, replaces nothing.
    private static boolean tookEffect(Incoming record) {
        DecisionStatus status = record.curation().declaredStatus();
        return status == DecisionStatus.ACTIVE || status == DecisionStatus.SUPERSEDED;
    }
}
