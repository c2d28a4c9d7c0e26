package dev.precedent.prompt;

import dev.precedent.model.docs.Reading;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.project.AgentDefinition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Asks an expert for its decision, with all that it has read.
public final class ExpertPrompt {
    private static final String NONE = "none";

    private ExpertPrompt() {}

    /// What the expert said.
    ///
    /// @param follows the precedent that it says already covers the task
    /// @param quote words that it says are in its docs, or an empty string
    public record Advice(
            String chosen, String reasoning, @Nullable Decision follows, String quote) {}

    public static Request<Advice> of(
            Templates templates,
            AgentDefinition expert,
            List<Reading> docs,
            Guidance guidance,
            Task task,
            List<String> files,
            Budget budget) {
        Template template = templates.expert();
        boolean mayFollow = !guidance.rules().isEmpty();
        boolean mayQuote =
                budget.large() && docs.stream().anyMatch(doc -> !doc.receipt().builtIn());
        Form form = new Form().text("chosen", 200).text("reasoning", 120);
        var sample = new HashMap<>(
                Map.of("chosen", template.text("sample chosen"), "reasoning", template.text("sample reasoning")));
        var more = new StringBuilder();
        if (mayFollow) {
            Stream<String> numbers =
                    IntStream.rangeClosed(1, guidance.rules().size()).mapToObj(Integer::toString);
            form.choice("follows", Stream.concat(numbers, Stream.of(NONE)).toList());
            more.append(' ').append(template.text("follows"));
            sample.put("follows", NONE);
        }
        if (mayQuote) {
            form.text("quote", 120);
            more.append(' ').append(template.text("quote"));
            sample.put("quote", template.text("sample quote"));
        }
        Map<String, String> values =
                Map.of("task", task.text(), "files", files.isEmpty() ? NONE : String.join(", ", files));
        return new PromptDraft(
                        templates, expert.role() + " " + template.fill("system", Map.of("more", more.toString())))
                .example(template.text("sample"), Form.sample(sample))
                .docs(docs)
                .list("Patterns", guidance.patternTexts())
                .list("Avoid", guidance.warningTexts())
                .numbered("Rules", guidance.ruleTexts())
                .list("Earlier", task.earlier())
                .add("Task", template.fill("ask", values))
                .leftOut(guidance.leftOut())
                .forForm("Deciding", form, 260, reply -> {
                    Decision follows = (mayFollow ? reply.choice("follows") : Optional.<String>empty())
                            .filter(number -> !number.equals(NONE))
                            .map(number -> guidance.rules()
                                    .get(Integer.parseInt(number) - 1)
                                    .item())
                            .orElse(null);
                    var advice = new Advice(
                            reply.text("chosen"),
                            reply.text("reasoning"),
                            follows,
                            mayQuote ? reply.text("quote") : "");
                    return Optional.of(advice)
                            .filter(_ -> follows != null || !advice.chosen().isEmpty());
                });
    }
}
