package dev.precedent.prompt;

import dev.precedent.model.run.Action;
import java.util.List;
import java.util.Map;

/// What a task means for its plan. A small model that plans badly can still tell these, when asked one at a time.
public record PlanQuestions(Templates templates, Task task) {
    private static final String FIELD = "step";

    /// Whether the task calls for this step.
    public Request<Boolean> isAskedFor(Action step) {
        Template template = templates.plan();
        var draft = new PromptDraft(templates, template.text("asked system"));
        template.text("asked samples")
                .lines()
                .map(line -> List.of(line.split(" \\| ", 3)))
                .forEach(sample -> draft.example(
                        question(sample.get(1), sample.get(2)), Form.sample(Map.of(FIELD, sample.getFirst()))));
        return draft.add("Step", question(task.inContext(), step.inWords() + ": " + step.detail()))
                .forChoice(
                        "Asking whether the task calls for the step to " + step.inWords(),
                        FIELD,
                        List.of("asked", "extra"),
                        "asked");
    }

    /// Whether the uses of what is deleted are to go too, with nothing in their place.
    public Request<Boolean> dropsUses() {
        Template template = templates.plan();
        return new PromptDraft(templates, template.text("uses system"))
                .examples(template.text("uses samples"), "uses")
                .add("Task", task.text())
                .forChoice("Asking whether the uses are to go too", "uses", List.of("replace", "drop"), "drop");
    }

    private String question(String task, String step) {
        return templates.plan().fill("asked", Map.of("task", task, "step", step));
    }
}
