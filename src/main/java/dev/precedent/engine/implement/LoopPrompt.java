package dev.precedent.engine.implement;

import dev.precedent.model.chat.Prompt;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.Conversation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// How a tool loop's conversation begins.
final class LoopPrompt {
    private LoopPrompt() {}

    /// Afresh, or from the last prompt of an interrupted attempt, with word of what was done after it.
    static Conversation of(Assignment work, Workbench bench) {
        Optional<Prompt> last = work.soFar().all(RunEvent.Thinking.class).reversed().stream()
                .flatMap(thinking -> Stream.ofNullable(thinking.prompt()))
                .filter(prompt -> !prompt.tools().isEmpty())
                .findFirst();
        if (last.isEmpty()) {
            return new Conversation(
                    work.templates(),
                    Conversation.opening(
                            work.templates(),
                            work.advice().onTheTask(),
                            new Surveyor(work, bench.reader()).survey(List.of()).lines(),
                            new WorkDone(bench.actions())
                                    .before("", work.budget().references()),
                            work.task(),
                            work.failure()));
        }
        var conversation = new Conversation(work.templates(), last.get());
        conversation.say("resumed", new WorkDone(work.soFar().all(RunEvent.Acted.class)).before("", 0));
        return conversation;
    }
}
