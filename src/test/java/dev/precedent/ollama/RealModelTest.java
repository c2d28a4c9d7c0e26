package dev.precedent.ollama;

import static dev.precedent.testing.Prompts.asking;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.engine.port.LanguageModel;
import dev.precedent.engine.port.LanguageModel.PromptTooLong;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.setup.Health;
import dev.precedent.testing.RealModel;
import dev.precedent.testing.TestApp;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/// Holds the facts about Ollama that the scripted server takes on trust.
class RealModelTest {
    @TempDir
    static Path home;

    private static RealModel real;

    @BeforeAll
    @Timeout(value = 10, unit = TimeUnit.MINUTES)
    static void start() {
        real = new RealModel(home);
    }

    @AfterAll
    static void stop() {
        if (real != null) {
            real.close();
        }
    }

    @Test
    void streamsAReplyAndStopsAtTheOutputLimit() {
        var streamed = new StringBuilder();

        Reply reply = real.model()
                .complete(
                        asking(
                                "Write a long story about a lighthouse keeper and the storm that came.".repeat(3),
                                null,
                                6),
                        streamed::append);

        assertThat(reply.text()).isNotBlank().isEqualTo(streamed.toString());
        assertThat(reply.outputTokens()).isEqualTo(6);
        assertThat(reply.cutOff()).isTrue();
    }

    @Test
    void keepsToASchemaAndItsOrder() {
        String schema = """
                {"type": "object", "required": ["size", "colour"],
                 "properties": {"size": {"enum": ["big"]}, "colour": {"enum": ["red", "blue"]}}}""";

        Reply reply = real.model().complete(asking("Describe a ball in JSON.", schema, 40), _ -> {});

        assertThat(reply.text().replaceAll("\\s", "")).matches("\\{\"size\":\"big\",\"colour\":\"(red|blue)\"}");
    }

    @Test
    void refusesAPromptThatDoesNotFit() {
        LanguageModel model = real.model();

        assertThat(model.facts().contextTokens()).isEqualTo(8192);
        assertThatThrownBy(() -> model.complete(asking("one two three ".repeat(3000)), _ -> {}))
                .isInstanceOf(PromptTooLong.class);
    }

    @Test
    void importedModelSplitsCodeAsItsOwnTokenizerDoes() {
        String code = "x\nif (a == b) {\n    total += price[i] * 2;\n    return {\"id\": total};\n}\nx";

        int added = promptTokens(code) - promptTokens("x");

        // The count of the repository's tokenizer.json, in Hugging Face's own library. Uncorrected, it is 36.
        assertThat(added).isEqualTo(30);
    }

    /// So small a model's edit is anyone's guess, so it has a few tasks to make a change in. What must hold is that the
    /// server takes every schema and prompt of a run, and that the change is checked and can be applied.
    @Test
    @Timeout(value = 5, unit = TimeUnit.MINUTES)
    void aWholeRunGoesThroughIt(@TempDir Path scratch) {
        try (var app = new TestApp(scratch)) {
            app.restart(real.env());

            Run run = Stream.of(
                            "Create hello.py, which prints hello", "Create styles/card.scss", "Delete docs/design.md")
                    .map(app::run)
                    .filter(tried -> !tried.summary().changedFiles().isEmpty())
                    .findFirst()
                    .orElseThrow();

            assertThat(run.summary().fault()).as(run.summary().message()).isNull();
            assertThat(run.trace()
                            .last(RunEvent.Profiled.class)
                            .orElseThrow()
                            .profile()
                            .model()
                            .parameters())
                    .isBetween(130_000_000L, 170_000_000L);
            assertThat(run.trace().last(RunEvent.StepsPlanned.class)).isPresent();
            assertThat(run.trace().all(RunEvent.Replied.class))
                    .hasSizeGreaterThan(2)
                    .allMatch(replied -> replied.reply().outputTokens() > 0);
            assertThat(run.trace().checks()).as(run.summary().message()).hasSize(1);
            assertThat(app.ollama.chats()).isEmpty();
            app.session().runs().apply(run.summary().runId());
            assertThat(app.repo.git("status", "--porcelain")).isNotEmpty();
        }
    }

    @Test
    void doctorReportsThePrivateServerAndTheModel() {
        Health health = real.setup().doctor();

        assertThat(health.ok()).isTrue();
        assertThat(health.model()).isEqualTo("smollm2-135m-instruct:latest");
        assertThat(health.parts().get(2).detail()).contains("run by Precedent");
        assertThat(real.setup().modelServerAnswers()).isTrue();
    }

    @Test
    void importedModelNamesItsSplittingRuleSoThatEitherEngineFollowsIt() {
        var http = new OllamaHttp(OllamaAddress.parse(real.env().get("OLLAMA_HOST")));

        JsonNode shown = http.post("/api/show", Map.of("model", real.model().name()), Patience.SLOW_WORK);

        assertThat(shown.path("model_info").path("tokenizer.ggml.pre").asText()).isEqualTo("refact");
    }

    private static int promptTokens(String text) {
        return real.model().complete(asking(text, null, 1), _ -> {}).promptTokens();
    }
}
