/// YAML that people write: read with messages that name the line and key, and edited in place.
@NullMarked
package dev.precedent.formats.yaml;

import org.jspecify.annotations.NullMarked;
