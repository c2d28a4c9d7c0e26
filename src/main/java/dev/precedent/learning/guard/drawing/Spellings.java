package dev.precedent.learning.guard.drawing;

import dev.precedent.model.code.Piece;
import dev.precedent.model.code.Piece.Role;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Patterns for a unit that stayed what it was, and is only written another way.
final class Spellings {
    /// The ways to write a name, a number or a colour. The first that the bad has and the good lacks tells them apart.
    private static final List<String> WAYS = List.of(
            "^-[a-z]+-",
            "^_",
            "[a-z\\d]_[a-z]",
            "[a-z\\d][A-Z]",
            "[a-z\\d]-[a-z]",
            "^[A-Z]",
            "[A-Z]",
            "^[a-z]",
            "[a-z]",
            "^-?\\.",
            "^-?0\\.",
            "\\.\\d*0$",
            "^#...$",
            "(?i)^#(00|11|22|33|44|55|66|77|88|99|aa|bb|cc|dd|ee|ff){3}$");

    private Spellings() {}

    static Stream<String> of(Contrast contrast, Remark remark) {
        Specimen code = contrast.bad();
        return contrast.changed().stream()
                .flatMap(unit -> contrast.come().stream()
                        .flatMap(other -> unit.is(Role.STRING)
                                ? ofString(code, unit, other)
                                : Stream.concat(ofWord(code, unit, other), ofPart(code, unit, other, remark))
                                        .filter(_ -> contrast.onlySwaps())));
    }

    private static Stream<String> ofWord(Specimen code, Piece unit, Piece other) {
        // `String` for `string` is another type, and no matter of style.
        boolean otherName = unit.is(Role.NAME)
                && !code.tree().isDeclarative()
                && unit.text().equalsIgnoreCase(other.text());
        if (otherName
                || unit.is(Role.MARK, Role.KEYWORD)
                || !essence(unit).equals(essence(other))
                || essence(unit).isEmpty()) {
            return Stream.empty();
        }
        return WAYS.stream()
                .filter(way -> has(unit, way) && !has(other, way))
                .limit(1)
                .map(way -> {
                    var sketch = new Sketch(code)
                            .as(unit, (Specimen.isLiteral(unit) ? "$" + unit.role() : "$_") + "~/" + way + "/");
                    code.governor(unit)
                            .filter(key -> unit.is(Role.NAME) && code.isKey(key))
                            .ifPresent(sketch::any);
                    // How a name is written is up to whoever declares it.
                    return unit.is(Role.VARIABLE) ? declared(sketch, unit, code) : sketch.pattern();
                });
    }

    /// A value of several words, of which the remark names one.
    private static Stream<String> ofPart(Specimen code, Piece value, Piece other, Remark remark) {
        return code
                .governor(value)
                .filter(_ -> value.is(Role.NAME)
                        && code.tree().isDeclarative()
                        && !remark.spells(value.text())
                        && Drawing.likeness(value.text(), other.text()) > 0)
                .stream()
                .flatMap(key -> Phrases.named(value.text(), other.text(), remark)
                        .map(word -> new Sketch(code)
                                .exactly(key)
                                .as(value, "$_~/" + word + "/")
                                .pattern()));
    }

    private static String declared(Sketch sketch, Piece name, Specimen code) {
        int at = code.units().indexOf(name);
        Stream.of(at - 1, at + 1)
                .filter(next -> next >= 0 && next < code.units().size())
                .map(code.units()::get)
                .filter(next -> next.isMark("=")
                        || (next.start() < name.start()
                                && (next.isMark(".#") || (next.is(Role.KEYWORD) && next.parent() == name.parent()))))
                .limit(1)
                .forEach(sketch::exactly);
        return sketch.pattern();
    }

    private static Stream<String> ofString(Specimen code, Piece string, Piece other) {
        String opening = opening(string);
        String content = string.text()
                .substring(
                        opening.length(),
                        Math.max(opening.length(), string.text().length() - 1));
        if (!other.is(Role.STRING)) {
            // Only a string that could be a name can do without its quotes.
            var sketch = new Sketch(code).as(string, "$STRING~/^.[A-Za-z_]\\w*.$/");
            return content.equals(other.text()) ? Stream.of(sketch.pattern(Sketch.around(string))) : Stream.empty();
        }
        if (opening.equals(opening(other))) {
            return Stream.empty();
        }
        if (other.text().contains(content)
                && other.text().length() == opening(other).length() + content.length() + 1) {
            String plain = opening.matches("(?i).*f.*|`") && string.isToken() ? "[^{]*$" : "";
            String start = opening.length() > 1 ? opening.substring(0, opening.length() - 1) : opening;
            return Stream.of("$STRING~/^" + start + plain + "/");
        }
        return code.governor(string).filter(_ -> !string.isToken()).stream().map(name -> {
            var sketch = new Sketch(code).as(string, "$STRING~/^" + opening.charAt(0) + "/");
            code.chain(name).forEach(sketch::exactly);
            return sketch.pattern();
        });
    }

    /// Its prefix, and its first quote.
    private static String opening(Piece string) {
        return string.text().replaceFirst("(?s)^(\\w*['\"`])?.*", "$1");
    }

    private static boolean has(Piece unit, String way) {
        return Pattern.compile(way).matcher(unit.text()).find();
    }

    private static String essence(Piece unit) {
        String text = unit.text().toLowerCase(Locale.ROOT);
        return switch (unit.role()) {
            case COLOR -> text.length() == 4 ? text.replaceAll("(\\w)", "$1$1") : text;
            case NUMBER -> text.contains(".") ? text.replaceAll("^(-?)0+|\\.?0*$", "$1") : text;
            default -> text.replaceFirst("^-[a-z]+-", "").replaceAll("[-_]", "");
        };
    }
}
