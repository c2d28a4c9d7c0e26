package dev.precedent.cli;

import dev.precedent.model.Words;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
        name = "digest",
        description = {
            "Have the model summarise long docs and name new patterns now.",
            "The window does this in the background. No run waits for it."
        },
        footer = "  precedent digest")
record DigestCommand(Invocation invocation) implements Callable<Answer> {
    @Override
    public Answer call() {
        int done = invocation.session().chores().catchUp(invocation.progress());
        return Answer.of(
                Map.of("digested", done),
                page -> page.line(
                        done == 0 ? "Nothing was waiting." : "Digested %s.".formatted(Words.count(done, "item"))));
    }
}
