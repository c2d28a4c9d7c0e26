package dev.precedent.cli;

import static dev.precedent.testing.TestApp.HEX;
import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.services.install.FileTrees;
import dev.precedent.testing.TestApp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/// Makes the fixture of the current format, by using the product with a scripted model: a backup, the repository that
/// it is about, and what some commands answered. Run it once for each new format. A fixture is never made again.
final class StoredFormats {
    static final Path FOLDER = Path.of("src/test/resources/formats").toAbsolutePath();
    static final String BACKUP = "home.backup";
    static final String REPOSITORY = "shop.bundle";
    static final String ANSWERS = "answers.json";

    private StoredFormats() {}

    static void main() throws IOException {
        Path scratch = Files.createTempDirectory("precedent-fixture");
        try (var app = new TestApp(scratch)) {
            TestShell shell = TestShell.on(app);
            work(app, shell);
            JsonNode saved = shell.json("backup", scratch.resolve(BACKUP).toString());
            Path folder = Files.createDirectory(
                    Files.createDirectories(FOLDER).resolve(saved.get("format").asText()));
            Files.copy(scratch.resolve(BACKUP), folder.resolve(BACKUP));
            app.repo.git("bundle", "create", folder.resolve(REPOSITORY).toString(), "main");
            ObjectNode answers = JsonNodeFactory.instance.objectNode().set("documents", saved.get("documents"));
            answers.set("commands", answers(shell));
            Files.writeString(folder.resolve(ANSWERS), answers + "\n");
        } finally {
            FileTrees.delete(scratch);
        }
        System.exit(0);
    }

    private static void work(TestApp app, TestShell shell) {
        String golden = decide(shell, "Which colours may a button use?", "Only tokens, never hex");
        shell.json("decisions", "promote", golden);
        shell.json("decisions", "guard", golden, "--files", "**/*.scss", "--forbid", "#[0-9a-f]{6}");
        shell.json("decisions", "widen", golden);
        String old = decide(shell, "How are requests sent?", "With XMLHttpRequest");
        String client = decide(shell, "How do we call the API?", "Through `request`, naïvely 🙂");
        shell.json("decisions", "supersede", old, client);
        shell.json("decisions", "edit", client, "--reasoning", "One place for errors.");
        shell.json("decisions", "merge", decide(shell, "What calls the API?", "The `request` helper"), client);
        shell.json("decisions", "delete", decide(shell, "Tabs or spaces?", "Tabs"));

        shell.json(
                "teach",
                "Log through the logger",
                "--files",
                "*.js",
                "--files",
                "!*.test.js",
                "--bad",
                "console.log(x)",
                "--good",
                "log(x)");
        app.repo.write("AGENTS.md", "- Keep lines short\n- Quote all fonts\n").commit("Add rules");
        shell.json("import", "AGENTS.md");

        app.agents.edit(HEX, ROUNDED);
        shell.json("run", TASK);
        shell.json(
                "outcome",
                "last",
                "failed",
                "--note",
                "Round corners with `$radius` only",
                "--at",
                TestApp.BUTTON + ":3");
        shell.json("outcome", "last", "failed", "--note", "Leave the padding", "--once");
        for (String advice :
                List.of("Use `$radius`.", "Take the corners from `$radius`.", "Round it with `$radius`.")) {
            app.agents.fill("chosen", advice).edit(ROUNDED);
            shell.json("run", TASK);
            shell.json("outcome", "last", "worked");
        }
        shell.json("runs", "prune", "--older-than", "0d");
        app.agents.edit(ROUNDED);
        shell.json("run", TASK);
        app.agents.fill("kind", "explain");
        shell.json("run", "Where is the button's look set?");
        shell.json("review", "list")
                .valueStream()
                .limit(1)
                .forEach(item ->
                        shell.json("review", "accept", item.get("reviewId").asText()));
    }

    private static ObjectNode answers(TestShell shell) {
        ObjectNode answers = JsonNodeFactory.instance.objectNode();
        Stream.concat(
                        Stream.of("runs list", "review list", "agents theme-system-agent"),
                        CommandTest.each(shell.json("decisions", "list"), "decisionId").stream()
                                .map(id -> "decisions show " + id))
                .forEach(command -> answers.set(command, shell.json(command.split(" "))));
        return answers;
    }

    private static String decide(TestShell shell, String question, String chosen) {
        return shell.json("decide", "--question", question, "--chosen", chosen)
                .get("decisionId")
                .asText();
    }
}
