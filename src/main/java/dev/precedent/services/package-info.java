/// Finding, installing, starting and stopping the programs that Precedent runs for the user.
@NullMarked
package dev.precedent.services;

import org.jspecify.annotations.NullMarked;
