/// Architecture decision records as people write them: MADR, Nygard, log4brains and their many relatives.
@NullMarked
package dev.precedent.formats.adr;

import org.jspecify.annotations.NullMarked;
