package dev.precedent.benchmark;

import dev.precedent.services.install.FileTrees;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/// Measures what an editor waits for: from starting `precedent mcp` to the answer to `initialize`, and from closing
/// its input to its exit. Each round has an empty data folder, so the database is still being set up.
///
/// Its arguments are the launcher and a repository.
final class McpBenchmark {
    private static final int ROUNDS = 7;
    private static final String INITIALIZE = """
            {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},\
            "clientInfo":{"name":"benchmark","version":"1"}}}
            """;

    private McpBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        for (int round = 0; round < ROUNDS; round++) {
            Path home = Files.createTempDirectory("mcp-benchmark");
            var command = new ProcessBuilder(arguments[0], "mcp", "--project", arguments[1])
                    .redirectError(ProcessBuilder.Redirect.INHERIT);
            command.environment().put("PRECEDENT_HOME", home.toString());
            measure(command);
            FileTrees.delete(home);
        }
    }

    private static void measure(ProcessBuilder command) throws IOException, InterruptedException {
        Stopwatch starting = Stopwatch.start();
        Process server = command.start();
        try (Writer input = server.outputWriter()) {
            input.write(INITIALIZE);
            input.flush();
            String answer = server.inputReader().readLine();
            if (answer == null || !answer.contains("serverInfo")) {
                throw new IllegalStateException("initialize was answered with " + answer);
            }
            System.out.printf(
                    "initialize: %,d ms, %,d ms of the server's CPU",
                    starting.millis(),
                    server.info().totalCpuDuration().orElseThrow().toMillis());
        }
        Stopwatch ending = Stopwatch.start();
        int status = server.waitFor();
        System.out.printf("; exit with %d: %,d ms%n", status, ending.millis());
    }
}
