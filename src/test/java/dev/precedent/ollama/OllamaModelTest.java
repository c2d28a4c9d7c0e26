package dev.precedent.ollama;

import static dev.precedent.testing.Prompts.asking;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.precedent.engine.port.LanguageModel;
import dev.precedent.engine.port.LanguageModel.PromptTooLong;
import dev.precedent.model.Cancelled;
import dev.precedent.model.Interruptibly;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.chat.Message;
import dev.precedent.model.chat.ModelFacts;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.chat.ToolSpec;
import dev.precedent.testing.ScriptedOllama;
import dev.precedent.testing.ScriptedOllama.Turn;
import dev.precedent.testing.ScriptedReply;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class OllamaModelTest {
    private static final long MEMORY = 32L << 30;
    private static final Duration LONG = Duration.ofMinutes(2);
    private static final Duration SHORT = Duration.ofMillis(200);

    @AutoClose
    private final ScriptedOllama ollama = new ScriptedOllama();

    @Test
    void streamsTheReplyAndReportsTheServersCounts() {
        ollama.enqueue(ScriptedReply.counted("Use the  café token\n", 250));
        var pieces = new ArrayList<String>();
        LanguageModel model = model();

        Reply reply = model.complete(asking("Style it"), pieces::add);

        assertThat(pieces).containsExactly("Use", " the", "  café", " token", "\n");
        assertThat(reply.text()).isEqualTo("Use the  café token\n");
        assertThat(reply.promptTokens()).isEqualTo(250);
        assertThat(reply.cutOff()).isFalse();
    }

    @Test
    void sendsThePromptWholeWithItsSettingsAndForbidsCuttingIt() {
        ollama.reply("{}");
        String schema =
                "{\"type\":\"object\",\"properties\":{\"why\":{\"type\":\"string\",\"maxLength\":90},\"agent\":{\"enum\":[\"a\"]}}}";
        List<Message> messages = List.of(
                Message.of(Message.Role.SYSTEM, "role", "Be brief"),
                Message.of(Message.Role.USER, "example", "{{task}}"),
                Message.of(Message.Role.ASSISTANT, "example", "Done"),
                Message.of(Message.Role.USER, "task", "Now this"));

        model().complete(new Prompt(messages, schema, 64, 0.25, 42, List.of()), _ -> {});

        var chat = ollama.chats().getFirst();
        assertThat(chat.messages())
                .containsExactly(
                        new Turn("system", "Be brief"),
                        new Turn("user", "{{task}}"),
                        new Turn("assistant", "Done"),
                        new Turn("user", "Now this"));
        assertThat(chat.format()).hasToString(schema);
        assertThat(chat.body().toString())
                .contains("\"truncate\":false", "\"shift\":false", "\"keep_alive\":1800")
                .doesNotContain("\"think\"");
        assertThat(chat.body().path("options").toString())
                .contains("\"num_ctx\":8192", "\"seed\":42", "\"temperature\":0.25", "\"num_predict\":64")
                .contains("\"repeat_penalty\":1", "\"presence_penalty\":0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            qwen3  | {{ if not $.Think }}/no_think{{ end }}     |                   | 0.24.0 | false | false
            qwen3  | {% if enable_thinking %}<think>{% endif %} |                   | 0.33.0 | false | false
            qwen3  | {{ if $.IsThinkSet }}{{ .Thinking }}{{end}} |                   | 0.33.0 | true  | true
            qwen3  | {{ .Prompt }}                              | qwen3-vl-thinking | 0.33.0 | true  | true
            qwen35 | {{ .Prompt }}                              | qwen3.5           | 0.31.1 | false | true
            qwen35 | {{ .Prompt }}                              | qwen3.5           | 0.31.2 | false | false
            gptoss | {{ .Prompt }}                              |                   | 0.24.0 | low   | low
            """)
    void reasoningIsOffWhereThatWorksAndElseKeptApart(
            String family, String template, String parser, String version, String forText, String forSchema) {
        var thinker = new ScriptedOllama.Model("thinker:8b", 1, 8192, List.of("completion", "thinking"), family);
        ollama.uninstallAll()
                .install(thinker.shownWith(template, parser == null ? "" : "FROM x\nPARSER " + parser))
                .version(version)
                .answer(_ -> (chat, call) -> {
                    call.line(Map.of("message", Map.of("role", "assistant", "content", "", "thinking", "70?")));
                    ScriptedReply.text("7").send(chat, call);
                });
        List<Message> messages = asking("Hello").messages();

        Reply text = model().complete(new Prompt(messages, null, 64, 0, 1, List.of()), _ -> {});
        model().complete(new Prompt(messages, "{\"type\":\"integer\"}", 64, 0, 1, List.of()), _ -> {});

        assertThat(text.text()).isEqualTo("7");
        assertThat(ollama.chats())
                .map(chat -> chat.body().path("think").asText())
                .containsExactly(forText, forSchema);
        assertThat(ollama.chats().getFirst().body().at("/options/num_predict").asInt())
                .isEqualTo(forText.equals("false") ? 64 : 64 + 2048);
    }

    @Test
    void marksAReplyThatHitTheOutputLimit() {
        ollama.enqueue(ScriptedReply.cutOff("class Half {"));

        assertThat(model().complete(asking("Write"), _ -> {}).cutOff()).isTrue();
    }

    @Test
    void anEmptyReplyIsEmptyText() {
        ollama.reply("");

        assertThat(model().complete(asking("Write"), _ -> {}).text()).isEmpty();
    }

    @Test
    void triesAgainWhileTheServerIsBusy() {
        ollama.enqueue(ScriptedReply.busy(), ScriptedReply.busy()).reply("At last");

        assertThat(model().complete(asking("Hello"), _ -> {}).text()).isEqualTo("At last");
    }

    static Stream<Object[]> faults() {
        return Stream.of(
                new Object[] {ScriptedReply.diesAfter("Half a"), "broke off its reply"},
                new Object[] {ScriptedReply.diesAfter(""), "broke off its reply"},
                new Object[] {ScriptedReply.endsWithoutDone("again again"), "ended its reply unfinished"},
                new Object[] {ScriptedReply.errorAfter("Half", "runner terminated"), "runner terminated"},
                new Object[] {ScriptedReply.busy(), "too busy"},
                new Object[] {ScriptedReply.status(404, "model not found"), "no longer installed"},
                new Object[] {ScriptedReply.status(500, "requires more system memory"), "more system memory"},
                new Object[] {
                    (ScriptedReply) (_, call) -> call.bytes(502, "<html>".getBytes(StandardCharsets.UTF_8)),
                    "status 502"
                });
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultOfTheServerIsNamed(ScriptedReply fault, String words) {
        ollama.answer(_ -> fault);

        assertUnavailable(model(), words);
    }

    @Test
    void aServerThatIsDownIsNamed() {
        LanguageModel model = model();
        ollama.close();

        assertUnavailable(model, ollama.host());
    }

    @Test
    void givesUpOnAFirstTokenThatNeverComes() {
        ollama.enqueue(ScriptedReply.hangs());

        assertUnavailable(model(new Patience(SHORT, LONG)), "said nothing");
    }

    @Test
    void waitsOutTheSilenceInWhichAModelWritesACall() {
        ollama.enqueue((chat, call) -> {
            call.line(Map.of("message", Map.of("role", "assistant", "content", "Next"), "done", false));
            Interruptibly.sleep(SHORT.multipliedBy(3));
            ScriptedReply.call("finish").send(chat, call);
        });
        var tools = List.of(new ToolSpec("finish", "Ends the work.", List.of()));
        var prompt = new Prompt(asking("Hello").messages(), null, 64, 0, 1, List.of(), tools);

        assertThat(model(new Patience(LONG, SHORT)).complete(prompt, _ -> {}).calls())
                .hasSize(1);
    }

    @Test
    void givesUpOnAReplyThatStallsAndHangsUp() {
        ollama.enqueue(ScriptedReply.hangsAfter("Half a"));

        assertUnavailable(model(new Patience(LONG, SHORT)), "said nothing");
        await().until(() -> ollama.openRequests() == 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Half a"})
    void anInterruptClosesTheRequestBeforeOrAfterTheFirstToken(String said) throws InterruptedException {
        ollama.enqueue(ScriptedReply.hangsAfter(said));
        LanguageModel model = model();
        var heard = new CopyOnWriteArrayList<String>();
        Thread caller = Thread.startVirtualThread(() -> {
            assertThatThrownBy(() -> model.complete(asking("Hello"), heard::add))
                    .isInstanceOf(Cancelled.class);
            heard.add("cancelled");
        });
        await().until(() -> ollama.chats().size() == 1 && String.join("", heard).equals(said));

        caller.interrupt();
        caller.join();

        assertThat(heard).endsWith("cancelled");
        await().until(() -> ollama.openRequests() == 0);
    }

    @Test
    void whatTheListenerThrowsEndsTheRequest() {
        ollama.enqueue(ScriptedReply.hangsAfter("Half"));

        assertThatThrownBy(() -> model().complete(asking("Hello"), _ -> {
                    throw new Cancelled();
                }))
                .isInstanceOf(Cancelled.class);
    }

    @Test
    void aPromptThatTheServerRefusesOrCutsIsTooLong() {
        ollama.enqueue(ScriptedReply.contextOverflow(), ScriptedReply.counted("From half a prompt", 8192));

        assertThatThrownBy(() -> model().complete(asking("Refused"), _ -> {})).isInstanceOf(PromptTooLong.class);
        assertThatThrownBy(() -> model().complete(asking("Cut"), _ -> {})).isInstanceOf(PromptTooLong.class);
    }

    @ParameterizedTest
    @CsvSource({"262144, 64, 65536", "262144, 16, 8192", "262144, 32, 32768", "32768, 64, 32768", "4096, 64, 4096"})
    void theContextIsAsLongAsTheModelAndTheMemoryAllow(int trained, long gigabytes, int expected) {
        ollama.uninstallAll().install(ScriptedOllama.Model.withTools(trained));
        var server = new OllamaServer(OllamaAddress.parse(ollama.host()));

        assertThat(server.open(server.models().getFirst(), gigabytes << 30).facts())
                .isEqualTo(new ModelFacts(14_000_000_000L, expected, true));
    }

    private LanguageModel model() {
        return model(Patience.of(LONG));
    }

    private LanguageModel model(Patience patience) {
        var server = new OllamaServer(
                OllamaAddress.parse(ollama.host()), new OllamaModel.Limits(patience, Duration.ofMillis(1)));
        return server.open(server.models().getFirst(), MEMORY);
    }

    private static void assertUnavailable(LanguageModel model, String words) {
        assertThatThrownBy(() -> model.complete(asking("Hi"), _ -> {}))
                .hasMessageContaining(words)
                .isInstanceOfSatisfying(
                        PrecedentException.class,
                        e -> assertThat(e.kind()).isEqualTo(PrecedentException.Kind.UNAVAILABLE));
    }
}
