package dev.precedent.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/// Small files under the home that several processes share. Each is replaced whole.
public record StateFolder(Path folder) {
    /// File locks exclude other processes only.
    private static final Map<Path, Object> IN_THIS_PROCESS = new ConcurrentHashMap<>();

    public <T> T exclusively(Supplier<T> work) {
        synchronized (IN_THIS_PROCESS.computeIfAbsent(folder, _ -> new Object())) {
            try (var channel = FileChannel.open(
                            Files.createDirectories(folder).resolve("lock"),
                            StandardOpenOption.CREATE,
                            StandardOpenOption.WRITE);
                    FileLock _ = channel.lock()) {
                return work.get();
            } catch (IOException e) {
                throw failure(e);
            }
        }
    }

    /// An empty string if there is no such file.
    public String read(Path file) {
        try {
            return Files.readString(file);
        } catch (NoSuchFileException _) {
            return "";
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public void write(Path file, String text) {
        try {
            if (!read(file).equals(text)) {
                TextFile.replace(file, text.getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /// Nothing if there is no such file, or it is not what it should be.
    public <T> Optional<T> readJson(Path file, Class<T> type) {
        try {
            String text = read(file);
            return text.isEmpty() ? Optional.empty() : Optional.of(Mapping.JSON.readValue(text, type));
        } catch (JsonProcessingException _) {
            return Optional.empty();
        }
    }

    public void writeJson(Path file, Object value) {
        write(file, Mapping.JSON.valueToTree(value).toString());
    }

    /// Without those that are still being written.
    public List<Path> filesIn(Path subfolder) {
        return RepositoryFiles.list(subfolder).stream()
                .filter(file -> !RepositoryFiles.fileName(file).startsWith("."))
                .toList();
    }

    private PrecedentException failure(IOException cause) {
        Cancelled.check();
        return PrecedentException.unavailable(
                "Cannot use %s (%s). Check the permissions and the free disk space."
                        .formatted(folder, cause.getMessage()),
                cause);
    }

    /// Apart, so that a command which reads no JSON does not wait for it.
    private static final class Mapping {
        static final ObjectMapper JSON = JsonMapper.builder()
                .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .build();
    }
}
