package dev.precedent.prompt;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import dev.precedent.model.chat.Reply;
import java.util.List;
import java.util.Map;

/// Asks for a few new lines to be brought in line with one rule. A small model that loses a rule while it does a task
/// can often apply it when that is all there is to do.
public final class RevisePrompt {
    private static final int MOST_LINES = 8;
    private static final int ROOM_TO_ADD = 60;

    private RevisePrompt() {}

    /// The short runs of lines that an edit wrote.
    public static List<Excerpt> written(String path, String before, String after) {
        List<String> lines = after.lines().toList();
        return DiffUtils.diff(before.lines().toList(), lines).getDeltas().stream()
                .map(AbstractDelta::getTarget)
                .map(run ->
                        withoutBlankEnds(new Excerpt(path, lines, run.getPosition(), run.getPosition() + run.size())))
                .filter(run -> run.from() < run.to() && run.to() - run.from() <= MOST_LINES)
                .toList();
    }

    /// The request for what is to stand in place of the lines.
    public static Request<String> of(Templates templates, Excerpt lines, String rule) {
        Template template = templates.revise();
        var draft = new Draft(templates, template.text("system"));
        for (String sample : List.of("first", "second")) {
            String path = template.text(sample + " path");
            draft.example(
                    ask(template, path, template.text(sample + " before"), template.text(sample + " rule")),
                    CodeBlocks.fence(path, template.text(sample + " after")));
        }
        return draft.add("Rule", ask(template, lines.path(), lines.text().stripIndent(), rule))
                .forText(
                        "Holding %s to a rule".formatted(lines.path()),
                        lines.tokens() + ROOM_TO_ADD,
                        reply -> read(reply, lines));
    }

    private static String ask(Template template, String path, String code, String rule) {
        return template.fill("ask", Map.of("code", CodeBlocks.fence(path, code), "rule", rule));
    }

    /// The lines are a fragment, and a model that completes it would break the code around it.
    private static Parsed<String> read(Reply reply, Excerpt lines) {
        return CodeBlocks.in(reply.text()).stream()
                .findFirst()
                .filter(code -> !code.isBlank() && unclosed(code) == unclosed(lines.text()))
                .<Parsed<String>>map(code -> new Parsed.Usable<>(Edits.indentedLike(lines, code)))
                .orElse(new Parsed.Unusable<>("it does not fit in place of the lines"));
    }

    private static int unclosed(String code) {
        return code.chars()
                .map(c -> "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0)
                .sum();
    }

    private static Excerpt withoutBlankEnds(Excerpt run) {
        int from = run.from();
        int to = run.to();
        while (from < to && run.lines().get(from).isBlank()) {
            from++;
        }
        while (from < to && run.lines().get(to - 1).isBlank()) {
            to--;
        }
        return new Excerpt(run.path(), run.lines(), from, to);
    }
}
