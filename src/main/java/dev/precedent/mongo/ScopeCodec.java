package dev.precedent.mongo;

import dev.precedent.model.knowledge.Scope;
import org.bson.BsonArray;
import org.bson.BsonReader;
import org.bson.BsonString;
import org.bson.BsonWriter;
import org.bson.codecs.BsonArrayCodec;
import org.bson.codecs.Codec;
import org.bson.codecs.DecoderContext;
import org.bson.codecs.EncoderContext;

/// A scope as the array of its globs.
final class ScopeCodec implements Codec<Scope> {
    private static final Codec<BsonArray> ARRAYS = new BsonArrayCodec();

    static BsonArray write(Scope scope) {
        return new BsonArray(scope.globs().stream().map(BsonString::new).toList());
    }

    /// Most decisions share their scope with others, or have none.
    static Scope read(BsonArray globs) {
        return globs.isEmpty()
                ? Scope.NONE
                : new Scope(globs.stream()
                        .map(glob -> glob.asString().getValue().intern())
                        .toList());
    }

    @Override
    public void encode(BsonWriter writer, Scope scope, EncoderContext context) {
        ARRAYS.encode(writer, write(scope), context);
    }

    @Override
    public Scope decode(BsonReader reader, DecoderContext context) {
        return read(ARRAYS.decode(reader, context));
    }

    @Override
    public Class<Scope> getEncoderClass() {
        return Scope.class;
    }
}
