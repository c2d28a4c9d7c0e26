package dev.precedent.prompt;

import dev.precedent.model.run.Need;
import java.util.List;
import java.util.Map;

/// Asks what a task wants back. The model reads the task, in whatever language, and code never does.
public final class NeedPrompt {
    /// A small model that has no plain word for an ordinary change calls it a rename or a move.
    private static final List<Map.Entry<String, Need>> KINDS = List.of(
            Map.entry("change", Need.FEATURE),
            Map.entry("add", Need.FEATURE),
            Map.entry("rename", Need.RENAME),
            Map.entry("move", Need.MOVE),
            Map.entry("delete", Need.DELETE),
            Map.entry("bug", Need.BUG),
            Map.entry("explain", Need.QUESTION));

    private NeedPrompt() {}

    public static Request<Need> of(Templates templates, Task task) {
        Template template = templates.need();
        return new PromptDraft(templates, template.text("system"))
                .examples(template.text("samples"), "kind")
                .add("Task", task.text())
                .forForm(
                        "Reading the task",
                        new Form()
                                .choice(
                                        "kind",
                                        KINDS.stream().map(Map.Entry::getKey).toList()),
                        20,
                        reply -> reply.choice("kind")
                                .flatMap(word -> KINDS.stream()
                                        .filter(kind -> kind.getKey().equals(word))
                                        .map(Map.Entry::getValue)
                                        .findFirst()));
    }

    /// A second opinion, since a task that is taken for a question gets no change at all.
    public static Request<Boolean> wantsOnlyAnAnswer(Templates templates, Task task) {
        Template template = templates.need();
        return new PromptDraft(templates, template.text("sure system"))
                .examples(template.text("sure samples"), "kind")
                .add("Task", task.text())
                .forChoice(
                        "Asking whether an answer is all that is wanted",
                        "kind",
                        List.of("explain", "change"),
                        "explain");
    }
}
