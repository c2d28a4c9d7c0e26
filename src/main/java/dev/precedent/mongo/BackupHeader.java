package dev.precedent.mongo;

import dev.precedent.model.AgentId;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What a backup says of itself, before its documents.
///
/// @param format that of its documents; every release finds it here, whatever else has changed
/// @param collections in the order in which they follow
/// @param agents those that had a view
/// @param model the one that a person had chosen for runs
public record BackupHeader(
        int format,
        Instant createdAt,
        List<String> collections,
        List<AgentId> agents,
        @Nullable String model) {}
