package dev.precedent.testing;

import dev.precedent.model.chat.Tokens;
import dev.precedent.testing.LoopbackServer.Call;
import dev.precedent.testing.ScriptedOllama.Chat;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/// What [ScriptedOllama] does with one chat: a reply, or one of the ways in which the real server fails.
@FunctionalInterface
public interface ScriptedReply {
    void send(Chat chat, Call call) throws IOException;

    static ScriptedReply text(String text) {
        return (chat, call) -> finish(call, text, "stop", Tokens.estimate(chat.text()));
    }

    /// A reply in one piece, for long texts where streaming is beside the point.
    static ScriptedReply atOnce(String text) {
        return (chat, call) -> {
            call.line(Map.of("message", Map.of("role", "assistant", "content", text), "done", false));
            finish(call, "", "stop", Tokens.estimate(chat.text()));
        };
    }

    /// One native call of a tool, with its arguments' names and values in turn.
    static ScriptedReply call(String tool, Object... namesAndValues) {
        return calls(List.of(function(tool, namesAndValues)));
    }

    static Map<String, Object> function(String tool, Object... namesAndValues) {
        var arguments = new LinkedHashMap<Object, Object>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            arguments.put(namesAndValues[i], namesAndValues[i + 1]);
        }
        return Map.of("function", Map.of("name", tool, "arguments", arguments));
    }

    /// Ollama streams each call in a line of its own, before the last.
    static ScriptedReply calls(List<Map<String, Object>> functions) {
        return (chat, call) -> {
            for (Map<String, Object> function : functions) {
                call.line(Map.of(
                        "message",
                        Map.of("role", "assistant", "content", "", "tool_calls", List.of(function)),
                        "done",
                        false));
            }
            finish(call, "", "stop", Tokens.estimate(chat.text()));
        };
    }

    /// A reply that stopped at the output limit.
    static ScriptedReply cutOff(String text) {
        return (chat, call) -> finish(call, text, "length", Tokens.estimate(chat.text()));
    }

    /// A reply for which the server says it read this many tokens.
    static ScriptedReply counted(String text, int promptTokens) {
        return (chat, call) -> finish(call, text, "stop", promptTokens);
    }

    /// The connection breaks after `text`, as when the server is killed.
    static ScriptedReply diesAfter(String text) {
        return (_, call) -> stream(call, text);
    }

    /// The stream ends in good order after `text`, but with no `done`.
    static ScriptedReply endsWithoutDone(String text) {
        return (_, call) -> {
            stream(call, text);
            call.end();
        };
    }

    /// Not even headers come, as while a model loads or reads a prompt.
    static ScriptedReply hangs() {
        return hangsAfter("");
    }

    static ScriptedReply hangsAfter(String text) {
        return (_, call) -> {
            stream(call, text);
            call.awaitHangUp();
        };
    }

    /// An error line under status 200.
    static ScriptedReply errorAfter(String text, String error) {
        return (_, call) -> {
            stream(call, text);
            call.line(Map.of("error", error));
            call.end();
        };
    }

    static ScriptedReply busy() {
        return status(503, "server busy, please try again.  maximum pending requests exceeded");
    }

    static ScriptedReply contextOverflow() {
        return status(400, "the input length exceeds the context length");
    }

    static ScriptedReply status(int status, String error) {
        return (_, call) -> call.json(status, Map.of("error", error));
    }

    private static void finish(Call call, String text, String reason, int promptTokens) throws IOException {
        stream(call, text);
        call.line(Map.of(
                "message",
                Map.of("role", "assistant", "content", ""),
                "done",
                true,
                "done_reason",
                reason,
                "prompt_eval_count",
                promptTokens,
                "eval_count",
                Tokens.estimate(text)));
        call.end();
    }

    private static void stream(Call call, String text) throws IOException {
        for (String word : Pattern.compile("\\s*\\S+|\\s+")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList()) {
            call.line(Map.of("message", Map.of("role", "assistant", "content", word), "done", false));
        }
    }
}
