@NullMarked
package dev.precedent.engine.agent;

import org.jspecify.annotations.NullMarked;

/// The orchestrator and its agents.
