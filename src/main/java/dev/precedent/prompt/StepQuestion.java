package dev.precedent.prompt;

import dev.precedent.model.run.Action;
import java.util.List;
import java.util.Map;

/// Asks whether a task calls for one step of a plan. Shown the step alone, a small model can tell.
public record StepQuestion(Templates templates, Task task) {
    private static final String FIELD = "step";

    public Request<Boolean> isAskedFor(Action step) {
        Template template = templates.plan();
        var draft = new PromptDraft(templates, template.text("asked system"));
        template.text("asked samples")
                .lines()
                .map(line -> List.of(line.split(" \\| ", 3)))
                .forEach(sample -> draft.example(
                        question(sample.get(1), sample.get(2)), Form.sample(Map.of(FIELD, sample.getFirst()))));
        return draft.add("Step", question(task.inContext(), step.inWords() + ": " + step.detail()))
                .forForm(
                        "Asking whether the task calls for the step to " + step.inWords(),
                        new Form().choice(FIELD, List.of("asked", "extra")),
                        20,
                        reply -> reply.choice(FIELD).map("asked"::equals));
    }

    private String question(String task, String step) {
        return templates.plan().fill("asked", Map.of("task", task, "step", step));
    }
}
