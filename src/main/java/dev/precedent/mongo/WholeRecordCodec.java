package dev.precedent.mongo;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.bson.BsonInvalidOperationException;
import org.bson.BsonReader;
import org.bson.BsonWriter;
import org.bson.codecs.Codec;
import org.bson.codecs.DecoderContext;
import org.bson.codecs.EncoderContext;
import org.bson.codecs.configuration.CodecRegistry;
import org.bson.codecs.record.RecordCodecProvider;
import org.jspecify.annotations.Nullable;

/// The driver's record codec, refusing to make a record with a null where its type allows none.
final class WholeRecordCodec<T> implements Codec<T> {
    private final Codec<T> codec;
    private final List<Method> required;

    WholeRecordCodec(Class<T> type, CodecRegistry registry) {
        this.codec = requireNonNull(new RecordCodecProvider().get(type, registry));
        this.required = Stream.of(type.getRecordComponents())
                .filter(component -> !component.getAnnotatedType().isAnnotationPresent(Nullable.class))
                .map(RecordComponent::getAccessor)
                .toList();
    }

    @Override
    public T decode(BsonReader reader, DecoderContext context) {
        T record = construct(reader, context);
        for (Method accessor : required) {
            if (isMissing(record, accessor)) {
                throw new BsonInvalidOperationException(
                        "a %s has no %s".formatted(getEncoderClass().getSimpleName(), accessor.getName()));
            }
        }
        return record;
    }

    @Override
    public void encode(BsonWriter writer, T value, EncoderContext context) {
        codec.encode(writer, value, context);
    }

    @Override
    public Class<T> getEncoderClass() {
        return codec.getEncoderClass();
    }

    /// A missing number or flag fails in the record's constructor, before there is anything to inspect.
    private T construct(BsonReader reader, DecoderContext context) {
        try {
            return codec.decode(reader, context);
        } catch (IllegalArgumentException e) {
            throw new BsonInvalidOperationException(
                    "a %s is incomplete".formatted(getEncoderClass().getSimpleName()), e);
        }
    }

    private boolean isMissing(T record, Method accessor) {
        try {
            Object value = accessor.invoke(record);
            return value == null
                    || (value instanceof List<?> items && items.stream().anyMatch(Objects::isNull));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("A stored record must be public", e);
        }
    }
}
