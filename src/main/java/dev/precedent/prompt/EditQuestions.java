package dev.precedent.prompt;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;

/// What the model is asked about an edit, where code can see a doubt and cannot settle it.
public record EditQuestions(Templates templates, Task task, String step, String failure) {
    public static final String OTHER_PARTS = "other parts";

    private static final int MOST_LOSSES_NAMED = 8;

    public record Chosen(List<Excerpt> parts, boolean wantsOthers) {}

    /// Which parts of a long file must change.
    ///
    /// @param parts by their labels, the likeliest first
    /// @param others whether there are more parts than these, which the model may ask to see
    public Request<Chosen> parts(String path, SequencedMap<String, Excerpt> parts, boolean others) {
        var labels = new ArrayList<>(parts.keySet());
        if (others) {
            labels.add(OTHER_PARTS);
        }
        PromptDraft draft = new PromptDraft(templates, templates.edit().text("parts system"))
                .example(templates.edit().text("parts sample"), templates.edit().text("parts sample reply"))
                .add("Parts", templates.edit().fill("parts", Map.of("path", path, "parts", String.join("\n", labels))));
        return about(draft)
                .forForm(
                        "Choosing the parts of " + path,
                        new Form().choices("parts", labels, labels.size()),
                        40 * labels.size(),
                        reply -> Optional.of(reply.choices("parts"))
                                .filter(named -> !named.isEmpty())
                                .map(named -> new Chosen(
                                        parts.entrySet().stream()
                                                .filter(part -> named.contains(part.getKey()))
                                                .map(Map.Entry::getValue)
                                                .toList(),
                                        others && named.contains(OTHER_PARTS))));
    }

    /// Whether what a reply took away was meant to go.
    public Request<Boolean> meant(String path, List<String> losses) {
        Template template = templates.edit();
        var draft = new PromptDraft(templates, template.text("loss system"));
        about(draft).add("Loss", template.fill("loss", Map.of("path", path, "losses", named(losses))));
        return yesOrNo(draft, "Asking whether %s was meant to lose %s".formatted(path, named(losses)), "meant");
    }

    /// Whether the task takes anything away at all. A small model can tell that, whereas it says that it meant
    /// whatever loss it is shown.
    public Request<Boolean> removes() {
        return new PromptDraft(templates, templates.edit().text("removes system"))
                .examples(templates.edit().text("removes samples"), "task")
                .add("Task", task.text())
                .forChoice("Asking whether the task removes code", "task", List.of("remove", "other"), "remove");
    }

    /// Whether code that came back as it was is right as it stands.
    public Request<Boolean> alreadyRight(Excerpt shown, List<String> done) {
        PromptDraft draft = new PromptDraft(templates, templates.edit().text("unchanged system"))
                .list("Done", done)
                .files(List.of(shown));
        about(draft).add("Question", templates.edit().fill("unchanged", Map.of("path", shown.path())));
        return yesOrNo(draft, "Asking whether %s needs no change".formatted(shown.path()), "right");
    }

    public static String named(List<String> losses) {
        String first = losses.stream().limit(MOST_LOSSES_NAMED).collect(joining(", "));
        return losses.size() <= MOST_LOSSES_NAMED
                ? first
                : first + " and " + (losses.size() - MOST_LOSSES_NAMED) + " more";
    }

    private PromptDraft about(PromptDraft draft) {
        return draft.task(task).part("Step", step).part("Failure", failure);
    }

    private static Request<Boolean> yesOrNo(PromptDraft draft, String about, String field) {
        return draft.forChoice(about, field, List.of("yes", "no"), "yes");
    }
}
