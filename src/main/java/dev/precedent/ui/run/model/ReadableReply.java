package dev.precedent.ui.run.model;

import dev.precedent.ui.base.Texts;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// A model's reply as a person would read it. A JSON reply becomes "Field: value" lines, even while it is still
/// streaming in and so cannot be parsed.
public final class ReadableReply {
    private static final Pattern TOKEN = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\\\\?(\"\\s*+:|\"|$)|[\\w.+-]++");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(u\\p{XDigit}{4}|.)");

    private ReadableReply() {}

    public static String of(String reply) {
        if (!reply.stripLeading().matches("(?s)\\{\\s*(\".*)?")) {
            return reply.replaceAll("(?m)^```.*\\R?", "").strip();
        }
        var text = new StringBuilder();
        String separator = "";
        Matcher token = TOKEN.matcher(reply);
        while (token.find()) {
            String value = token.group(1) == null ? literal(token.group()) : unescaped(token.group(1));
            if (token.group(1) != null && token.group(2).endsWith(":")) {
                text.append('\n').append(Texts.capitalised(value)).append(':');
                separator = " ";
            } else {
                text.append(separator).append(value);
                separator = ", ";
            }
        }
        return text.toString().replaceAll("(?m)^\\w+: $\\R?", "").strip();
    }

    /// The end of a reply, on one line.
    public static String tail(String reply, int characters) {
        String line = of(reply).replaceAll("\\s+", " ");
        return line.length() <= characters ? line : "…" + line.substring(line.length() - characters);
    }

    private static String literal(String word) {
        return switch (word) {
            case "true" -> "yes";
            case "false" -> "no";
            case "null" -> "none";
            default -> word;
        };
    }

    private static String unescaped(String text) {
        return ESCAPE.matcher(text)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        switch (escape.group(1)) {
                            case "n" -> "\n";
                            case "t" -> "\t";
                            case "r", "b", "f" -> "";
                            case String other ->
                                other.length() == 1
                                        ? other
                                        : Character.toString(HexFormat.fromHexDigits(other.substring(1)));
                        }));
    }
}
