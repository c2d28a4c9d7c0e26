package dev.precedent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.app.ServerWiring;
import dev.precedent.cli.terminal.ShellContext;
import dev.precedent.engine.api.Precedent;
import dev.precedent.testing.TestApp;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/// Types commands, as a script does or as a person at a terminal.
record TestShell(
        Supplier<Precedent> precedent,
        WindowOpener window,
        Path folder,
        Map<String, String> environment,
        String typed,
        boolean interactive) {

    static TestShell of(Supplier<Precedent> precedent, Path folder) {
        WindowOpener none = (_, _, _) -> {
            throw new AssertionError("The window was opened");
        };
        return new TestShell(precedent, none, folder, Map.of(), "", false);
    }

    /// In the app's repository. The app stays open from one command to the next, which saves connecting each time.
    static TestShell on(TestApp app) {
        return of(() -> new KeptOpen(app.precedent()), app.repo.root());
    }

    /// For commands that must get by without any part of the app.
    static TestShell withoutApp() {
        return of(
                () -> {
                    throw new AssertionError("The app was started");
                },
                Path.of("").toAbsolutePath());
    }

    TestShell in(Path other) {
        return new TestShell(precedent, window, other, environment, typed, interactive);
    }

    TestShell with(String variable, String value) {
        return new TestShell(precedent, window, folder, Map.of(variable, value), typed, interactive);
    }

    TestShell opening(WindowOpener other) {
        return new TestShell(precedent, other, folder, environment, typed, interactive);
    }

    TestShell typing(String input) {
        return new TestShell(precedent, window, folder, environment, input, interactive);
    }

    TestShell atTerminal() {
        return new TestShell(precedent, window, folder, environment, typed, true);
    }

    Printed run(String... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int status =
                cli(new ByteArrayInputStream(typed.getBytes(UTF_8)), out, err).execute(arguments);
        return new Printed(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /// What a command that must succeed prints for a person.
    String text(String... arguments) {
        return run(arguments).exitedWith(0).out();
    }

    /// What a command that must succeed prints with `--json`.
    JsonNode json(String... arguments) {
        return runJson(arguments).exitedWith(0).json();
    }

    Printed runJson(String... arguments) {
        return run(Stream.concat(Stream.of("--json"), Stream.of(arguments)).toArray(String[]::new));
    }

    /// The one message of a command that must fail before anything is done.
    String refusal(int status, String... arguments) {
        Printed printed = runJson(arguments).exitedWith(status);
        String message = printed.json().at("/error/message").asText();
        assertThat(message).isNotBlank();
        assertThat(printed.err()).containsOnlyOnce(message);
        return message;
    }

    Cli cli(InputStream in, OutputStream out, OutputStream err) {
        return new Cli(
                precedent,
                window,
                new ServerWiring(environment),
                new ShellContext(in, out, err, environment, folder, interactive));
    }
}
