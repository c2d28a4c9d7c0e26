package dev.precedent.cli;

import static dev.precedent.testing.TestApp.BUTTON;
import static dev.precedent.testing.TestApp.CARD;
import static dev.precedent.testing.TestApp.ORIGINAL;
import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.model.run.ImplementerKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SteeringCommandsTest extends CommandTest {
    @Test
    void pinnedFilesAreTakenFromTheCurrentFolder() throws IOException {
        app.agents.edit(ROUNDED);
        Path link = Files.createSymbolicLink(scratch.resolve("link"), app.repo.root());

        JsonNode run = shell.in(app.repo.root().resolve("styles"))
                .run(
                        "run",
                        TASK,
                        "--json",
                        "--file",
                        "button.scss",
                        "--file",
                        "../src/new.js",
                        "--file",
                        link.resolve(CARD).toString(),
                        "--file=./button.scss",
                        "--implementer",
                        "planned")
                .json();

        assertThat(run.get("files")).extracting(JsonNode::asText).containsExactly(BUTTON, "src/new.js", CARD);
        assertThat(app.session().runs().list(0, 1).getFirst().request().implementer())
                .isEqualTo(ImplementerKind.PLANNED);
    }

    @Test
    void aFileThatAgentsCannotWorkOnBeginsNoRun() {
        app.repo.write(".gitignore", "build/\n").write("build/out.js", "x\n");
        app.repo.write("key.txt", "-----BEGIN PRIVATE KEY-----\n" + "A".repeat(64));

        Map.of(
                        "../x",
                        "outside",
                        "styles",
                        "folder",
                        ".",
                        "folder",
                        "build/out.js",
                        "ignored",
                        ".env",
                        "secrets",
                        "key.txt",
                        "private key",
                        ".git/config",
                        "git itself")
                .forEach((path, reason) -> assertThat(shell.run("run", TASK, "--file", path)
                                .exitedWith(2)
                                .err())
                        .contains(reason));
        assertThat(shell.run("run", TASK, "--implementer", "magic")
                        .exitedWith(2)
                        .err())
                .contains("planned, tools");
        assertThat(shell.json("runs", "list")).isEmpty();
    }

    @Test
    void aFollowUpIsAppliedAndUndone() {
        String rounder = ROUNDED.replace("$radius", "$radius-lg");
        app.agents.edit(ROUNDED, rounder);
        assertThat(shell.run("run", TASK).exitedWith(0).out()).contains("runs follow-up");
        JsonNode first = shell.json("runs", "show", "last");

        JsonNode second = shell.json("runs", "follow-up", "last", TASK, "--apply");

        assertThat(second.get("followUpOf")).isEqualTo(first.get("runId"));
        assertThat(app.repo.read(BUTTON)).isEqualTo(rounder);
        assertThat(shell.run("runs", "list").out()).doesNotContain("to review");
        assertThat(shell.run("runs", "undo", "last").exitedWith(0).out()).contains("is undone", "runs apply");
        assertThat(app.repo.read(BUTTON)).isEqualTo(ORIGINAL);
        assertThat(each(shell.json("runs", "list"), "disposition")).containsOnly("pending");
        shell.run("runs", "undo", "last").exitedWith(2);
        shell.run("runs", "follow-up", "last", " ").exitedWith(2);
        assertThat(shell.run("completion").out()).contains("follow-up", "undo", "--file", "planned");
    }
}
