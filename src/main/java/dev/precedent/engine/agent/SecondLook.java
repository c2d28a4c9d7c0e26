package dev.precedent.engine.agent;

import dev.precedent.learning.wording.Adherence;
import dev.precedent.learning.wording.Wording;
import dev.precedent.prompt.Parsed;
import dev.precedent.prompt.RevisePrompt;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/// Implement's look at the lines that it has just written, beside the rules that it was given.
record SecondLook(Job job, Agent agent, List<String> rules) {
    private static final int MOST_RULES = 2;

    /// The file's new text, revised wherever the model found a way closer to a rule.
    String at(String path, String before, String after) {
        String text = after;
        for (String rule : rules.stream().limit(MOST_RULES).toList()) {
            text = revised(path, before, text, rule).orElse(text);
        }
        return text;
    }

    private Optional<String> revised(String path, String before, String after, String rule) {
        var adherence = new Adherence(rule, job.request().task());
        Wording wording = Wording.of(rule);
        return RevisePrompt.written(path, before, after).stream()
                .filter(lines -> adherence.doubts(lines.text()))
                .max(Comparator.comparingInt(lines -> wording.bearingOn(lines.text())))
                .flatMap(lines -> agent.askOnce(RevisePrompt.of(job.templates(), lines, rule))
                                        instanceof Parsed.Usable<String>(String revision)
                                && adherence.prefers(revision, lines.text())
                        ? Optional.of(lines.replacedBy(revision))
                        : Optional.empty());
    }
}
