package dev.precedent.prompt;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import com.github.difflib.patch.DeltaType;
import dev.precedent.model.Words;
import dev.precedent.model.chat.Reply;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/// Reads the model's rewrite of an excerpt, and refuses one that would lose code.
final class Edits {
    private static final Pattern PLACEHOLDER = Pattern.compile("""
            \\s* (?: (?://|\\#|/?\\*+|<!--|--|\\{/\\*) \\s* [(\\[]? (?: (?:\\.\\.\\.|…) .*
                | (?:the\\ )? (?:rest|remainder) \\ of \\b .*
                | (?:keep\\ |all\\ )? (?:the\\ |your\\ )? (?:existing|remaining|other|previous|original|unchanged)
                  \\ (?:code|styles?|rules|methods|functions|imports|content|lines|properties|implementation|logic)
                  (?:\\W* | \\ (?:goes\\ )?(?:here|remains?|stays?|unchanged|omitted|as\\ before).*)
                | .* \\b(?:remains?\\ (?:the\\ same|unchanged)|same\\ as\\ before|omitted\\ for\\ brevity)\\b .*
                | (?:your\\ )?(?:code|implementation|logic)\\ (?:goes\\ )?here\\b .* )
              | [(\\[]? (?:\\.\\.\\.|…) \\s* [(\\[]? (?:rest|existing|remaining|other|unchanged)\\b .* )
            """, Pattern.COMMENTS | Pattern.CASE_INSENSITIVE);
    private static final Pattern ASKS_TO_CUT = Pattern.compile(
            "(?i)\\b(remov|delet|drop|rewrit|replac|simplif|extract|move|split|strip|trim|shorten|convert|translat|refactor|renam)");
    private static final Pattern PROSE = Pattern.compile("(?i).*\\.(md|mdx|markdown|rst|txt)");

    /// Below this many lines, a rewrite of all of them is ordinary.
    private static final int FEW_LINES = 4;

    private Edits() {}

    /// The whole file's new text.
    static Parsed<String> read(Reply reply, Excerpt shown, String task) {
        Optional<String> block = block(reply, shown);
        if (block.isEmpty()) {
            boolean cut = reply.cutOff() || CodeBlocks.hasFence(reply.text());
            return new Parsed.Unusable<>(cut ? "it was cut off" : "it held no code block");
        }
        String code = withoutPathLabel(block.get(), shown);
        if (code.isBlank()) {
            return new Parsed.Unusable<>("its code block was empty");
        }
        Set<String> before = significant(shown.text());
        Set<String> after = significant(code);
        Optional<String> placeholder = code.lines()
                .map(String::strip)
                .filter(line -> !before.contains(line))
                .filter(line -> PLACEHOLDER.matcher(line).matches()
                        || (line.matches("\\.\\.\\.|…") && !after.containsAll(before)))
                .findFirst();
        if (placeholder.isPresent()) {
            return new Parsed.Unusable<>(
                    "it had \"%s\" in place of real code".formatted(Words.shorten(placeholder.get(), 60)));
        }
        Optional<Excerpt> onlyBlock = loneBlock(shown, code);
        if (onlyBlock.isPresent() && !ASKS_TO_CUT.matcher(task).find()) {
            return new Parsed.Usable<>(onlyBlock.get().replacedBy(indentedLike(onlyBlock.get(), code)));
        }
        boolean lostMost = before.size() > FEW_LINES && kept(before, code) * 2 < before.size();
        if (lostMost
                && after.size() < before.size() * 0.7
                && !ASKS_TO_CUT.matcher(task).find()) {
            return new Parsed.Unusable<>("it left out most of the existing code");
        }
        String placed = shown.isWhole() ? code : indentedLike(shown, code);
        return new Parsed.Usable<>(
                shown.replacedBy(ASKS_TO_CUT.matcher(task).find() ? placed : withEdges(shown.text(), placed)));
    }

    private static Optional<String> block(Reply reply, Excerpt shown) {
        String original = shown.text();
        Set<String> before = significant(original);
        if (PROSE.matcher(shown.path()).matches() || CodeBlocks.hasFence(original)) {
            return reply.cutOff() ? Optional.empty() : fencedProse(reply.text(), before);
        }
        if (!CodeBlocks.hasFence(reply.text())) {
            return Optional.of(reply.text()).filter(text -> !reply.cutOff() && isBare(text, shown));
        }
        // Models sometimes quote the old code first, or show how to use the new code after it.
        List<String> blocks = CodeBlocks.in(reply.text());
        return blocks.stream()
                .filter(block -> !block.strip().equals(original.strip()))
                .max(Comparator.comparingLong(block -> kept(before, block)))
                .or(() -> blocks.stream().findFirst());
    }

