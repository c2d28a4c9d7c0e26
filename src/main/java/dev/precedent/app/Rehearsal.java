package dev.precedent.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.cli.terminal.ShellContext;
import dev.precedent.services.Folders;
import dev.precedent.services.Ports;
import dev.precedent.ui.base.Preferences;
import dev.precedent.ui.shell.Milestone;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// Goes through what a person first waits for, so that `jlink/build` can record it in a package's AOT cache. It fails
/// if any of it does, which also proves that the linked runtime lacks nothing.
///
/// Its argument is a new folder, which becomes its home. It is in the product because a cache serves only the class
/// path that it was recorded on.
public final class Rehearsal {
    private static final Duration WINDOW_LIMIT = Duration.ofMinutes(2);
    private static final Duration GLANCE = Duration.ofMillis(100);
    /// The window starts its server for editors once the project is on show.
    private static final Duration AFTERWARDS = Duration.ofSeconds(3);
    private static final String EDITOR = """
            {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25",\
            "capabilities":{},"clientInfo":{"name":"rehearsal","version":"1"}}}
            {"jsonrpc":"2.0","method":"notifications/initialized"}
            {"jsonrpc":"2.0","id":2,"method":"tools/list"}
            """;

    private final Map<String, String> env;
    private final Folders folders;
    private final Path project;

    private Rehearsal(Map<String, String> env) {
        this.env = env;
        folders = Folders.from(env);
        try (var app = new PrecedentApp(folders, env)) {
            project = app.createDemo();
        }
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Main.keepQuiet();
        // Nothing answers on a port that is held and not listened on, so the builder's own Ollama is left alone.
        try (var noOllama = new Socket()) {
            noOllama.bind(new InetSocketAddress(InetAddress.ofLiteral(Ports.LOOPBACK), 0));
            var env = new HashMap<>(System.getenv());
            env.keySet().removeIf(name -> name.startsWith("PRECEDENT_"));
            env.putAll(Map.of(
                    "PRECEDENT_HOME",
                    arguments[0],
                    "PRECEDENT_PORT",
                    "0",
                    "OLLAMA_HOST",
                    Ports.LOOPBACK + ":" + noOllama.getLocalPort(),
                    // The command asks for one, though the toolkit is told to draw without.
                    "DISPLAY",
                    "none"));
            var rehearsal = new Rehearsal(env);
            rehearsal.commands();
            rehearsal.window();
        }
        System.exit(0);
    }

    private void commands() throws IOException {
        type("--help");
        type("run", "--help");
        type("decide", "--question", "How round are a button's corners?", "--chosen", "Use $radius");
        type("recall", "round corners");
        type("recall", "round corners", "--json");
        type("brief", "Give the button rounded corners");
        type("teach", "No pixels", "--files", "*.scss", "--bad", "top: 8px;", "--good", "top: $space-sm;");
        type(
                "teach",
                "Log through the logger",
                "--files",
                "*.js",
                "--bad",
                "console.log(a);",
                "--good",
                "log(a);",
                "--golden");
        type("export", "--format", "rules");
        Files.writeString(
                project.resolve("src/components/Button.scss"), ".wide { top: 1px; }\n", StandardOpenOption.APPEND);
        Files.writeString(project.resolve("src/new.js"), "export const log = console.log;\n");
        type("check");
        type("check", "--all", "--json");
        for (String event : List.of("SessionStart", "UserPromptSubmit", "PostToolUse", "Stop")) {
            Files.writeString(
                    project.resolve("src/components/Button.scss"), ".tall { top: 2px; }\n", StandardOpenOption.APPEND);
            execute("""
                    {"session_id":"rehearsal","hook_event_name":"%s","prompt":"Round the button's corners"}""".formatted(event), List.of("hook", "claude-code"));
        }
        type("decisions");
        type("runs");
        type("agents");
        type("mcp");
    }

    private void window() throws IOException, InterruptedException {
        Preferences preferences = Preferences.in(folders.home());
        preferences.put(dev.precedent.ui.shell.Shell.SET_UP, true);
        preferences.save();
        Thread window = Thread.ofPlatform().start(() -> execute("", List.of()));
        try {
            for (var waited = Duration.ZERO; !Milestone.PROJECT.isIn(folders.log()); waited = waited.plus(GLANCE)) {
                if (window.join(GLANCE) || waited.compareTo(WINDOW_LIMIT) > 0) {
                    throw failure("The window");
                }
            }
            Thread.sleep(AFTERWARDS);
        } finally {
            window.interrupt();
            window.join();
        }
    }

    private void type(String... arguments) {
        if (execute(EDITOR, List.of(arguments)) != 0) {
            throw failure("`precedent " + String.join(" ", arguments) + "`");
        }
    }

    private int execute(String typed, List<String> arguments) {
        var input = new ByteArrayInputStream(typed.getBytes(UTF_8));
        return Main.cli(new ShellContext(input, OutputStream.nullOutputStream(), System.err, env, project, false))
                .execute(arguments.toArray(String[]::new));
    }

    private IllegalStateException failure(String what) {
        return new IllegalStateException("%s failed. See %s.".formatted(what, folders.log()));
    }
}
