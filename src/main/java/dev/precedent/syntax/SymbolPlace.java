package dev.precedent.syntax;

import dev.precedent.model.code.Occurrence;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/// A place where a symbol is meant, or may be.
record SymbolPlace(ParsedFile source, int offset, Role role) {
    /// What a rename does there.
    enum Role {
        DECLARATION,
        USE,
        /// A member of something whose type is not written down, where nothing speaks against it.
        LIKELY,
        /// `{ total }`, where the variable is meant and the key stays.
        SHORTHAND_VALUE,
        /// `const { total } = cart`, where the key is meant and the variable stays.
        SHORTHAND_KEY,
        /// A use under another name, which stays.
        ALIAS,
        DOUBTFUL
    }

    SymbolPlace(ParsedFile source, Node token, Role role) {
        this(source, token.start, role);
    }

    static List<Occurrence> lines(Stream<SymbolPlace> hits) {
        return hits.map(hit -> hit.source.occurrence(hit.offset))
                .distinct()
                .sorted(Comparator.comparing(Occurrence::path).thenComparingInt(Occurrence::line))
                .toList();
    }

    boolean isUse() {
        return role != Role.DECLARATION && role != Role.DOUBTFUL;
    }

    Node token() {
        return source.root.at(offset);
    }
}
