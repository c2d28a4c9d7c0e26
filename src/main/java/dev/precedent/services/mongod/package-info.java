/// The private `mongod` of one home: its command line, its secrets and what its log means.
@NullMarked
package dev.precedent.services.mongod;

import org.jspecify.annotations.NullMarked;
