package dev.precedent.formats.rules;

import dev.precedent.formats.GoldenBlock;
import dev.precedent.formats.Markdown;
import dev.precedent.model.docs.LineRange;
import java.util.List;
import java.util.regex.Pattern;

/// The `@path` imports of a `CLAUDE.md`.
final class PathImports {
    private static final Pattern CODE_SPAN = Pattern.compile("(`++)[^\\n]{1,500}?\\1");
    private static final Pattern FENCE = Pattern.compile("(?s)(```|~~~).*?(?:\\1|\\z)");
    private static final Pattern IMPORT = Pattern.compile("(?<![^\\s(*])@((?:\\\\ |\\S)++)");
    private static final Pattern CLOSING_MARKS = Pattern.compile("(?<![.,;:!?)*])[.,;:!?)*]++$|#.*");

    private PathImports() {}

    /// The paths as they are written. What stands in code is no import, and neither is an exported decision's text.
    static List<String> in(String text) {
        LineRange golden = GoldenBlock.find(text).orElse(new LineRange(0, 0));
        return Markdown.blocks(text).stream()
                .filter(block -> block.kind() != Markdown.Kind.CODE && block.kind() != Markdown.Kind.HTML)
                .filter(block ->
                        block.lines().first() < golden.first() || block.lines().first() > golden.last())
                .map(block -> CODE_SPAN
                        .matcher(FENCE.matcher(block.text()).replaceAll(" "))
                        .replaceAll(" "))
                .flatMap(prose -> IMPORT.matcher(prose).results())
                .map(found ->
                        CLOSING_MARKS.matcher(found.group(1)).replaceAll("").replace("\\ ", " "))
                .toList();
    }

    /// Whether a file says nothing of its own, as a `CLAUDE.md` that is only `@AGENTS.md`.
    static boolean areAllOf(String text) {
        return text.lines()
                .allMatch(line -> line.isBlank() || IMPORT.matcher(line.strip()).matches());
    }
}
