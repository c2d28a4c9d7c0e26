package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.DeltaType;
import dev.precedent.model.project.Secrets;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/// A file's exact text. Models read and write `\n` alone, so this hides the rest from them and puts it back.
record ExactText(String exact) {
    static final int MOST_BYTES = 1 << 20;
    static final ExactText EMPTY = new ExactText("");
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final Pattern LINE_END = Pattern.compile("(?<!\r)\r*+\n");
    private static final Pattern AFTER_LINE_END = Pattern.compile("(?<=\n)");

    /// @throws Worktree.Refused if agents may not see this content
    static ExactText of(String path, byte[] content) {
        requireSmall(path, content.length);
        try {
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(content)).toString();
            if (text.indexOf('\0') >= 0) {
                throw SafePaths.refused(path, "is binary");
            }
            requireNoPrivateKey(path, text);
            return new ExactText(text);
        } catch (CharacterCodingException _) {
            throw SafePaths.refused(path, "is not UTF-8 text");
        }
    }

    static void requireNoPrivateKey(String path, String text) {
        if (Secrets.holdsPrivateKey(text)) {
            throw SafePaths.refused(path, "holds a private key");
        }
    }

    static void requireSmall(String path, long bytes) {
        if (bytes > MOST_BYTES) {
            throw SafePaths.refused(path, "is larger than 1 MiB");
        }
    }

    String plain() {
        return exact.indexOf('\r') < 0
                ? withoutMark()
                : LINE_END.matcher(withoutMark()).replaceAll("\n");
    }

    /// New text in this file's form. A line that stays keeps its own line end, and a new one gets the commonest.
    byte[] replacedBy(String text) {
        String wanted = new ExactText(text).plain();
        List<String> old = AFTER_LINE_END.splitAsStream(withoutMark()).toList();
        String usualEnd = old.stream().filter(line -> line.endsWith("\r\n")).count() * 2 >= old.size() ? "\r\n" : "\n";
        var result = new ArrayList<String>();
        List<String> lines = lines(wanted);
        for (var delta : DiffUtils.diff(lines(plain()), lines, true).getDeltas()) {
            for (int i = 0; i < delta.getTarget().size(); i++) {
                String kept = delta.getType() == DeltaType.EQUAL
                        ? old.get(delta.getSource().getPosition() + i)
                        : "";
                result.add(
                        kept.endsWith("\n")
                                ? kept
                                : delta.getTarget().getLines().get(i) + usualEnd);
            }
        }
        if (!lines.isEmpty() && !wanted.endsWith("\n")) {
            result.set(result.size() - 1, lines.getLast());
        }
        return ((exact.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "") + String.join("", result)).getBytes(UTF_8);
    }

    private String withoutMark() {
        return exact.startsWith(BYTE_ORDER_MARK) ? exact.substring(1) : exact;
    }

    /// Unlike [String#lines], this leaves a lone carriage return in its line, as git does.
    static List<String> lines(String text) {
        List<String> lines = List.of(text.split("\n", -1));
        return lines.getLast().isEmpty() ? lines.subList(0, lines.size() - 1) : lines;
    }
}
