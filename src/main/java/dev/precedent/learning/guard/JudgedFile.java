package dev.precedent.learning.guard;

import static java.util.stream.Collectors.toSet;

import dev.precedent.model.code.Parsers;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.FileDiff;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// One changed file's text, and which of a guard's hits in it the change is answerable for.
final class JudgedFile {
    /// Without a grammar, a comment is known by a mark that commonly starts one.
    private static final Pattern COMMENT_MARK = Pattern.compile("#|//|/\\*|--|;|%|^\\s*[*']");

    private static final Pattern COMMENT_END = Pattern.compile("\\*/|-->");
    private static final Pattern TASTE = Pattern.compile("[\\s;,'\"]");

    /// A minified file is one line with many matches.
    private static final int NEAR = 200;

    private final ChangedFile file;
    private final SourceText now;
    private final Parsers parsers;
    private final Excuses excuses;
    private @Nullable SourceText before;
    private @Nullable LineHistory history;

    /// A hit that counts, and the line to report it on.
    record Flagged(Found match, int line) {}

    JudgedFile(ChangedFile file, String text, Parsers parsers, Excuses excuses) {
        this.file = file;
        this.parsers = parsers;
        this.excuses = excuses;
        now = new SourceText(file.path(), text, parsers);
    }

    JudgedFile with(String text) {
        return new JudgedFile(file, text, parsers, excuses);
    }

    SourceText text() {
        return now;
    }

    /// A file that lacked it before does not stop the work on it, unless the guard is on the added lines themselves.
    boolean lacksWhatIsRequired(CompiledGuard guard) {
        boolean lacks = guard.needsTree()
                ? guard.isLackingIn(now) && (file.kind() == FileDiff.Kind.CREATED || !guard.isLackingIn(before()))
                : history().addsAny() && guard.isLackingIn(now, history()::isAdded);
        return lacks && !isExcused(1);
    }

    List<Flagged> flagged(CompiledGuard guard) {
        if (!guard.mayBeBrokenIn(now)) {
            return List.of();
        }
        var flagged = new ArrayList<Flagged>();
        Set<Integer> flaggedBefore = null;
        Map<String, Integer> displaced = null;
        for (CompiledGuard.Hit hit : guard.hits(now, line -> history().isAdded(line))) {
            List<Integer> lines =
                    hit.match().anchors().stream().map(now::lineAt).toList();
            Optional<Integer> added = lines.stream().filter(history()::isAdded).findFirst();
            int line = added.orElse(lines.getFirst());
            if (added.isEmpty()) {
                // Old lines can be made to break a guard, as by emptying a block or dropping what had to go with them.
                if (!history().touches(now.lineAt(hit.from()), now.lineAt(hit.to()))) {
                    continue;
                }
                flaggedBefore = flaggedBefore == null ? linesFlaggedBefore(guard) : flaggedBefore;
                if (flaggedBefore.contains(history().earlierNumber(line))) {
                    continue;
                }
            } else {
                displaced = displaced == null ? displaced(guard) : displaced;
                if (displaced.merge(essence(now, hit.match()), -1, Integer::sum) >= 0) {
                    continue;
                }
            }
            if (!isExcused(line) && !isExcused(now.lineAt(hit.match().start()))) {
                flagged.add(new Flagged(hit.match(), line));
            }
        }
        return flagged;
    }

    /// How often each earlier hit has left its place. Code that was only moved or formatted is not new.
    private Map<String, Integer> displaced(CompiledGuard guard) {
        var counts = new HashMap<String, Integer>();
        if (history().dropsAny()) {
            guard.hits(before(), history()::isDropped).stream()
                    .map(CompiledGuard.Hit::match)
                    .filter(match ->
                            match.anchors().stream().map(before()::lineAt).anyMatch(history()::isDropped))
                    .forEach(match -> counts.merge(essence(before(), match), 1, Integer::sum));
        }
        return counts;
    }

    /// The lines of a match, less what a formatter changes.
    private static String essence(SourceText text, Found match) {
        String lines = text.text()
                .substring(
                        Math.max(text.start(text.lineAt(match.start())), match.start() - NEAR),
                        Math.min(text.end(text.lineAt(match.end())), match.end() + NEAR));
        return TASTE.matcher(lines).replaceAll("");
    }

    private Set<Integer> linesFlaggedBefore(CompiledGuard guard) {
        return guard.hits(before(), _ -> true).stream()
                .map(hit -> before().lineAt(hit.match().anchors().getFirst()))
                .collect(toSet());
    }

    private boolean isExcused(int line) {
        return line <= now.lineCount() && (hasExcuse(line, false) || (line > 1 && hasExcuse(line - 1, true)));
    }

    /// @param alone whether there must be no code on the line: a comment beside code is about that code
    private boolean hasExcuse(int line, boolean alone) {
        String text = now.line(line);
        int at = text.indexOf(Excuses.ALLOW);
        if (at < 0 || !hasWords(COMMENT_END.split(text.substring(at + Excuses.ALLOW.length()), 2)[0])) {
            return false;
        }
        // An excuse goes on counting when its own line is edited.
        return commentStart(line, at)
                        .filter(start -> !alone || !hasWords(text.substring(0, start)))
                        .isPresent()
                && !excuses.refused().contains(Excuses.key(file.path(), text))
                && (excuses.added()
                        || !history().isAdded(line)
                        || linesRewritten(line).anyMatch(earlier -> earlier.endsWith(text.substring(at))));
    }

    private static boolean hasWords(String text) {
        return text.codePoints().anyMatch(Character::isLetterOrDigit);
    }

    /// The earlier lines that the added ones around this line took the place of.
    private Stream<String> linesRewritten(int line) {
        int above = line;
        int below = line;
        while (above > 0 && history().isAdded(above)) {
            above--;
        }
        while (history().isAdded(below)) {
            below++;
        }
        return IntStream.range(history().earlierNumber(above) + 1, history().earlierNumber(below))
                .mapToObj(before()::line);
    }

    /// The column at which the comment around a column starts, if that is in a comment.
    private Optional<Integer> commentStart(int line, int column) {
        int offset = now.start(line) + column;
        return now.tree()
                .map(tree -> tree.comments().stream()
                        .filter(comment -> comment.start() <= offset && offset < comment.end())
                        .map(comment -> Math.max(0, comment.start() - now.start(line))))
                .orElseGet(() -> COMMENT_MARK
                        .matcher(now.line(line).substring(0, column))
                        .results()
                        .map(MatchResult::start))
                .findFirst();
    }

    private SourceText before() {
        if (before == null) {
            before = new SourceText(file.oldPath(), file.before().get().orElse(""), parsers);
        }
        return before;
    }

    private LineHistory history() {
        if (history == null) {
            history = new LineHistory(before().lines(), now.lines());
        }
        return history;
    }
}
