package dev.precedent.prompt;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// The wording of one kind of request: named parts, each under a `[name]` line, with `{{variables}}`.
public record Template(Map<String, String> parts) {
    private static final Pattern PART_START = Pattern.compile("(?m)^(?=\\[[a-z ]+]$)");
    private static final Pattern VARIABLE = Pattern.compile("\\{\\{(\\w+)}}");

    public static Template parse(String text) {
        return new Template(PART_START
                .splitAsStream(text)
                .collect(toMap(
                        part -> part.substring(1, part.indexOf(']')),
                        part -> part.substring(part.indexOf(']') + 1).strip())));
    }

    String text(String part) {
        return fill(part, Map.of());
    }

    /// Fills in one pass, so that braces in a value stay text. A missing part or variable is a bug, and throws.
    String fill(String part, Map<String, String> values) {
        return VARIABLE.matcher(requireNonNull(parts.get(part), part))
                .replaceAll(variable ->
                        Matcher.quoteReplacement(requireNonNull(values.get(variable.group(1)), variable.group())));
    }
}
