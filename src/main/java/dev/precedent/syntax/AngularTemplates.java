package dev.precedent.syntax;

import dev.precedent.syntax.SymbolPlace.Role;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/// Finds an Angular component's members in its template.
final class AngularTemplates {
    /// Interpolations, the heads of blocks such as `@if`, and `@let`.
    private static final Pattern EXPRESSION = Pattern.compile("\\{\\{[^}]*+|@let\\b[^;]*+|@[a-z ]++\\([^{]*+");

    private static final Pattern LITERAL = Pattern.compile("'[^'\\n]*+'");

    private AngularTemplates() {}

    static List<SymbolPlace> memberUses(ParsedProject project, Type component, String name) {
        ParsedFile script = component.source();
        if (script.family != Family.SCRIPT || !component.declared().node().type.endsWith("class_declaration")) {
            return List.of();
        }
        String path = script.identifiers("templateUrl").stream()
                .filter(component.declared().statement()::holds)
                .map(key -> FilePaths.join(
                        FilePaths.folder(script.path), key.parent().get("value").unquoted()))
                .findFirst()
                .orElse(FilePaths.withoutExtension(script.path) + ".html");
        return project.source(path).map(page -> uses(page, name)).orElse(List.of());
    }

    private static List<SymbolPlace> uses(ParsedFile page, String name) {
        BitSet code = new BitSet();
        EXPRESSION.matcher(page.text).results().forEach(found -> code.set(found.start(), found.end()));
        for (Node value : page.root.all(node -> node.is("attribute_value"))) {
            if ("[(*".indexOf(page.text.charAt(value.within("attribute").start)) >= 0) {
                code.set(value.start, value.end);
            }
        }
        for (int start = code.nextSetBit(0); start >= 0; ) {
            int end = code.nextClearBit(start);
            LITERAL.matcher(page.text)
                    .region(start, end)
                    .results()
                    .forEach(found -> code.clear(found.start(), found.end()));
            start = code.nextSetBit(end);
        }
        page.root.all(Node::isComment).forEach(comment -> code.clear(comment.start, comment.end));
        List<SymbolPlace> hits = new ArrayList<>();
        for (int at : IdentifierRoles.words(page.text, name, false)) {
            int end = at + name.length();
            String before = page.text.substring(Math.max(0, at - 40), at).stripTrailing();
            boolean foreign = (before.endsWith(".") && !before.endsWith("this.")) || before.endsWith("$");
            boolean pipe = before.endsWith("|") && !before.endsWith("||");
            boolean key = page.text.startsWith(":", end) && (before.endsWith("{") || before.endsWith(","));
            if (code.get(at) && !foreign && !pipe && !key && !page.text.startsWith("$", end)) {
                hits.add(new SymbolPlace(page, at, Role.USE));
            }
        }
        return hits;
    }
}
