package dev.precedent.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.precedent.model.Words;
import dev.precedent.model.turn.Editor;
import dev.precedent.services.install.FileTrees;
import dev.precedent.testing.LoopbackServer;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestRepo;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/// Drives the real Claude Code and Codex against a scripted API on loopback, with Precedent's hooks installed.
///
/// Arguments: Precedent's launcher, and the two clients' programs.
public final class ClientsBenchmark {
    private static final String RULE = "Take margins from the tokens, never pixels";
    private static final String PROMPT = "Add a tag style in " + ScriptedApi.FILE;
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final String launcher;
    private final Path scratch;
    private final TestRepo repo;

    private ClientsBenchmark(String launcher, Path scratch) {
        this.launcher = launcher;
        this.scratch = scratch;
        repo = TestApp.shop(scratch.resolve("shop"));
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("clients-benchmark").toRealPath();
        new ClientsBenchmark(Path.of(arguments[0]).toAbsolutePath().toString(), scratch)
                .play(arguments[1], arguments[2]);
        FileTrees.delete(scratch);
    }

    private void play(String claude, String codex) throws IOException, InterruptedException {
        String rule = precedent(
                        "teach",
                        RULE,
                        "--files",
                        "*.scss",
                        "--bad",
                        "margin: 8px;",
                        "--good",
                        "margin: $space;",
                        "--golden")
                .get("decisionId")
                .asText();
        turn(
                Editor.CLAUDE_CODE,
                api -> run(
                        Map.of(
                                "CLAUDE_CONFIG_DIR",
                                scratch.resolve("claude").toString(),
                                "ANTHROPIC_BASE_URL",
                                api.toString(),
                                "ANTHROPIC_API_KEY",
                                "scripted",
                                "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC",
                                "1"),
                        claude,
                        "-p",
                        PROMPT,
                        "--permission-mode",
                        "acceptEdits",
                        "--allowedTools",
                        "Bash(echo:*)"));
        turn(Editor.CODEX, api -> {
            Path home = Files.createDirectories(scratch.resolve("codex"));
            Files.writeString(home.resolve("config.toml"), """
                    model = "gpt-5.5"
                    model_provider = "scripted"
                    check_for_update_on_startup = false
                    analytics.enabled = false
                    otel.metrics_exporter = "none"
                    features.plugins = false
                    model_providers.scripted = { name = "scripted", base_url = "%s/v1", wire_api = "responses" }
                    projects."%s".trust_level = "trusted"
                    """.formatted(api, repo.root()));
            return run(
                    Map.of("CODEX_HOME", home.toString()),
                    codex,
                    "exec",
                    "--sandbox",
                    "workspace-write",
                    "--dangerously-bypass-hook-trust",
                    PROMPT);
        });
        System.out.println(
                "The rule's catches: " + precedent("decisions", "show", rule).at("/guard/catches"));
    }

    private interface Client {
        String work(URI api) throws IOException, InterruptedException;
    }

    private void turn(Editor editor, Client client) throws IOException, InterruptedException {
        precedent("hook", "install", Words.of(editor));
        var api = new ScriptedApi(repo.root());
        String printed;
        try (var server = new LoopbackServer(api)) {
            printed = client.work(server.address());
        }
        JsonNode run = precedent("runs").path(0);
        var seen = new LinkedHashMap<String, Boolean>();
        List<String> requests = api.requests();
        seen.put(
                "given the rule and the design doc before the work",
                !requests.isEmpty()
                        && requests.getFirst().contains(RULE)
                        && requests.getFirst().contains("Never write a hex colour"));
        seen.put("warned after the edit", requests.size() > 1 && requests.get(1).contains("that edit breaks"));
        seen.put(
                "sent back, and mended it",
                repo.exists(ScriptedApi.FILE)
                        && repo.read(ScriptedApi.FILE).strip().equals(ScriptedApi.MENDED));
        seen.put(
                "recorded as a run of two attempts",
                run.path("client").asText().equals(Words.of(editor))
                        && run.path("attempts").asInt() == 2);
        seen.forEach(
                (what, happened) -> System.out.printf("%s: %s: %s%n", editor.title(), what, happened ? "yes" : "NO"));
        if (seen.containsValue(false)) {
            throw new IllegalStateException("See %s. The client printed:%n%s".formatted(scratch, printed));
        }
        repo.delete(ScriptedApi.FILE);
        precedent("hook", "remove", Words.of(editor));
    }

    private JsonNode precedent(String... arguments) throws IOException, InterruptedException {
        String printed = run(
                Map.of("PRECEDENT_HOME", scratch.resolve("home").toString()),
                Stream.concat(Stream.of(launcher, "--json"), Stream.of(arguments))
                        .toArray(String[]::new));
        return new ObjectMapper().readTree(printed);
    }

    /// Returns its standard output. It gets none of the caller's keys or settings for either client.
    private String run(Map<String, String> variables, String... command) throws IOException, InterruptedException {
        Path output = Files.createTempFile(scratch, "output", ".txt");
        var builder = new ProcessBuilder(command)
                .directory(repo.root().toFile())
                .redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.appendTo(
                        scratch.resolve("errors.txt").toFile()));
        builder.environment().keySet().retainAll(Set.of("PATH", "HOME", "LANG", "LC_ALL", "XDG_CACHE_HOME"));
        builder.environment().putAll(variables);
        Process process = builder.start();
        process.getOutputStream().close();
        if (!process.waitFor(PATIENCE)) {
            process.destroyForcibly();
        }
        return Files.readString(output);
    }
}
