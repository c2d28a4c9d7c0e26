package dev.precedent.prompt;

import dev.precedent.model.docs.Reading;
import dev.precedent.model.project.AgentDefinition;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/// What Research asks: which files a task concerns, and the answer to a question.
public record ResearchPrompts(Templates templates, AgentDefinition agent, List<Reading> docs, Task task) {
    private static final int MOST_FILES = 4;

    public Request<List<String>> choose(List<String> candidates) {
        return draft().add("Files", templates.research().fill("choose", Map.of("files", String.join("\n", candidates))))
                .task(task)
                .forForm(
                        "Choosing the files",
                        new Form().choices("files", candidates, MOST_FILES),
                        200,
                        reply -> Optional.of(reply.choices("files")).filter(chosen -> !chosen.isEmpty()));
    }

    public Request<String> answer(List<Excerpt> sources, Guidance guidance, List<String> history, Budget budget) {
        return draft().files(sources)
                .list("History", history)
                .list("Rules", guidance.ruleTexts())
                .list("Earlier", task.earlier())
                .add("Question", templates.research().fill("answer", Map.of("task", task.text())))
                .leftOut(guidance.leftOut())
                .forText(
                        "Answering",
                        budget.references(),
                        reply -> reply.answer().isBlank()
                                ? new Parsed.Unusable<>("it was empty")
                                : new Parsed.Usable<>(reply.answer().strip() + (reply.cutOff() ? " […]" : "")));
    }

    private PromptDraft draft() {
        return new PromptDraft(templates, agent.role()).docs(docs);
    }
}
