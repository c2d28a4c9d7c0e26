/// MongoDB, the only state that Precedent's processes share. Publishers and BSON stop here: callers block.
@NullMarked
package dev.precedent.mongo;

import org.jspecify.annotations.NullMarked;