    private static Optional<String> fencedProse(String reply, Set<String> before) {
        Optional<String> inside = CodeBlocks.outermost(reply);
        boolean unwrapped =
                kept(before, reply) > inside.map(text -> kept(before, text)).orElse(0L)
                        && !reply.stripLeading().startsWith("```");
        return unwrapped ? Optional.of(reply) : inside;
    }

    /// Whether a reply with no fences is the code itself, as its unchanged first line shows.
    private static boolean isBare(String reply, Excerpt shown) {
        return firstLine(reply).equals(firstLine(shown.text())) && !reply.isBlank();
    }

    /// The one block of a longer excerpt that the code rewrites, known by its exact first line. Small models often
    /// send only the function that they changed.
    private static Optional<Excerpt> loneBlock(Excerpt shown, String code) {
        String first = firstLine(code);
        List<Integer> starts = IntStream.range(shown.from(), shown.to())
                .filter(line -> shown.lines().get(line).strip().equals(first))
                .boxed()
                .toList();
        Excerpt sent = Excerpt.whole(shown.path(), code.stripTrailing().replaceFirst("^\\s*\\n", ""));
        if (starts.size() != 1 || !Regions.blockAt(sent, 0).isWhole()) {
            return Optional.empty();
        }
        return Optional.of(Regions.blockAt(shown, starts.getFirst()))
                .filter(block -> block.to() - block.from() > 1 && block.to() <= shown.to());
    }

    /// Small models skip a file's imports, or stop after the function that they changed. Whole paragraphs that are
    /// missing from either end, beside a change elsewhere, are put back.
    private static String withEdges(String original, String code) {
        List<String> before = original.lines().toList();
        var after = new ArrayList<>(code.lines().toList());
        List<AbstractDelta<String>> deltas = DiffUtils.diff(before, after).getDeltas();
        for (AbstractDelta<String> delta : deltas.size() > 1 ? deltas : List.<AbstractDelta<String>>of()) {
            Chunk<String> lost = delta.getSource();
            if (delta.getType() != DeltaType.DELETE) {
                continue;
            }
            if (lost.getPosition() == 0 && lost.getLines().getLast().isBlank()) {
                after.addAll(0, lost.getLines());
            } else if (lost.last() == before.size() - 1
                    && lost.getLines().getFirst().isBlank()) {
                after.addAll(lost.getLines());
            }
        }
        return String.join("\n", after);
    }

    /// Models drop a region's common indentation.
    private static String indentedLike(Excerpt shown, String code) {
        String wanted = indentation(shown.text());
        String sent = indentation(code);
        if (wanted.equals(sent) || !wanted.startsWith(sent)) {
            return code;
        }
        String missing = wanted.substring(sent.length());
        return code.lines().map(line -> line.isBlank() ? line : missing + line).collect(joining("\n"));
    }

    private static String indentation(String code) {
        return code.lines()
                .filter(line -> !line.isBlank())
                .map(line ->
                        line.substring(0, line.length() - line.stripLeading().length()))
                .min(Comparator.comparingInt(String::length))
                .orElse("");
    }

    /// Models like to open a block with the file's name.
    private static String withoutPathLabel(String code, Excerpt shown) {
        String first = firstLine(code);
        String label = first.replaceAll("^(//|#|/\\*|<!--)\\s*|\\s*(\\*/|-->|:)$", "");
        boolean added = label.contains(".")
                && (shown.path().equals(label) || shown.path().endsWith("/" + label))
                && !first.equals(firstLine(shown.text()));
        return added ? code.substring(code.indexOf(first) + first.length()).replaceFirst("^\\s*\\n", "") : code;
    }

    private static String firstLine(String text) {
        return text.strip().lines().findFirst().orElse("").strip();
    }

    private static long kept(Set<String> before, String code) {
        return significant(code).stream().filter(before::contains).count();
    }

    static Set<String> significant(String text) {
        return text.lines().map(String::strip).filter(line -> line.length() > 2).collect(toSet());
    }
}
