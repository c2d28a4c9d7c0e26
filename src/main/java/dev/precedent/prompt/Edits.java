package dev.precedent.prompt;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.precedent.model.Words;
import dev.precedent.model.chat.Reply;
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
    private static final Pattern PROSE = Pattern.compile("(?i).*\\.(md|mdx|markdown|rst|txt)");

    /// Below this many lines, a rewrite of all of them is ordinary.
    private static final int FEW_LINES = 4;

    /// How many lines a replacement, such as of a loop by a call, may save.
    private static final int SAVED_BY_REWORDING = 10;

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
        return placed(code, shown, new TaskText(task));
    }

    private static Parsed<String> placed(String code, Excerpt shown, TaskText task) {
        // A block that comes back as it was is what remains after a cut.
        Optional<Excerpt> onlyBlock = loneBlock(shown, code)
                .filter(block -> !task.cuts() || !significant(block.text()).equals(significant(code)));
        if (onlyBlock.isPresent()) {
            return new Parsed.Usable<>(onlyBlock.get().replacedBy(indentedLike(onlyBlock.get(), code)));
        }
        String placed = shown.isWhole() ? code : indentedLike(shown, code);
        if (task.cuts()) {
            return new Parsed.Usable<>(shown.replacedBy(placed));
        }
        Set<String> before = significant(shown.text());
        if (shown.isWhole()
                && kept(before, code) == 0
                && !task.rewords()
                && !task.repairs()
                && Declarations.addsTo(shown.text(), code)) {
            return new Parsed.Usable<>(shown.replacedBy(shown.text() + "\n\n" + code.strip()));
        }
        int after = significant(code).size();
        boolean lostMost = before.size() > FEW_LINES
                && kept(before, code) * 2 < before.size()
                && after < before.size() * 0.7
                && (!task.rewords() || before.size() - after > SAVED_BY_REWORDING);
        return lostMost
                ? new Parsed.Unusable<>("it left out most of the existing code")
                : new Parsed.Usable<>(shown.replacedBy(Edges.restored(shown.text(), placed, task)));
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

    /// Models drop a region's common indentation.
    static String indentedLike(Excerpt shown, String code) {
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
