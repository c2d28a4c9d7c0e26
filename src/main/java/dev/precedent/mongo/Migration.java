package dev.precedent.mongo;

import java.util.function.UnaryOperator;
import org.bson.BsonDocument;

/// The step from one format to the next. It sees one document at a time, so that it serves a database and a backup
/// alike.
///
/// @param change gets each document of the collection once, and may alter it; it must keep `_id`, and must pass over
///     what it does not recognise, because other programs write here too
record Migration(String collection, UnaryOperator<BsonDocument> change) {}
