package dev.precedent.services.install;

import dev.precedent.model.Cancelled;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/// Runs a program to its end. Interrupting the thread ends the program and all that it started.
public final class Subprocess {
    private Subprocess() {}

    /// How a program ended, and what it wrote to both of its streams.
    public record Result(boolean ok, String output) {
        private static final int LINES_THAT_EXPLAIN = 4;

        /// The end of the output, where a program says why it failed, on one line.
        public String lastLines() {
            List<String> lines = output.lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .toList();
            return String.join(" ", lines.subList(Math.max(0, lines.size() - LINES_THAT_EXPLAIN), lines.size()));
        }
    }

    /// Runs `arguments` with `env` as its whole environment, and nothing on its input.
    public static Result run(List<String> arguments, Map<String, String> env) throws IOException {
        Path output = Files.createTempFile("precedent", ".out");
        try {
            var builder =
                    new ProcessBuilder(arguments).redirectErrorStream(true).redirectOutput(output.toFile());
            builder.environment().clear();
            builder.environment().putAll(env);
            boolean ok = exitCode(builder.start()) == 0;
            return new Result(ok, new String(Files.readAllBytes(output), StandardCharsets.UTF_8));
        } finally {
            Files.deleteIfExists(output);
        }
    }

    private static int exitCode(Process process) throws IOException {
        process.getOutputStream().close();
        try {
            return process.waitFor();
        } catch (InterruptedException e) {
            List<ProcessHandle> descendants = process.descendants().toList();
            process.destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
            throw Cancelled.by(e);
        }
    }
}
