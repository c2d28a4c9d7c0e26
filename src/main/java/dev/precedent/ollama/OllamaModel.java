package dev.precedent.ollama;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ResponseFormat;
import dev.langchain4j.model.chat.request.ResponseFormatType;
import dev.langchain4j.model.chat.request.json.JsonRawSchema;
import dev.langchain4j.model.chat.request.json.JsonSchema;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.ollama.OllamaChatRequestParameters;
import dev.langchain4j.model.ollama.OllamaStreamingChatModel;
import dev.langchain4j.model.output.FinishReason;
import dev.langchain4j.model.output.TokenUsage;
import dev.precedent.engine.port.LanguageModel;
import dev.precedent.model.Interruptibly;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.chat.ModelFacts;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.chat.ToolCall;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/// A chat model on an Ollama server.
final class OllamaModel implements LanguageModel {
    private static final int RETRIES_WHEN_BUSY = 5;
    /// Ollama's five minutes would unload the model, and lose its prompt cache, during a check or a review.
    private static final Duration KEEP_LOADED = Duration.ofMinutes(30);
    /// An edit copies most of its file, and code repeats itself, so a penalty on repeats makes the model misquote it.
    private static final Map<String, Number> NO_PENALTIES =
            Map.of("repeat_penalty", 1, "presence_penalty", 0, "frequency_penalty", 0);

    private static final int SLOWEST_TOKENS_PER_SECOND = 10;
    private static final int SLOWEST_WRITTEN_PER_SECOND = 2;
    private static final Pattern UNREADABLE_CALL =
            Pattern.compile("(?i)pars\\w+ tool call|tool call pars|XML syntax error");
    private static final Pattern OVERFLOW = Pattern.compile("(?i)exceeds? .*context|longer than the context");

    /// @param patience for a reply, to which a long prompt adds the time that it could take to read
    /// @param firstRetry the pause after a first 503, which doubles each time
    record Limits(Patience patience, Duration firstRetry) {
        static final Limits USUAL =
                new Limits(new Patience(Duration.ofMinutes(5), Duration.ofSeconds(90)), Duration.ofMillis(250));
    }

    private final OllamaHttp http;
    private final String name;
    private final ModelCard card;
    private final ContextWindow window;
    private final Thinking thinking;
    private final Limits limits;

    OllamaModel(OllamaHttp http, String name, ModelCard card, ContextWindow window, Thinking thinking, Limits limits) {
        this.http = http;
        this.name = name;
        this.card = card;
        this.window = window;
        this.thinking = thinking;
        this.limits = limits;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public ModelFacts facts() {
        return new ModelFacts(card.parameters(), window.size() - thinking.reserve(window), card.callsTools());
    }

    @Override
    public Reply complete(Prompt prompt, Consumer<String> onText) {
        long start = System.nanoTime();
        ChatResponse response = chatWhenFree(prompt, onText);
        TokenUsage usage = requireNonNullElse(response.tokenUsage(), new TokenUsage(0, 0));
        window.checkAfter(usage.inputTokenCount());
        return new Reply(
                requireNonNullElse(response.aiMessage().text(), ""),
                usage.inputTokenCount(),
                usage.outputTokenCount(),
                Duration.ofNanos(System.nanoTime() - start).toMillis(),
                response.finishReason() == FinishReason.LENGTH,
                response.aiMessage().toolExecutionRequests().stream()
                        .map(call -> new ToolCall(
                                requireNonNullElse(call.name(), ""), requireNonNullElse(call.arguments(), "{}")))
                        .toList());
    }

    private ChatResponse chatWhenFree(Prompt prompt, Consumer<String> onText) {
        for (int retries = 0; ; retries++) {
            try {
                return chat(prompt, onText);
            } catch (Refusal refusal) {
                if (refusal.status() != 503 || retries == RETRIES_WHEN_BUSY) {
                    throw explained(refusal);
                }
            }
            Interruptibly.sleep(limits.firstRetry().multipliedBy(1L << retries));
        }
    }

    private ChatResponse chat(Prompt prompt, Consumer<String> onText) {
        var collector = new ReplyCollector();
        // Ollama says nothing while the model writes a call, which may hold a whole file.
        long unseen = prompt.tools().isEmpty() ? 0 : prompt.maxOutputTokens() / SLOWEST_WRITTEN_PER_SECOND;
        Patience patience = new Patience(
                limits.patience().first().plusSeconds(prompt.tokens() / SLOWEST_TOKENS_PER_SECOND + unseen),
                limits.patience().between().plusSeconds(unseen));
        // Text is passed on from here and not from the handler, where LangChain4j would swallow what `onText` throws.
        Consumer<JsonNode> onLine = _ -> collector.drainTo(onText);
        OllamaStreamingChatModel.builder()
                .baseUrl(http.address().toString())
                .modelName(name)
                .httpClientBuilder(new ChatTransport(http, patience, extraFields(prompt), onLine))
                .build()
                .chat(request(prompt), collector);
        return collector
                .response(prompt)
                .orElseThrow(() -> PrecedentException.unavailable(
                        "Ollama at %s ended its reply unfinished. Try again, or choose another model."
                                .formatted(http.address())));
    }

    private ChatRequest request(Prompt prompt) {
        var parameters = OllamaChatRequestParameters.builder()
                .numCtx(window.size())
                .truncate(false)
                .seed(prompt.seed())
                .temperature(prompt.temperature())
                .keepAlive((int) KEEP_LOADED.toSeconds())
                .maxOutputTokens(prompt.maxOutputTokens() + thinking.tokens(prompt, window));
        if (!prompt.tools().isEmpty()) {
            parameters.toolSpecifications(
                    prompt.tools().stream().map(ChatParts::tool).toList());
        }
        if (prompt.schema() != null) {
            JsonSchema schema = JsonSchema.builder()
                    .name("reply")
                    .rootElement(JsonRawSchema.from(prompt.schema()))
                    .build();
            parameters.responseFormat(ResponseFormat.builder()
                    .type(ResponseFormatType.JSON)
                    .jsonSchema(schema)
                    .build());
        }
        return ChatRequest.builder()
                .messages(prompt.messages().stream().map(ChatParts::message).toList())
                .parameters(parameters.build())
                .build();
    }

    /// Without `shift: false`, a long reply would push the start of the prompt out of the window.
    private Map<String, Object> extraFields(Prompt prompt) {
        var fields = new HashMap<String, Object>(Map.of("shift", false, "options", NO_PENALTIES));
        thinking.setting(prompt).ifPresent(setting -> fields.put("think", setting));
        return fields;
    }

    private RuntimeException explained(Refusal refusal) {
        if (UNREADABLE_CALL.matcher(refusal.reason()).find()) {
            return new UnreadableCall(refusal.reason());
        }
        if (OVERFLOW.matcher(refusal.reason()).find()) {
            return window.overflow();
        }
        return PrecedentException.unavailable(
                switch (refusal.status()) {
                    case 404 -> "The model %s is no longer installed. Run `precedent setup`.".formatted(name);
                    case 503 -> "Ollama at %s is too busy. Try again later.".formatted(http.address());
                    default ->
                        "Ollama could not run %s: %s. Try again, or choose another model."
                                .formatted(name, refusal.reason());
                },
                refusal);
    }
}
