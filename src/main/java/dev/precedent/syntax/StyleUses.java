package dev.precedent.syntax;

import dev.precedent.model.code.Declaration.Kind;
import dev.precedent.syntax.SymbolPlace.Role;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Finds variables, mixins, custom properties and classes. It goes by words, since the SCSS grammar misreads much.
///
/// A class is named with its dot, and its hits are after the dot.
final class StyleUses {
    private static final Pattern CALLER = Pattern.compile("@(?:include|mixin|function)\\s+(?:[\\w-]+\\.)?$");
    private static final Pattern CLASS_HOLDER = Pattern.compile("class|className|classList|\\[(?:ngClass|class)]");

    private StyleUses() {}

    /// The name with its `.` or `$`, if the sheet declares it.
    static Optional<String> declaredName(ParsedFile sheet, String given) {
        return Stream.of(given, "." + given, "$" + given)
                .filter(name -> inSheet(sheet, name).stream().anyMatch(hit -> hit.role() == Role.DECLARATION))
                .findFirst();
    }

    static List<SymbolPlace> of(ParsedProject project, ParsedFile origin, String name) {
        boolean global = name.startsWith(".") || name.startsWith("--");
        List<ParsedFile> sheets = project.mentioning(name, Family.STYLE);
        List<ParsedFile> rivals = sheets.stream()
                .filter(sheet -> !global
                        && !sheet.path.equals(origin.path)
                        && !sheet.declared(name).isEmpty())
                .toList();
        List<SymbolPlace> hits = new ArrayList<>();
        for (ParsedFile sheet : sheets) {
            if (loads(project, sheet, origin.path, new HashSet<>())
                    || rivals.stream().noneMatch(rival -> loads(project, sheet, rival.path, new HashSet<>()))) {
                inSheet(sheet, name).stream()
                        .map(hit -> hit.role() == Role.DECLARATION && !sheet.path.equals(origin.path)
                                ? new SymbolPlace(sheet, hit.offset(), Role.USE)
                                : hit)
                        .forEach(hits::add);
            }
        }
        if (global) {
            Stream.of(Family.PAGE, Family.SCRIPT)
                    .flatMap(family -> project.mentioning(word(name), family).stream())
                    .forEach(source -> hits.addAll(inMarkup(source, name)));
        }
        return hits;
    }

    static String word(String name) {
        return name.startsWith(".") ? name.substring(1) : name;
    }

    static List<SymbolPlace> inSheet(ParsedFile sheet, String name) {
        List<SymbolPlace> hits = new ArrayList<>();
        for (int at : IdentifierRoles.words(sheet.text, name, true)) {
            Node token = sheet.root.at(at);
            boolean quoted = token.within("string_value").exists()
                    && !token.parent().text().contains("#{");
            if (token.isComment() || quoted) {
                continue;
            }
            if (name.startsWith(".")) {
                if (!token.within("declaration", "import_statement").exists()) {
                    hits.add(new SymbolPlace(
                            sheet, at + 1, token.within("selectors").exists() ? Role.DECLARATION : Role.USE));
                }
            } else if (name.startsWith("$") || name.startsWith("--")) {
                boolean declares = token.parent().is("declaration") && token.parent().start == at;
                if (!isParameter(token, name)) {
                    hits.add(new SymbolPlace(sheet, at, declares ? Role.DECLARATION : Role.USE));
                }
            } else if (token.is("name") && token.parent().is("mixin_statement", "function_statement")) {
                hits.add(new SymbolPlace(sheet, at, Role.DECLARATION));
            } else if (sheet.text.startsWith("(", at + name.length())
                    || CALLER.matcher(sheet.text)
                            .region(Math.max(0, at - 80), at)
                            .find()) {
                hits.add(new SymbolPlace(sheet, at, Role.USE));
            }
        }
        return hits;
    }

    static boolean isNameable(Declared declared) {
        return declared.kind() == Kind.VARIABLE || declared.kind() == Kind.FUNCTION;
    }

    private static boolean isParameter(Node token, String name) {
        return token.within("mixin_statement", "function_statement").ofType("parameters").parts().stream()
                .anyMatch(parameter -> parameter.child(0).spells(name)
                        && !parameter.ofType("default_value").holds(token));
    }

    private static List<SymbolPlace> inMarkup(ParsedFile source, String name) {
        List<SymbolPlace> hits = new ArrayList<>();
        for (int at : IdentifierRoles.words(source.text, word(name), true)) {
            Node token = source.root.at(at);
            boolean dotted = source.text.startsWith(".", at - 1);
            boolean meant = name.startsWith("--")
                    ? !token.isComment()
                    : (token.is("attribute_name") && source.text.startsWith("[class.", at - "[class.".length()))
                            || (dotted && token.parent().is("style_element"))
                            || (token.is("attribute_value", "string_fragment") && holdsClasses(token, dotted));
            if (meant) {
                hits.add(new SymbolPlace(source, at, Role.USE));
            }
        }
        return hits;
    }

    private static boolean holdsClasses(Node token, boolean dotted) {
        Node attribute = token.within("attribute", "jsx_attribute");
        if (attribute.exists()) {
            return CLASS_HOLDER.matcher(attribute.child(0).text()).matches();
        }
        Node holder = token.parent().parent();
        Node callee = holder.is("arguments") ? holder.parent().get("function") : Node.NONE;
        return holder.get("left").get("property").spells("className")
                || callee.get("object").get("property").spells("classList")
                || (dotted
                        && Stream.of("querySelector", "querySelectorAll", "closest")
                                .anyMatch(callee.get("property")::spells));
    }

    private static boolean loads(ParsedProject project, ParsedFile sheet, String path, Set<String> seen) {
        return sheet.path.equals(path)
                || (seen.add(sheet.path)
                        && sheet.imports().stream()
                                .flatMap(one -> project.imported(sheet, one).stream())
                                .anyMatch(loaded -> loads(project, loaded, path, seen)));
    }
}
