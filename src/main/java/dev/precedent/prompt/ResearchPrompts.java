package dev.precedent.prompt;

import dev.precedent.model.Words;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.project.AgentDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/// What Research asks: which files to change, what to call a new one, and the answer to a question.
public record ResearchPrompts(Templates templates, AgentDefinition agent, List<Reading> docs, TaskText task) {
    private static final int MOST_FILES = 4;
    private static final int LONGEST_ANSWER = 300;

    /// A file that might have to change, with the line of it that best matches the task.
    public record Candidate(String path, String line) {}

    /// The model's choice: some of the candidates, and perhaps a file that does not exist yet.
    public record Choice(List<String> files, boolean newFile) {}

    public Request<Choice> choose(List<Candidate> candidates, boolean offerNewFile) {
        String newFile = templates.research().text("new file");
        var options = new ArrayList<>(candidates.stream().map(Candidate::path).toList());
        var listed = new ArrayList<>(candidates.stream()
                .map(candidate -> candidate.path() + ": " + Words.shorten(candidate.line(), 70))
                .toList());
        if (offerNewFile) {
            options.addFirst(newFile);
            listed.addFirst(newFile);
        }
        // A small model fills whatever room it is given.
        boolean several = task.maySpanFiles();
        Map<String, String> values =
                Map.of("files", String.join("\n", listed), "task", task.text(), "which", several ? "files" : "file");
        Form form = new Form().choices("files", options, several ? MOST_FILES : 1);
        return draft().add("Task", templates.research().fill("choose", values))
                .forForm(
                        "Choosing the files",
                        form,
                        160,
                        reply -> Optional.of(reply.choices("files"))
                                .filter(chosen -> !chosen.isEmpty())
                                .map(chosen -> new Choice(
                                        chosen.stream()
                                                .filter(path -> !path.equals(newFile))
                                                .toList(),
                                        chosen.contains(newFile))));
    }

    /// Asks for a path, which is the model's own text.
    ///
    /// @param objection why a path may not be written, if it may not
    public Request<String> nameNewFile(List<String> neighbours, Function<String, Optional<String>> objection) {
        Map<String, String> values = Map.of("files", String.join("\n", neighbours), "task", task.text());
        Request<String> request = draft().add("Task", templates.research().fill("name", values))
                .forForm(
                        "Naming the new file",
                        new Form().text("path", 160),
                        80,
                        reply -> Optional.of(reply.text("path")).filter(path -> !path.isEmpty()));
        return request.unless(objection);
    }

    public Request<String> answer(List<Excerpt> sources, Guidance guidance, List<String> history) {
        return draft().files(sources)
                .list("History", history)
                .list("Rules", guidance.ruleTexts())
                .add("Question", templates.research().fill("answer", Map.of("task", task.text())))
                .leftOut(guidance.leftOut())
                .forText(
                        "Answering",
                        LONGEST_ANSWER,
                        reply -> reply.text().isBlank()
                                ? new Parsed.Unusable<>("it was empty")
                                : new Parsed.Usable<>(reply.text().strip() + (reply.cutOff() ? " […]" : "")));
    }

    private Draft draft() {
        return new Draft(templates, agent.role()).docs(docs);
    }
}
