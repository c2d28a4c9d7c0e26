package dev.precedent.prompt;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.AgentId;
import dev.precedent.model.project.AgentDefinition;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// Asks which experts a task needs. Each expert's first example is an earlier turn, since a small model that is only
/// given descriptions names the first expert nearly every time.
public final class PlanPrompt {
    private static final int MOST_EXPERTS = 2;

    private PlanPrompt() {}

    /// The model's choice.
    public record Plan(List<AgentId> experts, boolean edit) {}

    public static Request<Plan> of(Templates templates, List<AgentDefinition> experts, TaskText task) {
        Template template = templates.plan();
        boolean unclear = task.need() == TaskText.Need.UNCLEAR;
        String list = experts.stream()
                .map(expert -> expert.id() + ": " + expert.domain())
                .collect(joining("\n"));
        String system = template.fill("system", Map.of("experts", list));
        var draft = new Draft(templates, unclear ? system + "\n" + template.text("needs") : system);
        for (AgentDefinition expert : experts) {
            draft.example(
                    expert.examples().stream().findFirst().orElse(expert.description()),
                    sample(expert.id(), unclear ? "edit" : null));
        }
        List<String> names = experts.stream().map(expert -> expert.id().value()).toList();
        Form form = new Form().choices("experts", names, MOST_EXPERTS);
        if (unclear) {
            draft.example(template.text("sample question"), sample(AgentId.ARCHITECTURE, "answer"));
            form.choice("needs", List.of("edit", "answer"));
        }
        return draft.add("Task", task.text()).forForm("Choosing the experts", form, 60, reply -> {
            List<AgentId> chosen =
                    reply.choices("experts").stream().map(AgentId::new).toList();
            boolean edit =
                    unclear ? !reply.choice("needs").equals(Optional.of("answer")) : task.need() == TaskText.Need.EDIT;
            return chosen.isEmpty() ? Optional.empty() : Optional.of(new Plan(chosen, edit));
        });
    }

    private static String sample(AgentId expert, @Nullable String needs) {
        List<String> experts = List.of(expert.value());
        return Form.sample(needs == null ? Map.of("experts", experts) : Map.of("experts", experts, "needs", needs));
    }
}
