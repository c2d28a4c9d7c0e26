package dev.precedent.prompt;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/// Small models send what they added in place of what was there. A line that declares something is known by its head,
/// such as `font-size` or `const LIMIT`, which shows whether a reply changed it or only left it out.
final class Declarations {
    private static final Pattern STYLESHEET = Pattern.compile("(?i).*\\.(css|scss|less)");
    private static final Pattern PROPERTY_OR_IMPORT = Pattern.compile("\\s+[a-z-]+: [^;{}]+;|@use [^(]+;");
    private static final Pattern CONSTANT = Pattern.compile("[A-Z][A-Z\\d_]* = .*[\\w)\"']");
    private static final Pattern TYPE = Pattern.compile("(?m)^(\\w+ )*(class|interface|record|enum|namespace) .*\\{?$");

    private Declarations() {}

    /// Whether code that shares no line with a file declares something new, which can stand at the file's end.
    static boolean addsTo(String file, String code) {
        String first = code.stripTrailing()
                .lines()
                .dropWhile(String::isBlank)
                .findFirst()
                .orElse("");
        String opening = first.replaceFirst("^(\\w+ |\\W).*", "$1");
        return !TYPE.matcher(file).find()
                && !opening.isBlank()
                && !opening.equals(first)
                && file.lines().anyMatch(line -> line.startsWith(opening))
                && file.lines().map(Declarations::name).noneMatch(name(first)::equals);
    }

    /// The new text with the declarations put back that it dropped and that nothing speaks of. An edit that only
    /// takes lines away meant to.
    ///
    /// @param asked the task and its rules
    static String restored(String path, String before, String after, String asked) {
        List<String> sent = after.lines().toList();
        if (Edits.significant(before).containsAll(Edits.significant(after))) {
            return after;
        }
        Pattern standsAlone = STYLESHEET.matcher(path).matches() ? PROPERTY_OR_IMPORT : CONSTANT;
        var mended = new ArrayList<>(sent);
        for (AbstractDelta<String> delta :
                DiffUtils.diff(before.lines().toList(), sent).getDeltas().reversed()) {
            List<String> lost = delta.getSource().getLines();
            if (lost.stream()
                    .allMatch(
                            line -> line.isBlank() || standsAlone.matcher(line).matches())) {
                mended.addAll(
                        delta.getTarget().getPosition(),
                        lost.stream()
                                .filter(line -> !line.isBlank() && isLeftOut(line, before, after, asked))
                                .toList());
            }
        }
        return mended.size() == sent.size() ? after : String.join("\n", mended) + "\n";
    }

    private static boolean isLeftOut(String line, String before, String after, String asked) {
        String head = head(line);
        return count(head, after) < count(head, before)
                && !asked.toLowerCase(Locale.ROOT).contains(head.toLowerCase(Locale.ROOT));
    }

    private static long count(String head, String text) {
        return text.lines().map(Declarations::head).filter(head::equals).count();
    }

    private static String name(String line) {
        return head(line).replaceFirst("^.*\\s", "");
    }

    private static String head(String line) {
        return line.strip().split("\\s*[=:({]", 2)[0];
    }
}
