package dev.precedent.mongo;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.precedent.model.run.RunEvent;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.bson.BsonDocument;
import org.bson.BsonReader;
import org.bson.BsonString;
import org.bson.BsonWriter;
import org.bson.codecs.BsonDocumentCodec;
import org.bson.codecs.Codec;
import org.bson.codecs.DecoderContext;
import org.bson.codecs.EncoderContext;

/// An event as its record's components, after a `type` that names the record: `DocRead` is `doc-read`.
final class RunEventCodec implements Codec<RunEvent> {
    private static final String TYPE = "type";
    private static final Codec<BsonDocument> DOCUMENTS = new BsonDocumentCodec();

    private final Map<Class<?>, String> names =
            Stream.of(RunEvent.class.getPermittedSubclasses()).collect(toMap(type -> type, RunEventCodec::name));
    private final Map<String, Class<?>> types = names.keySet().stream().collect(toMap(names::get, type -> type));

    @Override
    public void encode(BsonWriter writer, RunEvent event, EncoderContext context) {
        var document = new BsonDocument(TYPE, new BsonString(requireNonNull(names.get(event.getClass()))));
        document.putAll(Codecs.write((Record) event));
        DOCUMENTS.encode(writer, document, context);
    }

    @Override
    public RunEvent decode(BsonReader reader, DecoderContext context) {
        BsonDocument document = DOCUMENTS.decode(reader, context);
        return (RunEvent) Codecs.read(
                document, Codecs.named(types, document.getString(TYPE).getValue()));
    }

    @Override
    public Class<RunEvent> getEncoderClass() {
        return RunEvent.class;
    }

    private static String name(Class<?> type) {
        return type.getSimpleName().replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
    }
}
