package dev.precedent.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.testing.ScriptedOllama;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SetupCommandsTest extends CommandTest {
    private static final String ADR = """
            # 1. Store prices as cents

            ## Status

            Accepted

            ## Context

            Floats lose pennies.

            ## Decision

            Prices are whole cents.
            """;

    @Test
    void initWritesOneFileOverwritesNothingAndImportsOnlyWhenToldTo() {
        app.repo
                .delete("precedent.yaml")
                .write("package.json", "{\"scripts\": {\"test\": \"node --test\"}}")
                .write("docs/adr/0001-cents.md", ADR)
                .commit("Record a decision");

        assertThat(shell.json("init", "--dry-run", "--import-adrs")
                        .get("written")
                        .asBoolean())
                .isFalse();
        assertThat(app.repo.git("status", "--porcelain")).isEmpty();

        assertThat(shell.text("init")).contains("npm test", "precedent trust", "precedent import docs/adr");
        assertThat(app.repo.git("status", "--porcelain")).isEqualTo("?? precedent.yaml");
        assertThat(shell.json("decisions")).isEmpty();
        assertThat(shell.text("trust")).contains("$ npm test", "confined");
        assertThat(app.session().settings().trusted()).isTrue();

        app.repo.write("precedent.yaml", "# Mine\n");
        assertThat(shell.atTerminal().typing("yes\n").text("init")).contains("left as it is", "1 imported");
        assertThat(shell.json("init", "--import-adrs")
                        .at("/adrImport/unchanged")
                        .asInt())
                .isOne();
        assertThat(app.repo.read("precedent.yaml")).isEqualTo("# Mine\n");
    }

    @Test
    void doctorAndSetupNameTheModel() {
        JsonNode health = shell.json("doctor");

        assertThat(health.get("model").asText()).isEqualTo(ScriptedOllama.MODEL);
        assertThat(each(health.get("parts"), "name")).containsExactly("git", "mongodb", "ollama", "model", "checks");
        assertThat(shell.text("setup")).contains("✓ model", ScriptedOllama.MODEL);
    }

    @Test
    void doctorGivesARemedyAndInstallsNothing() {
        app.ollama.uninstallAll();

        assertThat(shell.run("doctor").exitedWith(3).out()).contains("✗ model", "precedent setup");
        assertThat(app.ollama.requests()).noneMatch(request -> request.path().equals("/api/pull"));
    }

    @Test
    void aPulledModelCanBeChosen() {
        app.ollama.offer(ScriptedOllama.Model.chat("coder:3b", 2_000_000_000L));

        Printed pulled = shell.runJson("models", "pull", "coder:3b").exitedWith(0);

        assertThat(pulled.json().get("installed").asBoolean()).isTrue();
        assertThat(pulled.err()).contains("Downloading coder:3b");
        shell.json("models", "use", "coder:3b");
        assertThat(shell.text("models")).containsPattern("coder:3b +in use +2.0 GB");
        assertThat(shell.refusal(2, "models", "import", "absent.gguf"))
                .contains(app.repo.root().resolve("absent.gguf").toString());
    }

    @Test
    void digestSummarisesALongDocOnce() {
        app.repo.write(
                "docs/design.md",
                IntStream.range(0, 60)
                        .mapToObj(n ->
                                "## Rule %d\n\nEvery panel of kind %d keeps its spacing on the shared scale, in each theme.\n\n"
                                        .formatted(n, n))
                        .collect(joining()));

        assertThat(shell.json("digest").get("digested").asInt()).isPositive();
        assertThat(shell.text("digest")).contains("Nothing was waiting");
    }

    @Test
    void theWindowOpensOnTheProjectOrOnAFreshDemo() {
        var opened = new LinkedHashMap<Path, Boolean>();
        TestShell desktop = shell.with("DISPLAY", ":0").opening((_, folder, demo) -> opened.put(folder, demo));

        desktop.in(scratch).text("--project", "shop");
        Path demo = Path.of(desktop.json("demo").get("project").asText());

        assertThat(opened).containsExactly(Map.entry(scratch.resolve("shop"), false), Map.entry(demo, true));
        assertThat(demo.resolve("precedent.yaml")).exists();
        assertThat(shell.json("demo", "--no-window").get("suggestedTasks")).hasSize(3);
    }
}
