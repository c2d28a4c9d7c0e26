package dev.precedent.syntax;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Hides from the SCSS grammar the common forms that it predates, since one of them can cost a whole rule.
/// Every character keeps its place, and nodes are read from the real text.
final class ModernScss {
    /// The first group is overwritten: its first character with the filler, the rest with the padding.
    private record Mask(Pattern pattern, char filler, char padding) {
        Mask(String pattern, char filler, char padding) {
            this(Pattern.compile(pattern, Pattern.MULTILINE), filler, padding);
        }
    }

    private static final List<Mask> MASKS = List.of(
            new Mask("@(?:use|forward) ++['\"][^'\"\\n]*+['\"]( ++(?:as|show|hide|with)\\b[^;{}@]*+)(?=;)", ' ', ' '),
            new Mask("(!(?:default|global|optional))\\b", ' ', ' '),
            new Mask("^[ \\t]*+\\$[\\w-]++:\\s*+(\\([^;{}]{0,9999}+)(?=;)", '0', ' '),
            new Mask("@include ++[\\w-]++(\\.)", '_', '_'),
            new Mask("@include ++[\\w.-]++(\\([^;{}@]*+)(?=[;{])(?<!#)", ' ', ' '),
            new Mask("@extend ++(%)", '.', '.'),
            new Mask("\\burl\\(([^'\"()\\s]++)\\)", 'x', 'x'));

    private ModernScss() {}

    static String masked(String text) {
        char[] masked = text.toCharArray();
        for (Mask mask : MASKS) {
            Matcher found = mask.pattern().matcher(text);
            while (found.find()) {
                for (int at = found.start(1); at < found.end(1); at++) {
                    if (masked[at] != '\n') {
                        masked[at] = at == found.start(1) ? mask.filler() : mask.padding();
                    }
                }
            }
        }
        return new String(masked);
    }
}
