package dev.precedent.prompt;

import dev.precedent.model.Words;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.project.AgentDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/// Asks Verify to put into words what the checks found. Its words never change the result.
public final class VerifyPrompt {
    private VerifyPrompt() {}

    public static Request<String> of(
            Templates templates,
            AgentDefinition agent,
            List<Reading> docs,
            Task task,
            Diff diff,
            String result,
            boolean failed,
            Budget budget) {
        List<String> changed = diff.files().stream()
                .flatMap(file -> Stream.of(
                                Stream.of(file.path()),
                                file.removed().stream().map(line -> "-" + line.text()),
                                file.added().stream().map(line -> "+" + line.text()))
                        .flatMap(Function.identity()))
                .toList();
        var shown = new ArrayList<String>();
        int room = budget.references();
        for (String line : changed) {
            room -= Tokens.estimate(line + "\n");
            if (room >= 0) {
                shown.add(line);
            }
        }
        Template template = templates.verify();
        Map<String, String> values = Map.of(
                "task", task.text(),
                "diff", String.join("\n", shown),
                "result", result,
                "want", template.text(failed ? "want fix" : "want remark"));
        return new PromptDraft(templates, agent.role())
                .docs(docs)
                .add("Change", template.fill("ask", values))
                .leftOut(room >= 0 ? List.of() : List.of(Words.count(changed.size() - shown.size(), "changed line")))
                .forForm(
                        "Reading the result",
                        new Form().text("reasoning", 200),
                        120,
                        reply -> Optional.of(reply.text("reasoning")).filter(text -> !text.isEmpty()));
    }
}
