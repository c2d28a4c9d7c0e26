package dev.precedent.formats.transfer;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.engine.transfer.DecisionFiles;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.Source;
import java.io.BufferedReader;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/// Decisions as one JSON object a line.
final class JsonLines {
    private static final int LIMIT_MB = 256;
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    /// An opening bracket, after any spaces or byte-order mark, that goes on to objects or to the next line.
    private static final Pattern ARRAY = Pattern.compile("[^!-~]*+\\[\\s*+(?:\\{|$)");

    private JsonLines() {}

    static DecisionFiles.Contents read(Path file, String path) throws IOException {
        if (Files.size(file) > (long) LIMIT_MB << 20) {
            throw PrecedentException.badInput(
                    "It is larger than the limit of %d MB. Split it into smaller files.".formatted(LIMIT_MB));
        }
        var found = new ReadSoFar();
        // Lines are split as bytes and Jackson decodes each, so that one row of bad UTF-8 costs only that row.
        try (BufferedReader in = Files.newBufferedReader(file, StandardCharsets.ISO_8859_1)) {
            int number = 0;
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                Cancelled.check();
                if (++number == 1 && line.indexOf('\0') >= 0) {
                    throw PrecedentException.badInput("It is binary, or not UTF-8. Save it as UTF-8 text.");
                }
                if (number == 1 && ARRAY.matcher(line).lookingAt()) {
                    throw PrecedentException.badInput(
                            "It is a JSON array. Put each object on a line of its own, as `jq -c '.[]'` does.");
                }
                try {
                    JsonNode row = JSON.readTree(line.getBytes(StandardCharsets.ISO_8859_1));
                    if (!row.isMissingNode()) {
                        found.add(JsonRow.of(row).incoming(path, number));
                    }
                } catch (JacksonException e) {
                    String why = "It is not one JSON object on one line, in UTF-8 (%s)."
                            .formatted(Words.shorten(e.getOriginalMessage(), 80));
                    found.skip(path, number, why);
                } catch (PrecedentException | CharConversionException e) {
                    found.skip(path, number, String.valueOf(e.getMessage()));
                }
            }
        }
        return found.contents();
    }

    static void write(List<Decision> decisions, Writer out) throws IOException {
        for (Decision decision : decisions) {
            Cancelled.check();
            out.write(JSON.writeValueAsString(row(decision)) + "\n");
        }
        out.flush();
    }

    private static ObjectNode row(Decision decision) {
        Source source = decision.origin().source();
        Curation curation = decision.curation();
        ObjectNode row = JSON.createObjectNode()
                .put("decisionId", decision.decisionId().value())
                .put("question", decision.statement().question())
                .put("chosen", decision.statement().chosen())
                .put("reasoning", decision.statement().reasoning())
                .put("agent", decision.agent().value())
                .put("golden", decision.golden())
                .put("ref", source.ref())
                .put("status", Words.of(decision.status()))
                .put("supersededBy", Objects.toString(curation.supersededBy(), null))
                .put("avoidBecause", decision.evidence().avoidBecause());
        row.putObject("source").put("kind", Words.of(source.kind())).put("ref", source.ref());
        if (source.isInstruction()) {
            row.withObjectProperty("source").put("line", source.line());
        }
        curation.scope().globs().forEach(row.putArray("scope")::add);
        curation.samples().bad().forEach(row.putArray("bad")::add);
        curation.samples().good().forEach(row.putArray("good")::add);
        Guard guard = curation.guard();
        if (guard != null) {
            write(guard, row.putObject("guard"));
        }
        return row;
    }

    private static void write(Guard guard, ObjectNode node) {
        node.put("glob", guard.glob()).put("kind", Words.of(guard.kind())).put("pattern", guard.pattern());
        if (guard.reads() != Guard.Reads.LINES) {
            node.put("reads", Words.of(guard.reads()));
        }
        Optional.ofNullable(guard.when())
                .ifPresent(when -> node.put("when", when.pattern()).put("within", Words.of(when.within())));
        guard.unless().forEach(exception -> node.withArrayProperty("unless").add(exception));
        Optional.ofNullable(guard.fix()).ifPresent(fix -> node.put("fix", fix));
        if (guard.making().drawn()) {
            node.put("drawn", true);
        }
    }
}
