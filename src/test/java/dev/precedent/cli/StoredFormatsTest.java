package dev.precedent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.engine.api.Runs;
import dev.precedent.model.Progress;
import dev.precedent.mongo.FirstRelease;
import dev.precedent.testing.TestApp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/// Every release must open whole what each earlier one stored. If this fails, write a migration; leave the fixtures.
class StoredFormatsTest extends CommandTest {
    /// These expire, so an old backup's are not restored.
    private static final Set<String> PASSING = Set.of("activity", "passages");

    @Test
    void theFixtureOfEveryFormatOpensWhole() throws IOException {
        int current = shell.json("backup", scratch.resolve("empty").toString())
                .get("format")
                .asInt();
        for (int format = 1; format <= current; format++) {
            Path fixture = StoredFormats.FOLDER.resolve(Integer.toString(format));
            try (var own = new TestApp(scratch.resolve("format-" + format))) {
                assertRestores(fixture, TestShell.on(own));
                assertOpens(fixture, own);
            }
        }
    }

    @Test
    void aDatabaseOfTheFirstReleaseOpensWholeWhereItLies() throws IOException {
        Path fixture = StoredFormats.FOLDER.resolve("1");
        FirstRelease.store(fixture.resolve(StoredFormats.BACKUP), app.databaseName);

        assertOpens(fixture, app);
        TestShell inClone = shell.in(app.repo.root().resolveSibling("clone"));
        assertThat(each(inClone.json("rules", "themes/dark.css"), "chosen"))
                .containsExactly("Round corners with `$radius` only");
        assertThat(each(inClone.json("decisions"), "routedToAgent")).doesNotContain("research", "implement", "verify");
        assertThat(inClone.json(
                                "runs",
                                "show",
                                inClone.json("runs", "list").at("/1/runId").asText())
                        .findValuesAsText("report"))
                .contains("Accept: The check passes.");
    }

    private static JsonNode answers(Path fixture) throws IOException {
        return Printed.parse(Files.readString(fixture.resolve(StoredFormats.ANSWERS)));
    }

    private static void assertRestores(Path fixture, TestShell shell) throws IOException {
        JsonNode restored =
                shell.json("restore", fixture.resolve(StoredFormats.BACKUP).toString());

        answers(fixture).get("documents").properties().stream()
                .filter(collection -> !PASSING.contains(collection.getKey()))
                .forEach(collection -> assertThat(restored.get("added").get(collection.getKey()))
                        .as(collection.getKey())
                        .isEqualTo(collection.getValue()));
    }

    private static void assertOpens(Path fixture, TestApp app) throws IOException {
        JsonNode then = answers(fixture);
        Path clone = app.repo.root().resolveSibling("clone");
        app.repo.git(
                "clone",
                "--branch=main",
                fixture.resolve(StoredFormats.REPOSITORY).toString(),
                clone.toString());
        TestShell inClone = TestShell.on(app).in(clone);

        then.get("commands")
                .properties()
                .forEach(command ->
                        assertHolds(inClone.json(command.getKey().split(" ")), command.getValue(), command.getKey()));
        Runs runs = app.precedent().open(clone, Progress.SILENT).runs();
        assertThat(runs.list(0, Integer.MAX_VALUE).stream()
                        .mapToInt(run -> runs.get(run.runId()).trace().events().size())
                        .sum())
                .as("the events that can be read")
                .isEqualTo(then.at("/documents/events").asInt());
        assertThat(each(inClone.json("recall", "button colours").get("follow"), "chosen"))
                .contains("Only tokens, never hex");
    }

    /// A later release may add fields.
    private static void assertHolds(JsonNode now, JsonNode then, String where) {
        if (then.isObject()) {
            then.properties()
                    .forEach(field ->
                            assertHolds(now.path(field.getKey()), field.getValue(), where + "/" + field.getKey()));
        } else if (then.isArray()) {
            assertThat(now).as(where).hasSameSizeAs(then);
            IntStream.range(0, then.size()).forEach(at -> assertHolds(now.get(at), then.get(at), where + "/" + at));
        } else {
            assertThat(now).as(where).isEqualTo(then);
        }
    }
}
