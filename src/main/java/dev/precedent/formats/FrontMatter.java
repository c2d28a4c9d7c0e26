package dev.precedent.formats;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// The `key: value` lines between two `---` lines at the top of a file.
///
/// This is not a YAML parser, because most real Cursor rules are not YAML: they start a glob with a bare `*`.
///
/// @param values each top-level key in lower case, with the text after it and then the lines beneath it
/// @param lineCount how many of the file's lines it takes up
public record FrontMatter(Map<String, List<String>> values, int lineCount) {
    private static final Pattern KEY = Pattern.compile("[\"']?(\\p{L}[\\p{L}\\d_ -]*+)[\"']?:(.*)", Pattern.DOTALL);
    private static final Pattern NOT_A_VALUE = Pattern.compile("^-\\s+|^[>|][+-]?$|(?:^|\\s)#(?:\\s.*)?$");
    private static final FrontMatter NONE = new FrontMatter(Map.of(), 0);

    public static FrontMatter of(String text) {
        List<String> lines = TextFile.plainSpaces(text).lines().toList();
        int start = (int) lines.stream().takeWhile(String::isBlank).count();
        if (start == lines.size() || !lines.get(start).strip().equals("---")) {
            return NONE;
        }
        var values = new HashMap<String, List<String>>();
        List<String> current = new ArrayList<>();
        for (int at = start + 1; at < lines.size(); at++) {
            String line = lines.get(at);
            if (line.stripTrailing().equals("---")) {
                return values.isEmpty() && at > start + 1 ? NONE : new FrontMatter(values, at + 1);
            }
            Matcher key = KEY.matcher(line);
            if (key.matches()) {
                current = new ArrayList<>();
                values.put(key.group(1).strip().toLowerCase(Locale.ROOT), current);
                line = key.group(2);
            }
            current.add(NOT_A_VALUE.matcher(line.strip()).replaceAll(""));
        }
        return NONE;
    }

    /// A key's value on one line, or an empty string.
    public String text(String key) {
        return unquoted(String.join(" ", values.getOrDefault(key, List.of())));
    }

    /// A key's items, whether they are a YAML list or one string. Commas inside braces do not separate.
    public List<String> list(String key) {
        String all = String.join(",", values.getOrDefault(key, List.of())).replaceAll("^[,\\s]++|[,\\s]++$", "");
        all = all.startsWith("[") && all.endsWith("]") ? all.substring(1, all.length() - 1) : all;
        var items = new ArrayList<String>();
        int depth = 0;
        int start = 0;
        for (int at = 0; at <= all.length(); at++) {
            char c = at < all.length() ? all.charAt(at) : ',';
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            if (c == ',' && (depth <= 0 || at == all.length())) {
                items.add(all.substring(start, at)
                        .strip()
                        .replaceAll("^[\"']|[\"']$", "")
                        .strip());
                start = at + 1;
            }
        }
        return items.stream()
                .filter(item -> !item.isEmpty() && !item.equals("null"))
                .toList();
    }

    /// The text with the front matter blanked, so that every other line keeps its number.
    public String blankedIn(String text) {
        return lineCount == 0
                ? text
                : "\n".repeat(lineCount) + text.lines().skip(lineCount).collect(joining("\n"));
    }

    private static String unquoted(String value) {
        return value.strip().replaceAll("^([\"'])(.*)\\1$", "$2");
    }
}
