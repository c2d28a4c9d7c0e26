package dev.precedent.eval;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.Words;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.eval.Case;
import dev.precedent.model.eval.TrialResult;
import dev.precedent.model.run.FoundFile;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.Trace;

/// A trial as plain text: every prompt and reply, each change, and what the checks said.
final class Transcript {
    private Transcript() {}

    static String of(Case given, TrialResult result, Trace trace, String hidden) {
        var text = new StringBuilder("%s, arm %s: %s\nTask: %s\n"
                .formatted(given.id(), Words.of(result.arm()), result.summary(), given.task()));
        if (!given.key().rule().isEmpty()) {
            text.append("Rule: ").append(given.key().rule()).append('\n');
        }
        for (RecordedEvent recorded : trace.events()) {
            String told = told(recorded.event());
            if (!told.isEmpty()) {
                text.append("\n==== %s: %s\n".formatted(recorded.agent(), told.stripTrailing()));
            }
        }
        return text.append("\n==== hidden checks\n").append(hidden).append('\n').toString();
    }

    private static String told(RunEvent event) {
        return switch (event) {
            case RunEvent.Thinking(String about, Prompt prompt)
            when prompt != null ->
                about + "\n"
                        + prompt.messages().stream()
                                .map(message ->
                                        "---- %s\n%s\n".formatted(Words.of(message.role()), message.transcript()))
                                .collect(joining());
            case RunEvent.Replied(Reply reply) ->
                "reply (%d tokens in, %d out%s)\n%s"
                        .formatted(
                                reply.promptTokens(),
                                reply.outputTokens(),
                                reply.cutOff() ? ", cut off" : "",
                                reply.transcript());
            case RunEvent.FilesFound files ->
                "chose %s among %s"
                        .formatted(
                                files.chosen(),
                                files.found().stream().map(FoundFile::path).toList());
            case RunEvent.Edited(int attempt, String diff) -> "change after attempt %d\n%s".formatted(attempt, diff);
            case RunEvent.EditRefused(String path, String reason) -> "refused an edit of " + path + ": " + reason;
            case RunEvent.Checked checked ->
                "`%s` %s\n%s"
                        .formatted(
                                checked.result().command(),
                                checked.result().passed() ? "passes" : "fails",
                                checked.result().output());
            case RunEvent.GuardBroken broken ->
                "%s breaks the guard of “%s”".formatted(broken.violation().path(), broken.rule());
            case RunEvent.Acted acted -> acted.action().inWords() + ": " + acted.outcome();
            case RunEvent.Noted noted -> noted.text();
            case RunEvent.Ended(RunStatus status, String message) -> Words.of(status) + ". " + message;
            default -> "";
        };
    }
}
