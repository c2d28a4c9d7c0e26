/// The MCP front door: the same tools and resources over standard streams and over Streamable HTTP.
@NullMarked
package dev.precedent.server.mcp;

import org.jspecify.annotations.NullMarked;
