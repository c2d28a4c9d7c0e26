package dev.precedent.syntax;

import dev.precedent.model.code.Declaration;
import dev.precedent.model.code.Declaration.Kind;
import dev.precedent.model.code.Outline;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Describes a parsed file in the model's terms.
final class Outlines {
    /// Many declarations may share one long statement, and each has a signature.
    private static final int LONGEST_HEAD = 400;

    private static final Pattern SPACE = Pattern.compile("\\s+");

    private Outlines() {}

    static Outline of(ParsedFile source) {
        Stream<Declaration> imports =
                source.imports().stream().filter(Import::isTopLevel).map(one -> describe(source, one));
        List<Declaration> declarations = Stream.concat(
                        imports, source.declared().stream().map(one -> describe(source, one)))
                .sorted(Comparator.comparingInt(one -> one.lines().first()))
                .toList();
        return new Outline(
                declarations,
                Flaws.of(source),
                Flaws.areCertain(source),
                source.commentLines().stream().boxed().collect(Collectors.toUnmodifiableSet()));
    }

    static String oneLine(ParsedFile source, int start, int end) {
        int cut = Math.min(end, start + LONGEST_HEAD);
        if (cut < end && Character.isLowSurrogate(source.text.charAt(cut))) {
            cut--;
        }
        return SPACE.matcher(source.text.substring(start, cut)).replaceAll(" ").strip();
    }

    private static Declaration describe(ParsedFile source, Import one) {
        Node statement = one.statement();
        boolean unbound = List.of("", "_", ".", Import.EVERYTHING).contains(one.local());
        return new Declaration(
                Kind.IMPORT,
                unbound ? one.module() : one.local(),
                source.lines(statement),
                oneLine(source, statement.start, statement.end),
                unbound,
                Declaration.Returns.UNKNOWN,
                List.of());
    }

    private static Declaration describe(ParsedFile source, Declared one) {
        return new Declaration(
                one.kind(),
                one.name(),
                source.lines(one.statement()),
                signature(source, one),
                isHollow(source, one.body()),
                returns(source, one),
                one.members().stream().map(member -> describe(source, member)).toList());
    }

    private static String signature(ParsedFile source, Declared one) {
        Node body = one.body();
        if (body.equals(one.node())) {
            return oneLine(source, one.id().start, one.id().end);
        }
        Node head = one.statement().is("decorated_definition") ? one.node() : one.statement();
        int start = head.start;
        for (Node part = head.child(0).is("modifiers") ? head.child(0).child(0) : head.child(0);
                part.isComment() || part.is("decorator", "annotation", "marker_annotation");
                part = part.next()) {
            start = part.end;
        }
        int end = Math.min(head.end, source.lineStart(source.line(one.id().start) + 1));
        boolean scalar = source.family == Family.DATA && source.line(body.start) == source.lastLine(one.node());
        if (body.exists() && !(scalar && one.members().isEmpty())) {
            Node before = body.previous();
            while (before.isComment()) {
                before = before.previous();
            }
            end = before.exists() ? before.end : body.start;
        } else if (one.kind() == Kind.FUNCTION) {
            end = head.end;
        }
        String line = oneLine(source, start, Math.max(start, end));
        return line.endsWith(":") || line.endsWith(";") ? line.substring(0, line.length() - 1) : line;
    }

    private static boolean isHollow(ParsedFile source, Node body) {
        if (source.family == Family.PAGE) {
            return body.last().is("end_tag")
                    && !Blocks.attribute(body.child(0), "src").exists()
                    && body.parts().stream()
                            .allMatch(part -> part.is("start_tag", "end_tag")
                                    || (part.is("raw_text") && part.text().isBlank()));
        }
        boolean block = body.is("block") || body.ofType("{").exists();
        return block && body.parts().stream().allMatch(part -> doesNothing(source, part));
    }

    /// Any block of Rust may end in its value.
    private static Declaration.Returns returns(ParsedFile source, Declared one) {
        if (one.kind() != Kind.FUNCTION
                || source.family == Family.RUST
                || !one.body().is("block", "statement_block")) {
            return Declaration.Returns.UNKNOWN;
        }
        List<Node> giving = one.body()
                .all(node -> node.is("yield", "yield_expression")
                        || (node.is("return_statement") && node.firstPart().exists()));
        return giving.isEmpty() ? Declaration.Returns.NOTHING : Declaration.Returns.A_VALUE;
    }

    private static boolean doesNothing(ParsedFile source, Node statement) {
        return statement.is("pass_statement", "empty_statement")
                || statement.spells("...")
                || (source.family == Family.PYTHON
                        && statement.is("expression_statement")
                        && statement.child(0).is("string"));
    }
}
