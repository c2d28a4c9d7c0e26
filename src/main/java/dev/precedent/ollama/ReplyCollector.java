package dev.precedent.ollama;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.chat.response.StreamingChatResponseHandler;
import dev.langchain4j.model.output.FinishReason;
import dev.langchain4j.model.output.TokenUsage;
import dev.precedent.model.chat.Prompt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// Gathers one streamed reply.
final class ReplyCollector implements StreamingChatResponseHandler {
    /// Ollama stops a model that has written one token 30 times running, and does not say so.
    private static final int LOOP = 25;

    private final List<String> pieces = new ArrayList<>();
    private int passedOn;
    private @Nullable ChatResponse whole;

    void drainTo(Consumer<String> onText) {
        while (passedOn < pieces.size()) {
            onText.accept(pieces.get(passedOn++));
        }
    }

    /// Nothing if the stream just ended. A loop is the model's fault and not the server's, so it counts as cut off.
    Optional<ChatResponse> response(Prompt prompt) {
        if (whole != null || !endsInALoop()) {
            return Optional.ofNullable(whole);
        }
        return Optional.of(ChatResponse.builder()
                .aiMessage(AiMessage.from(String.join("", pieces)))
                .tokenUsage(new TokenUsage(prompt.tokens(), pieces.size()))
                .finishReason(FinishReason.LENGTH)
                .build());
    }

    private boolean endsInALoop() {
        return pieces.size() >= LOOP
                && pieces.reversed().stream()
                                .limit(LOOP)
                                .map(String::strip)
                                .distinct()
                                .count()
                        == 1;
    }

    @Override
    public void onPartialResponse(String piece) {
        pieces.add(piece);
    }

    @Override
    public void onCompleteResponse(ChatResponse response) {
        whole = response;
    }

    @Override
    public void onError(Throwable failure) {
        throw new Refusal(200, String.valueOf(failure.getMessage()));
    }
}
