package dev.precedent.syntax;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Takes the uses of something out of one file, where no other code has to change with them.
final class UseRemoval {
    private static final Set<String> CALLS = Declarations.words("call call_expression method_invocation");
    private static final Set<String> ACCESSES = Declarations.words("attribute member_expression field_access");
    private static final Set<String> BLOCKS =
            Declarations.words("module program block statement_block constructor_body");

    /// Go refuses to build with the import or the variable that a cut may leave unused.
    private static final Set<Family> FAMILIES = Set.of(Family.SCRIPT, Family.PYTHON, Family.JAVA);

    /// Working out an argument like these may do something that is still wanted.
    private static final Set<String> EFFECTS = Declarations.words("""
            call call_expression method_invocation new_expression object_creation_expression
            assignment_expression augmented_assignment_expression update_expression named_expression await
            await_expression yield yield_expression arrow_function function_expression lambda lambda_expression
            method_reference""");

    private final ParsedFile source;
    private final EditedFile draft;

    private UseRemoval(Parser parser, ParsedFile source) {
        this.source = source;
        this.draft = new EditedFile(parser, source);
    }

    /// The new text of each file that could be rid of all its uses.
    static Map<String, String> of(Parser parser, Stream<SymbolPlace> uses) {
        var texts = new TreeMap<String, String>();
        uses.filter(use -> FAMILIES.contains(use.source().family))
                .collect(Collectors.groupingBy(
                        SymbolPlace::source, Collectors.mapping(SymbolPlace::token, Collectors.toList())))
                .forEach((source, tokens) ->
                        new UseRemoval(parser, source).without(tokens).ifPresent(text -> texts.put(source.path, text)));
        return texts;
    }

    private Optional<String> without(List<Node> tokens) {
        List<Import> imports = source.imports().stream()
                .filter(one -> tokens.stream()
                        .anyMatch(token ->
                                one.item().holds(token) || one.specifier().holds(token)))
                .toList();
        List<Node> pieces = Stream.concat(tokens.stream(), imports.stream().flatMap(this::usesOf))
                .filter(token ->
                        imports.stream().noneMatch(one -> one.statement().holds(token)))
                .map(UseRemoval::piece)
                .distinct()
                .sorted(Comparator.comparingInt(piece -> -piece.start))
                .toList();
        boolean nested =
                IntStream.range(1, pieces.size()).anyMatch(i -> pieces.get(i).holds(pieces.get(i - 1)));

        if (nested || pieces.contains(Node.NONE) || !imports.stream().allMatch(UseRemoval::isPlain)) {
            return Optional.empty();
        }
        pieces.forEach(this::cut);
        for (Import gone : imports) {
            draft.findImport(one ->
                            one.module().equals(gone.module()) && one.local().equals(gone.local()))
                    .ifPresent(draft::dropImport);
        }
        return Optional.of(draft.source().text)
                .filter(_ -> Flaws.of(draft.source()).size() <= Flaws.of(source).size());
    }

    /// Whether it stands alone and binds at most one name, all of whose uses are in this file.
    private static boolean isPlain(Import one) {
        return one.isTopLevel()
                && !one.isWildcard()
                && !one.isReexport()
                && !one.local().contains(".")
                && one.statement().all(node -> node.is("variable_declarator")).size() <= 1;
    }

    private Stream<Node> usesOf(Import one) {
        var scopes = new Scopes(source, one.local());
        return source.identifiers(one.local()).stream()
                .filter(token -> IdentifierRoles.isBare(token) && !scopes.shadow(token));
    }

    /// The statement or the entry that is there only for this use, or none.
    private static Node piece(Node token) {
        Node value = token;
        while (ACCESSES.contains(value.parent().type)) {
            value = value.parent();
        }
        Node holder = value.parent();
        if (hasEffects(value)) {
            return Node.NONE;
        }
        Node entry = holder.is("pair") && value.field.equals("value") ? holder : value;
        if (isTable(entry.parent())) {
            return entry;
        }
        if (!CALLS.contains(holder.type) || holder.parts().stream().anyMatch(UseRemoval::hasEffects)) {
            return Node.NONE;
        }
        Node statement = holder.parent().is("await", "await_expression")
                ? holder.parent().parent()
                : holder.parent();
        return statement.is("expression_statement") && BLOCKS.contains(statement.parent().type) ? statement : Node.NONE;
    }

    /// A collection of nothing but names. One with other values, or inside another, is a record that needs each part.
    private static boolean isTable(Node node) {
        return node.is("array", "list", "set", "object", "dictionary")
                && !node.parent().is("array", "list", "tuple")
                && node.parts().stream()
                        .map(entry -> entry.get("value").or(entry))
                        .allMatch(value -> value.isIdentifier() || ACCESSES.contains(value.type));
    }

    private static boolean hasEffects(Node code) {
        return !code.all(node -> EFFECTS.contains(node.type)).isEmpty();
    }

    /// From the end of the file, so that each piece still starts where it did.
    private void cut(Node piece) {
        ParsedFile now = draft.source();
        Node same = now.root
                .at(piece.start)
                .outwards()
                .filter(node -> node.is(piece.type) && node.end == piece.end)
                .findFirst()
                .orElseThrow();
        if (!same.is("expression_statement")) {
            draft.cut(Cuts.item(now, same));
        } else if (now.family == Family.PYTHON
                && same.parent().is("block")
                && same.parent().parts().size() == 1) {
            draft.replace(same.start, same.end, "pass");
        } else {
            draft.cut(Cuts.statement(now, same));
        }
    }
}
