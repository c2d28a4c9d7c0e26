package dev.precedent.model.code;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// The structure of one file.
///
/// @param declarations those at the top level, in order
/// @param flaws the lines, counted from 1, where the parser met something that it could not read
/// @param certain whether a flaw is surely the file's fault. Most grammars lag their language; JSON's cannot.
/// @param commentLines the lines that hold nothing but comment
public record Outline(List<Declaration> declarations, List<Integer> flaws, boolean certain, Set<Integer> commentLines) {
    /// Of a file that has no grammar, and so is worked on by lines.
    public static final Outline NONE = new Outline(List.of(), List.of(), false, Set.of());

    /// Each top-level declaration, followed by those directly inside it.
    public Stream<Declaration> withMembers() {
        return declarations.stream().flatMap(top -> Stream.concat(Stream.of(top), top.members().stream()));
    }
}
