package dev.precedent.prompt;

import dev.precedent.model.knowledge.Example;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/// Asks for one file, or one part of it. Shows, then tells: an accepted change as an earlier turn, then the code and
/// the task, and the rules last, which is the order in which a small model most often follows them.
///
/// @param references other files, to be read only
/// @param done the steps already done, with what they wrote
/// @param step what the plan says of this file, or an empty string
/// @param failure what is wrong with the code as it stands, or an empty string
public record EditPrompt(
        Templates templates,
        Briefing briefing,
        List<Excerpt> references,
        List<String> done,
        Task task,
        String step,
        String failure) {
    public static final String CUT_OFF = "it was cut off";
    private static final String A_COPY = "it was a copy of ";

    /// The request for the lines that are to stand in place of those shown.
    ///
    /// @param refusal why the last reply could not be used, or an empty string
    /// @param parses whether the file parses with these lines in place
    public Request<List<String>> of(Excerpt shown, String refusal, int room, Predicate<List<String>> parses) {
        Template template = templates.edit();
        String kind = shown.lines().isEmpty() ? "create" : shown.isWhole() ? "whole" : "part";
        Map<String, String> values = Map.of(
                "path",
                shown.path(),
                "code",
                shown.fenced(),
                "lines",
                shown.range().toString());
        // With no accepted change to show, a plain one still teaches the form of the reply, and to stop after it.
        // A model that has copied the accepted one would do so again.
        Example example = briefing.guidance()
                .example()
                .filter(_ -> !refusal.startsWith(A_COPY))
                .orElseGet(() -> sample(failure.isEmpty() ? "sample" : "repair"));
        PromptDraft draft = new PromptDraft(templates, briefing.role() + " " + template.text("reply " + kind))
                .example(asked(example), CodeBlocks.fence(example.path(), example.after()))
                .docs(briefing.docs());
        briefing.background(draft, failure.isEmpty())
                .files(references)
                .list("Done", done)
                .add("File " + shown.path(), template.fill(kind, values))
                .task(task)
                .part("Step", step)
                .part("Failure", failure)
                .part("Refusal", refusal)
                .rules(briefing.rules())
                .leftOut(shown.isWhole() ? List.of() : List.of(shown.path() + " outside lines " + shown.range()));
        return draft.<List<String>>forText(
                        "Editing " + shown.path(),
                        room,
                        reply -> reply.cutOff()
                                ? new Parsed.Unusable<>(CUT_OFF)
                                : CodeBlocks.only(
                                        reply.answer(), (first, whole) -> !parses.test(first) && parses.test(whole)))
                .unless(lines -> repeats(example, lines, shown)
                        ? Optional.of(A_COPY + "%s, and not %s".formatted(example.path(), shown.path()))
                        : Optional.empty());
    }

    /// Whether the reply is the earlier turn's over again, although that was about another file.
    private static boolean repeats(Example example, List<String> lines, Excerpt shown) {
        return !example.path().equals(shown.path())
                && !example.before().strip().equals(shown.text().strip())
                && String.join("\n", lines).strip().equals(example.after().strip());
    }

    private Example sample(String name) {
        Template template = templates.edit();
        return new Example(
                template.text(name + " task"),
                template.text(name + " path"),
                template.text(name + " before"),
                template.text(name + " after"));
    }

    private String asked(Example example) {
        Map<String, String> values = Map.of(
                "path",
                example.path(),
                "code",
                CodeBlocks.fence(example.path(), example.before()),
                "text",
                example.task());
        return templates.edit().fill(example.before().isBlank() ? "create" : "whole", values) + "\n\n"
                + templates.shared().fill("task", values);
    }
}
