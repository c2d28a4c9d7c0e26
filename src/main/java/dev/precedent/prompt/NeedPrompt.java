package dev.precedent.prompt;

import dev.precedent.model.Words;
import dev.precedent.model.run.Need;
import java.util.stream.Stream;

/// Asks what a task wants back. The model reads the task, in whatever language, and code never does.
public final class NeedPrompt {
    private NeedPrompt() {}

    public static Request<Need> of(Templates templates, Task task) {
        Template template = templates.need();
        var draft = new Draft(templates, template.text("system")).examples(template.text("samples"), "kind");
        Form form = new Form()
                .choice("kind", Stream.of(Need.values()).map(Words::of).toList());
        return draft.list("Earlier", task.earlier())
                .add("Task", task.text())
                .forForm(
                        "Reading the task",
                        form,
                        20,
                        reply -> reply.choice("kind").flatMap(word -> Words.parse(Need.class, word)));
    }
}
