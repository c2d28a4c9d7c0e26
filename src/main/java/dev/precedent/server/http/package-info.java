/// The HTTP front door: the routes, the live feed over WebSocket, and the gate before them and MCP.
@NullMarked
package dev.precedent.server.http;

import org.jspecify.annotations.NullMarked;
