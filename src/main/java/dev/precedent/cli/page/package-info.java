/// What each answer looks like to a person. Nothing here calls a use case.
@NullMarked
package dev.precedent.cli.page;

import org.jspecify.annotations.NullMarked;
