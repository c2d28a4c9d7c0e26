package dev.precedent.testing;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/// Texts made of a format's own pieces, mixed with the characters that trouble parsers.
public final class Fuzz {
    private static final List<String> AWKWARD = List.of(
            "\n",
            "\n\n",
            "\r\n",
            "\r",
            " ",
            "\t",
            "    ",
            "\u00A0",
            "\u2028",
            "\u0085",
            "\uFEFF",
            "\f",
            "\0",
            "🙂",
            "İ",
            "é",
            "$1",
            "\\",
            "%s",
            "99999999999999999999");

    private Fuzz() {}

    public static Arbitrary<String> of(String... pieces) {
        Arbitrary<String> piece =
                Arbitraries.oneOf(Arbitraries.of(pieces), Arbitraries.of(pieces), Arbitraries.of(AWKWARD));
        return piece.list().ofMaxSize(30).map(parts -> String.join("", parts));
    }

    /// A long run of one piece, as a model in a loop or a generated file has, between two such texts.
    public static Arbitrary<String> withRuns(String... pieces) {
        return Combinators.combine(
                        of(pieces), Arbitraries.oneOf(Arbitraries.of(pieces), Arbitraries.of(AWKWARD)), of(pieces))
                .as((before, piece, after) -> before + piece.repeat(20_000 / piece.length()) + after);
    }
}
