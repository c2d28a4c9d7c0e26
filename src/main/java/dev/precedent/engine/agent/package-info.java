/// The orchestrator and its agents.
@NullMarked
package dev.precedent.engine.agent;

import org.jspecify.annotations.NullMarked;
