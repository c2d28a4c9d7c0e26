package dev.precedent.benchmark;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/// Results as JSON Lines, each saved as it comes, so that a long benchmark can be stopped and taken up again.
record ResultFile<T>(Path file, Class<T> type) {
    private static final ObjectMapper JSON = new ObjectMapper();

    List<T> read() throws IOException {
        var results = new ArrayList<T>();
        if (Files.exists(file)) {
            for (String line : Files.readAllLines(file)) {
                results.add(JSON.readValue(line, type));
            }
        }
        return results;
    }

    void add(T result) throws IOException {
        Files.writeString(
                file, JSON.writeValueAsString(result) + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
}
