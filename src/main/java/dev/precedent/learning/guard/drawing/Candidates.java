package dev.precedent.learning.guard.drawing;

import static java.util.stream.Collectors.joining;

import dev.precedent.learning.guard.CodePattern;
import dev.precedent.model.code.Parsers;
import dev.precedent.model.code.Piece;
import dev.precedent.model.code.Piece.Role;
import dev.precedent.model.knowledge.Guard;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// The guards that one bad example suggests, the likeliest first. None has been tried yet.
record Candidates(Remark remark, String path, String glob, Parsers parsers) {
    private static final Pattern EVERYWHERE =
            Pattern.compile("[()\\[\\]{},.;: ]*|\\$_( ?[=:.,] ?\\$_|\\(\\$[$_]+\\)|\\[\\$_])( \\$AS \\w+)?");

    /// From what the good example has otherwise.
    Stream<Guard> between(String bad, String good) {
        Optional<Specimen> before = parsers.snippet(path, bad).map(Specimen::of);
        Optional<Specimen> after = parsers.snippet(path, good).map(Specimen::of);
        if (before.isEmpty() || after.isEmpty()) {
            return forbidding(Guard.Reads.LINES, Phrases.gone(bad, good, remark));
        }
        Specimen code = before.get();
        Contrast contrast = Contrast.of(code, after.get());
        if (contrast.changesLogic() && contrast.changed().stream().noneMatch(unit -> remark.quotes(unit.text()))) {
            return forbidding(Guard.Reads.CODE, Stream.of(CodePattern.quote(bad.replaceAll("\\s+", " "))));
        }
        Stream<Guard> ofComments =
                forbidding(Guard.Reads.COMMENTS, Phrases.gone(comments(code), comments(after.get()), remark));
        Optional<Focus> focus = Focus.among(contrast.gone(), contrast.onlySwaps(), code, remark);
        return Stream.of(
                        ofComments.filter(_ -> !comments(code).isEmpty()),
                        forbidding(Guard.Reads.CODE, Spellings.of(contrast, remark)),
                        forbidding(Guard.Reads.STRINGS, reworded(contrast, focus)),
                        forbidding(
                                Guard.Reads.CODE,
                                focus.stream().flatMap(found -> Generalising.patterns(found, contrast))),
                        new Gaps(contrast, remark, glob).guards(),
                        forbidding(
                                Guard.Reads.CODE,
                                Stream.of(code)
                                        .filter(_ -> !contrast.steps().isEmpty())
                                        .flatMap(Candidates::outline)))
                .flatMap(guards -> guards);
    }

    /// From the remark alone, which must point at something: by naming it, or because the line has little else.
    Stream<Guard> of(String bad) {
        Optional<Specimen> parsed = parsers.snippet(path, bad).map(Specimen::of);
        if (parsed.isEmpty()) {
            return forbidding(Guard.Reads.LINES, Phrases.gone(bad, "", remark));
        }
        Specimen code = parsed.get();
        List<Piece> calls = code.units().stream().filter(code::isCalled).toList();
        return Stream.of(
                        named(bad),
                        around(code, rawValues(code)),
                        forbidding(
                                Guard.Reads.CODE,
                                Stream.of(code.units().stream()
                                                .filter(unit -> !Specimen.isPunctuation(unit))
                                                .toList())
                                        .filter(all -> all.size() == 1)
                                        .map(only -> CodePattern.quote(
                                                only.getFirst().text()))),
                        around(code, calls.size() == 1 ? code.chain(calls.getFirst()) : List.of()))
                .flatMap(guards -> guards);
    }

    /// Likewise, where it is not even known that this line is the one that was meant.
    Stream<Guard> named(String line) {
        Optional<Specimen> parsed = parsers.snippet(path, line).map(Specimen::of);
        if (parsed.isEmpty()) {
            return Stream.empty();
        }
        Specimen code = parsed.get();
        List<Piece> named = code.units().stream()
                .filter(unit -> remark.names(unit) || isSpelledMeasure(code, unit))
                .filter(unit -> !unit.is(Role.VARIABLE) || code.isReceiver(unit) || remark.quotes(unit.text()))
                .toList();
        List<Piece> raw = rawValues(code);
        boolean rawIsMeant = raw.stream()
                .anyMatch(unit -> named.contains(unit)
                        || remark.names(unit.role().name())
                        || code.governor(unit).filter(named::contains).isPresent());
        // A key is what the remark is about, and its value is what is wrong.
        List<Piece> values = named.stream()
                .filter(unit -> !code.isKey(unit) || (remark.quotes(unit.text()) && named.size() == 1))
                .toList();
        List<Piece> literals = code.units().stream()
                .filter(unit -> Specimen.isLiteral(unit)
                        && code.governor(unit)
                                .filter(key -> code.isKey(key) && named.contains(key))
                                .isPresent())
                .toList();
        return Stream.of(
                        around(code, rawIsMeant ? raw : List.of()),
                        around(code, values),
                        around(code, literals),
                        forbidding(Guard.Reads.COMMENTS, Phrases.gone(comments(code), "", remark)))
                .flatMap(guards -> guards);
    }

    private boolean isSpelledMeasure(Specimen code, Piece unit) {
        return code.isMeasure(unit) && remark.spells(unit.parent().text());
    }

    /// The first length or colour that is written out.
    private static List<Piece> rawValues(Specimen code) {
        return code.units().stream()
                .filter(unit -> unit.is(Role.COLOR) || code.isMeasure(unit))
                .findFirst()
                .map(first ->
                        first.is(Role.COLOR) ? List.of(first) : first.parent().children())
                .orElse(List.of());
    }

    private Stream<Guard> around(Specimen code, List<Piece> suspects) {
        return forbidding(
                Guard.Reads.CODE,
                Focus.among(suspects, false, code, remark).stream().flatMap(focus -> Generalising.patterns(focus)));
    }

    /// A string that is still there with a part of it changed.
    private Stream<String> reworded(Contrast contrast, Optional<Focus> focus) {
        return focus.map(Focus::lead).filter(lead -> lead.is(Role.STRING)).stream()
                .flatMap(string -> contrast.replacement(string).filter(other -> other.is(Role.STRING)).stream()
                        .filter(other -> Drawing.likeness(string.text(), other.text()) > 0)
                        .flatMap(other -> Phrases.gone(Specimen.word(string), Specimen.word(other), remark)));
    }

    /// The whole example with holes for its variables, and first for its literals too.
    private static Stream<String> outline(Specimen code) {
        return code.units().stream().allMatch(unit -> unit.isMark(";"))
                ? Stream.empty()
                : Stream.of(false, true).map(exact -> {
                    var sketch = new Sketch(code).counted();
                    code.units().stream().filter(unit -> !unit.isMark(";")).forEach(unit -> {
                        var _ = (exact && Specimen.isLiteral(unit)) || code.isReceiver(unit)
                                ? sketch.exactly(unit)
                                : sketch.loosely(unit);
                    });
                    return sketch.pattern();
                });
    }

    private static String comments(Specimen code) {
        return code.snippet().comments().stream().map(Piece::text).collect(joining("\n"));
    }

    private Stream<Guard> forbidding(Guard.Reads reads, Stream<String> patterns) {
        // Holes with only punctuation or `=` between them match nearly everything.
        return patterns.filter(pattern -> reads != Guard.Reads.CODE
                        || !EVERYWHERE.matcher(pattern).matches())
                .map(pattern -> new Guard(glob, Guard.Kind.FORBIDDEN, pattern, reads));
    }
}
