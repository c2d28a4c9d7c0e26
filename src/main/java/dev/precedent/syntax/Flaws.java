package dev.precedent.syntax;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// The lines that a parser cannot read, with those that tree-sitter forgives and the language does not.
final class Flaws {
    private static final Pattern JSON_WITH_COMMENTS = Pattern.compile(
            "(?:^|/)(?:[tj]sconfig[^/]*|\\.vscode/.*|\\.?devcontainer\\.json|\\.eslintrc\\.json)$|\\.jsonc$");

    private static final JsonFactory STRICT = JsonFactory.builder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private static final JsonFactory LENIENT = STRICT.rebuild()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private Flaws() {}

    static boolean areCertain(ParsedFile source) {
        return source.grammar == Grammar.JSON
                && !JSON_WITH_COMMENTS.matcher(source.path).find();
    }

    static List<Integer> of(ParsedFile source) {
        Stream<Integer> offsets = source.grammar == Grammar.JSON
                ? json(source).stream()
                : Stream.concat(source.errors.stream(), misindented(source).stream())
                        .map(node -> node.start);
        int last = Math.max(0, source.text.length() - 1);
        return offsets.map(offset -> source.line(Math.clamp(offset, 0, last)))
                .distinct()
                .sorted()
                .toList();
    }

    private static List<Integer> json(ParsedFile source) {
        boolean strict = areCertain(source);
        String text = source.text.startsWith("\uFEFF") ? " " + source.text.substring(1) : source.text;
        try (JsonParser parser = (strict ? STRICT : LENIENT).createParser(text.toCharArray())) {
            try {
                if (parser.nextToken() == null) {
                    return strict ? List.of(0) : List.of();
                }
                parser.skipChildren();
                return parser.nextToken() == null
                        ? List.of()
                        : List.of((int) parser.currentTokenLocation().getCharOffset());
            } catch (JsonProcessingException e) {
                return List.of(
                        (int) (e.getLocation() == null ? parser.currentLocation() : e.getLocation()).getCharOffset());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /// Python's statements that do not line up with their block, and its blocks that have none.
    private static List<Node> misindented(ParsedFile source) {
        List<Node> found = new ArrayList<>();
        if (source.family != Family.PYTHON) {
            return found;
        }
        for (Node block : source.root.all(node -> node.is("module", "block"))) {
            List<Node> statements = block.parts();
            if (statements.isEmpty() && block.is("block")) {
                found.add(block.parent());
            }
            List<Node> leading = statements.stream()
                    .filter(one -> !one.is("line_continuation") && source.startsLine(one.start))
                    .toList();
            if (!leading.isEmpty()) {
                String expected = block.is("module") ? "" : indent(source, leading.getFirst());
                leading.stream()
                        .filter(one -> !indent(source, one).equals(expected))
                        .forEach(found::add);
            }
        }
        for (Node follower : source.root.all(Flaws::continuesStatement)) {
            if (source.startsLine(follower.parent().start)
                    && !indent(source, follower).equals(indent(source, follower.parent()))) {
                found.add(follower);
            }
        }
        return found;
    }

    private static boolean continuesStatement(Node node) {
        return node.is("elif_clause", "else_clause", "except_clause", "finally_clause")
                || node.place().equals("decorated_definition.definition");
    }

    private static String indent(ParsedFile source, Node node) {
        return source.text.substring(source.lineStart(source.line(node.start)), node.start);
    }
}
