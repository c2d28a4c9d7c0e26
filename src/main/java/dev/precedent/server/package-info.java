/// What the HTTP and the MCP front doors share: records as JSON Schemas, and JSON as checked records.
@NullMarked
package dev.precedent.server;

import org.jspecify.annotations.NullMarked;
