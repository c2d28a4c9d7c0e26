/// The Agents page: what each agent knows, must read, and how well that is going.
@NullMarked
package dev.precedent.ui.agents;

import org.jspecify.annotations.NullMarked;
