package dev.precedent.learning.guard;

import static java.util.Objects.requireNonNullElse;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.code.Piece;
import dev.precedent.model.code.Tree;
import dev.precedent.model.knowledge.Guard;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/// A regular expression on a file's lines, on its comments or on its strings.
final class TextPattern implements Finder {
    private static final java.util.regex.Pattern GROUP = java.util.regex.Pattern.compile("\\$\\d");

    private final Guard.Reads reads;
    private final Pattern expression;
    private final String letters;

    TextPattern(Guard.Reads reads, String pattern) {
        this.reads = reads;
        expression = Expressions.compile(pattern);
        if (Guard.hasHoles(pattern)) {
            throw PrecedentException.badInput(
                    "\"%s\" has the holes of a code pattern, but is read as a regular expression. Have the guard read code, or write \\$ for a dollar sign."
                            .formatted(Words.shorten(pattern, 80)));
        }
        letters = Expressions.certainLetters(pattern);
    }

    @Override
    public boolean mayBeIn(SourceText file) {
        return file.holdsLetters(letters);
    }

    @Override
    public List<Found> in(SourceText file, IntPredicate lines) {
        var found = new ArrayList<Found>();
        if (!mayBeIn(file)) {
            return found;
        }
        switch (reads) {
            case COMMENTS, STRINGS ->
                file.tree().stream()
                        .flatMap(this::parts)
                        .forEach(part -> search(file, part.start(), part.end(), found));
            default -> {
                for (int line = 1; line <= file.lineCount(); line++) {
                    if (lines.test(line)) {
                        search(file, file.start(line), file.end(line), found);
                    }
                }
            }
        }
        return found;
    }

    @Override
    public String rewrite(String fix, Found match) {
        return GROUP.matcher(fix)
                .replaceAll(group ->
                        java.util.regex.Matcher.quoteReplacement(match.holes().getOrDefault(group.group(), "")));
    }

    @Override
    public void requireHolesOf(String fix) {
        if (GROUP.matcher(fix).results().anyMatch(group -> group.group().charAt(1) - '0' > expression.groupCount())) {
            throw PrecedentException.badInput("The rewrite names a group that the guard's pattern does not have.");
        }
    }

    private Stream<Piece> parts(Tree tree) {
        return reads == Guard.Reads.COMMENTS
                ? tree.comments().stream()
                : tree.tokens().stream().filter(token -> token.is(Piece.Role.STRING, Piece.Role.TEXT));
    }

    private void search(SourceText file, int from, int to, List<Found> found) {
        String part = file.text().substring(from, to);
        if (!part.toLowerCase(Locale.ROOT).contains(letters)) {
            return;
        }
        for (Matcher match = expression.matcher(part); match.find(); ) {
            var groups = new HashMap<String, String>();
            for (int group = 0; group <= Math.min(9, match.groupCount()); group++) {
                groups.put("$" + group, requireNonNullElse(match.group(group), ""));
            }
            found.add(new Found(from + match.start(), from + match.end(), List.of(from + match.start()), groups));
        }
    }
}
