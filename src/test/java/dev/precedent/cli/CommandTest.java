package dev.precedent.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.testing.TestApp;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/// A shell in the repository of a whole, real app.
abstract class CommandTest {
    @TempDir
    Path scratch;

    TestApp app;
    TestShell shell;

    @BeforeEach
    void open() {
        app = new TestApp(scratch);
        shell = TestShell.on(app);
    }

    @AfterEach
    void close() {
        app.close();
    }

    /// One field of each element of an array.
    static List<String> each(JsonNode array, String field) {
        return array.valueStream().map(element -> element.get(field).asText()).toList();
    }

    /// Records a decision and returns its id.
    String decide(String question, String chosen, String... options) {
        return shell.json(Stream.concat(
                                Stream.of("decide", "--question", question, "--chosen", chosen), Stream.of(options))
                        .toArray(String[]::new))
                .get("decisionId")
                .asText();
    }
}
