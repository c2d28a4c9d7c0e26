package dev.precedent.server.mcp;

import dev.precedent.engine.api.Session;
import dev.precedent.model.Progress;
import java.util.function.BooleanSupplier;

/// One call of a tool: who makes it, and on which project.
///
/// @param client the client's own name for itself
/// @param progress reaches the client if it asked for progress
/// @param ending whether the server is about to stop, so that a wait should end now
record Call(Session session, String client, Progress progress, BooleanSupplier ending) {}
