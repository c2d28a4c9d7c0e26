package dev.precedent.prompt;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.project.AgentDefinition;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/// Asks for a pattern's name and description. Its members and its counts are code's business.
public final class PatternPrompt {
    private static final int MOST_SHOWN = 5;

    private PatternPrompt() {}

    /// What the model calls it.
    public record Naming(String name, String description) {}

    public static Request<Naming> of(Templates templates, AgentDefinition agent, List<Decision> members) {
        String decisions = members.stream()
                .limit(MOST_SHOWN)
                .map(member -> "- " + Words.shorten(member.statement().chosen(), 200))
                .collect(joining("\n"));
        Form form = new Form().text("description", 200).text("name", 48);
        return new PromptDraft(templates, agent.role())
                .add("Decisions", templates.pattern().fill("ask", Map.of("decisions", decisions)))
                .forForm(
                        "Naming a pattern",
                        form,
                        140,
                        reply -> Optional.of(new Naming(reply.text("name"), reply.text("description")))
                                .filter(naming -> !naming.name().isEmpty()
                                        && !naming.description().isEmpty()));
    }
}
