package dev.precedent.prompt;

import dev.precedent.model.chat.Reply;
import dev.precedent.model.docs.Passage;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.project.AgentDefinition;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/// Asks for one file, or one region of it. Shows, then tells: an accepted change as an earlier turn, then the code and
/// the task, and the rules last, which is the order in which a small model most often follows them.
///
/// @param docs Implement's own
/// @param passages the experts' passages that bear most on the task
/// @param references other files, to be read only
/// @param history commit messages that bear on the task
/// @param houseRules what a doc or a commit message lays down for this task, the best first
/// @param advice what the experts added to the rules; left out of a repair, since they never saw the failure
/// @param asides the rules that may not be about this file
/// @param failure what is wrong with the code as it stands, or an empty string
public record ImplementPrompt(
        Templates templates,
        AgentDefinition agent,
        List<Reading> docs,
        List<Quoted> passages,
        List<Excerpt> references,
        List<String> history,
        List<String> houseRules,
        List<String> advice,
        List<String> asides,
        Guidance guidance,
        TaskText task,
        String failure) {
    private static final String A_COPY = "it was a copy of ";
    private static final int ROOM_TO_ADD = 500;
    private static final int ROOM_FOR_NEW_FILE = 1_200;

    /// A passage, with the doc that it is from.
    public record Quoted(String path, Passage passage) {}

    /// The request for the file's new text.
    ///
    /// @param refusal why the last reply could not be used, or an empty string
    public Request<String> of(Excerpt shown, String refusal) {
        Template template = templates.implement();
        String kind = shown.lines().isEmpty() ? "create" : shown.isWhole() ? "whole" : "part";
        Map<String, String> values = Map.of(
                "path",
                shown.path(),
                "code",
                shown.fenced(),
                "lines",
                shown.range().toString());

        var draft = new Draft(templates, agent.role() + " " + template.fill("reply " + kind, values));
        // A model that has copied another file once would do so again.
        boolean copied = refusal.startsWith(A_COPY);
        // With no accepted change to show, a plain one still teaches the form of the reply, and to stop after it.
        Example example = guidance.example()
                .filter(_ -> !copied)
                .orElseGet(() -> sample(failure.isEmpty() ? "sample" : "repair"));
        draft.example(asked(example), CodeBlocks.fence(example.path(), example.after()))
                .docs(docs);
        passages.forEach(quoted -> draft.doc(quoted.path(), quoted.passage().headed()));
        draft.files(copied ? List.of() : references)
                .list("History", history)
                .list(
                        "Advice",
                        Stream.concat(
                                        failure.isEmpty() ? advice.stream() : Stream.empty(),
                                        Stream.concat(asides.stream(), guidance.foundTexts().stream()))
                                .toList())
                .list("Avoid", guidance.warningTexts())
                .add("File " + shown.path(), template.fill(kind, values));
        draft.add("Task", template.fill("task", Map.of("task", task.text())));
        if (!failure.isEmpty()) {
            draft.add("Failure", template.fill("failure", Map.of("failure", failure)));
        }
        if (!refusal.isEmpty() && !copied) {
            draft.add("Refusal", template.fill("refused", Map.of("reason", refusal + ".")));
        }
        int room = shown.lines().isEmpty() ? ROOM_FOR_NEW_FILE : shown.tokens() * 5 / 4 + ROOM_TO_ADD;
        rules().reversed().forEach(rule -> draft.add("Rule", template.fill("rule", Map.of("rule", rule))));
        return draft.leftOut(guidance.leftOut())
                .leftOut(shown.isWhole() ? List.of() : List.of(shown.path() + " outside lines " + shown.range()))
                .forText(
                        "Editing " + shown.path(),
                        room,
                        reply -> repeats(example, reply, shown)
                                ? new Parsed.Unusable<String>(copyOf(example.path(), shown))
                                : Edits.read(reply, shown, task.text()))
                .unless(text -> copiesAReference(shown, text));
    }

    /// An edit's text, with what it left out by mistake. A repair, like a cut, may well mean to take a line away.
    public String mended(String path, String before, String after) {
        return !failure.isEmpty() || task.cuts() || task.rewords() || task.repairs()
                ? after
                : Declarations.restored(path, before, after, task.text() + " " + String.join(" ", rules()));
    }

    /// All that the edit is held to, the best first.
    public List<String> rules() {
        return Stream.concat(guidance.bindingTexts().stream(), houseRules.stream())
                .toList();
    }

    private Example sample(String name) {
        Template template = templates.implement();
        return new Example(
                template.text(name + " task"),
                template.text(name + " path"),
                template.text(name + " before"),
                template.text(name + " after"));
    }

    /// Why a text is no edit of the file at all, if it is not: shown two files, a small model may rewrite the wrong
    /// one.
    private Optional<String> copiesAReference(Excerpt shown, String text) {
        Set<String> own = Edits.significant(String.join("\n", shown.lines()));
        Set<String> sent = Edits.significant(text);
        boolean keepsOwn = own.isEmpty() || sent.stream().filter(own::contains).count() * 2 >= own.size();
        return references.stream()
                .filter(other -> keepsOwn
                        ? !own.isEmpty()
                                && text.strip()
                                        .equals(shown.text() + "\n\n"
                                                + other.text().strip())
                        : sent.containsAll(Edits.significant(other.text())))
                .findFirst()
                .map(other -> copyOf(other.path(), shown));
    }

    /// Whether the reply is the earlier turn's over again, although that was about another file.
    private static boolean repeats(Example example, Reply reply, Excerpt shown) {
        return !example.path().equals(shown.path())
                && !example.before().strip().equals(shown.text().strip())
                && CodeBlocks.in(reply.text()).stream()
                        .map(String::strip)
                        .toList()
                        .equals(List.of(example.after().strip()));
    }

    private static String copyOf(String other, Excerpt shown) {
        return A_COPY + "%s, and not %s".formatted(other, shown.path());
    }

    private String asked(Example example) {
        Map<String, String> values = Map.of(
                "path",
                example.path(),
                "code",
                CodeBlocks.fence(example.path(), example.before()),
                "task",
                example.task());
        Template template = templates.implement();
        return template.fill(example.before().isBlank() ? "create" : "whole", values) + "\n\n"
                + template.fill("task", values);
    }
}
