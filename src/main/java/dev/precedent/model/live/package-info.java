/// What the database's change stream tells its followers.
@NullMarked
package dev.precedent.model.live;

import org.jspecify.annotations.NullMarked;
