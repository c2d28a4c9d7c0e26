@NullMarked
package dev.precedent.formats.yaml;

import org.jspecify.annotations.NullMarked;

/// YAML that people write: read with messages that name the line and key, and edited in place.
