package dev.precedent.eval.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.precedent.engine.shape.Json;
import dev.precedent.eval.EvalStore;
import dev.precedent.formats.TextFile;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.eval.Conditions;
import dev.precedent.model.eval.Results;
import dev.precedent.model.eval.TrialResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/// Results and replies under one folder. What cannot be read, such as a line that a crash cut short, is only work to
/// do again.
public record EvalFiles(Path root) implements EvalStore {
    private static final String TRIALS = "trials.jsonl";
    private static final String LATEST = "latest.json";
    private static final ObjectMapper READER = JsonMapper.builder()
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    @Override
    public String folder(Conditions conditions) {
        return folderOf(conditions).toString();
    }

    @Override
    public List<TrialResult> trials(Conditions conditions) {
        return read(folderOf(conditions).resolve(TRIALS))
                .lines()
                .flatMap(line -> parse(line, TrialResult.class).stream())
                .toList();
    }

    @Override
    public void add(Conditions conditions, TrialResult trial, String transcript) {
        Path folder = folderOf(conditions);
        Path trials = folder.resolve(TRIALS);
        write(folder.resolve("conditions.json"), Json.write(conditions) + "\n");
        // Transcripts of held-out cases lie apart, so that reading the others gives none of them away.
        write(
                folder.resolve(trial.labels().heldOut() ? "held-out" : "tuning")
                        .resolve("%s.%s.txt".formatted(trial.caseId(), Words.of(trial.arm()))),
                transcript);
        String earlier = read(trials);
        String line = (earlier.isEmpty() || earlier.endsWith("\n") ? "" : "\n") + Json.write(trial) + "\n";
        try {
            Files.writeString(trials, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw unwritable(trials, e);
        }
    }

    @Override
    public void forget(Conditions conditions, Predicate<TrialResult> which) {
        write(
                folderOf(conditions).resolve(TRIALS),
                trials(conditions).stream()
                        .filter(which.negate())
                        .map(trial -> Json.write(trial) + "\n")
                        .collect(joining()));
    }

    @Override
    public void keepLatest(Results results) {
        write(root.resolve(LATEST), Json.write(results));
    }

    @Override
    public Optional<Results> latest() {
        return parse(read(root.resolve(LATEST)), Results.class);
    }

    @Override
    public Optional<Reply> reply(String key) {
        return parse(read(replyFile(key)), Reply.class);
    }

    @Override
    public void keepReply(String key, Reply reply) {
        write(replyFile(key), Json.write(reply));
    }

    private Path folderOf(Conditions conditions) {
        return root.resolve("results", conditions.key());
    }

    private Path replyFile(String key) {
        return root.resolve("replies", key + ".json");
    }

    private static String read(Path file) {
        try {
            return Files.exists(file) ? TextFile.clean(new String(Files.readAllBytes(file), UTF_8)) : "";
        } catch (IOException e) {
            Cancelled.check();
            throw PrecedentException.unavailable(
                    "Cannot read %s (%s). Check its permissions.".formatted(file, e.getMessage()), e);
        }
    }

    private static <T> Optional<T> parse(String json, Class<T> type) {
        try {
            return Optional.ofNullable(READER.readValue(json, type));
        } catch (JsonProcessingException _) {
            return Optional.empty();
        }
    }

    private static void write(Path file, String text) {
        try {
            TextFile.replace(file, text.getBytes(UTF_8));
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    private static PrecedentException unwritable(Path file, IOException cause) {
        Cancelled.check();
        return PrecedentException.unavailable(
                "Cannot write %s (%s). Check the permissions and the free disk space."
                        .formatted(file, cause.getMessage()),
                cause);
    }
}
