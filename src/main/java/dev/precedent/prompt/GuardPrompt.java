package dev.precedent.prompt;

import dev.precedent.model.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/// Asks for a code pattern. Whether it is any good is for code to prove.
public final class GuardPrompt {
    private static final int LONGEST = 400;

    private GuardPrompt() {}

    /// The request for one pair of lines.
    ///
    /// @param good an empty string if there is none
    public static Request<String> of(Templates templates, String rule, String bad, String good) {
        Template template = templates.guard();
        var draft = new PromptDraft(templates, template.text("system"));
        template.text("samples")
                .lines()
                .map(line -> List.of(line.split(" \\| ", -1)))
                .forEach(sample -> draft.example(
                        ask(template, sample.get(1), sample.get(2), sample.get(3)),
                        Form.sample(Map.of("pattern", sample.get(0)))));
        return draft.add("Correction", ask(template, rule, bad, good))
                .forForm(
                        "Proposing a guard",
                        new Form().text("pattern", 120),
                        60,
                        reply -> Optional.of(reply.exact("pattern")).filter(pattern -> !pattern.isEmpty()));
    }

    private static String ask(Template template, String rule, String bad, String good) {
        return template.fill(
                "ask",
                Map.of(
                        "rule",
                        Words.shorten(rule, LONGEST),
                        "bad",
                        Words.shorten(bad, LONGEST),
                        "good",
                        Words.shorten(good, LONGEST)));
    }
}
