package dev.precedent.mongo;

import static java.util.stream.Collectors.toMap;

import com.mongodb.MongoClientSettings;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Id;
import dev.precedent.model.PatternId;
import dev.precedent.model.ProjectId;
import dev.precedent.model.ReviewId;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bson.BSONException;
import org.bson.BsonDocument;
import org.bson.BsonDocumentReader;
import org.bson.BsonDocumentWriter;
import org.bson.BsonInvalidOperationException;
import org.bson.BsonReader;
import org.bson.BsonValue;
import org.bson.BsonWriter;
import org.bson.codecs.Codec;
import org.bson.codecs.DecoderContext;
import org.bson.codecs.EncoderContext;
import org.bson.codecs.configuration.CodecConfigurationException;
import org.bson.codecs.configuration.CodecProvider;
import org.bson.codecs.configuration.CodecRegistries;
import org.bson.codecs.configuration.CodecRegistry;
import org.jspecify.annotations.Nullable;

/// How the model is stored: a record as a document of its components, an id as its bare value, an enum as its word.
final class Codecs {
    static final CodecRegistry REGISTRY = CodecRegistries.fromRegistries(
            CodecRegistries.fromCodecs(
                    new TextCodec<>(AgentId.class, Id::value, AgentId::new),
                    new TextCodec<>(DecisionId.class, Id::value, DecisionId::new),
                    new TextCodec<>(PatternId.class, Id::value, PatternId::new),
                    new TextCodec<>(ProjectId.class, Id::value, ProjectId::new),
                    new TextCodec<>(ReviewId.class, Id::value, ReviewId::new),
                    new TextCodec<>(RunId.class, Id::value, RunId::new),
                    new ScopeCodec(),
                    new RunEventCodec()),
            CodecRegistries.fromProviders(new ModelCodecs()),
            MongoClientSettings.getDefaultCodecRegistry());

    private static final EncoderContext ENCODING = EncoderContext.builder().build();
    private static final DecoderContext DECODING = DecoderContext.builder().build();

    private Codecs() {}

    static BsonDocument write(Record value) {
        var writer = new BsonDocumentWriter(new BsonDocument());
        encode(writer, value.getClass(), value);
        return writer.getDocument();
    }

    /// Throws one of the driver's exceptions unless the value is a whole record of that type.
    static <T> T read(BsonValue value, Class<T> type) {
        return REGISTRY.get(type).decode(new BsonDocumentReader(value.asDocument()), DECODING);
    }

    static <E extends Enum<E>> E constant(Class<E> type, String word) {
        return ((TextCodec<E>) REGISTRY.get(type)).fromText().apply(word);
    }

    /// Empty for a document that another program has damaged.
    static <T> Optional<T> tryRead(BsonValue value, Class<T> type) {
        return unlessDamaged(() -> read(value, type));
    }

    /// Leaves out the documents that another program has damaged.
    static <T> List<T> readable(List<BsonDocument> documents, Class<T> type) {
        return documents.stream()
                .flatMap(document -> tryRead(document, type).stream())
                .toList();
    }

    static <T> Optional<T> unlessDamaged(Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (BSONException | CodecConfigurationException _) {
            return Optional.empty();
        }
    }

    private static <T> void encode(BsonWriter writer, Class<T> type, Object value) {
        REGISTRY.get(type).encode(writer, type.cast(value), ENCODING);
    }

    private static final class ModelCodecs implements CodecProvider {
        @Override
        public <T> @Nullable Codec<T> get(Class<T> type, CodecRegistry registry) {
            if (type.isEnum()) {
                return wordCodec(type);
            }
            return type.isRecord() ? new WholeRecordCodec<>(type, registry) : null;
        }

        private static <T> Codec<T> wordCodec(Class<T> type) {
            Function<T, String> word = constant -> Words.of((Enum<?>) constant);
            Map<String, T> constants = Stream.of(type.getEnumConstants()).collect(toMap(word, constant -> constant));
            return new TextCodec<>(type, word, text -> named(constants, text));
        }
    }

    /// Looks a stored name up, treating an unknown one as damage.
    static <T> T named(Map<String, T> known, String name) {
        T value = known.get(name);
        if (value == null) {
            throw new BsonInvalidOperationException("\"" + name + "\" is none of " + known.keySet());
        }
        return value;
    }

    private record TextCodec<T>(Class<T> type, Function<T, String> toText, Function<String, T> fromText)
            implements Codec<T> {
        @Override
        public void encode(BsonWriter writer, T value, EncoderContext context) {
            writer.writeString(toText.apply(value));
        }

        @Override
        public T decode(BsonReader reader, DecoderContext context) {
            return fromText.apply(reader.readString());
        }

        @Override
        public Class<T> getEncoderClass() {
            return type;
        }
    }
}
