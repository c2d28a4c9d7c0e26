package dev.precedent.syntax;

import dev.precedent.syntax.SymbolPlace.Role;
import java.util.List;
import java.util.stream.Stream;

/// The sure references to a member that its type no longer declares.
///
/// @param parts the type as it is now
record LostMember(ParsedProject project, Type old, List<Type> parts, String name) {
    Stream<SymbolPlace> uses() {
        boolean unique = IdentifierRoles.isCompound(name) && !wrappedItsNamesake() && !isDeclaredAnywhere();
        ParsedProject near =
                project.searching(path -> project.hasWord(path, name) && (unique || project.hasWord(path, old.name())));
        List<SymbolPlace> hits = MemberUses.of(near, old, name);
        List<SymbolPlace> sure = hits.stream()
                .filter(hit -> hit.role() == Role.USE || (unique && hit.role() == Role.LIKELY))
                .filter(hit -> hit.source().family == Family.PAGE ? !isTemplateVariable(hit.source()) : isRead(hit))
                .toList();
        boolean fine = sure.isEmpty()
                || hits.stream().anyMatch(hit -> hit.role() == Role.DECLARATION)
                || parts.stream().anyMatch(this::mayStillHaveIt);
        return fine ? Stream.of() : sure.stream();
    }

    /// By inheritance, or by code that makes members up.
    private boolean mayStillHaveIt(Type type) {
        ParsedFile source = type.source();
        boolean generated = type.has("__getattr__")
                || !source.identifiers("setattr").isEmpty()
                || source.imports().stream().anyMatch(one -> one.module().startsWith("lombok"))
                || source.text.contains("Object.assign(this")
                || (type.declared().node().is("type_alias_declaration")
                        && !type.declared().body().exists());
        boolean embeds = source.family == Family.GO
                && Inheritance.named(project, type.name(), Family.GO).stream()
                        .flatMap(part -> part.declared().body().parts().stream())
                        .anyMatch(field -> field.is("field_declaration", "type_elem")
                                && !field.get("name").exists());
        return generated
                || embeds
                || source.identifiers(name).stream()
                        .anyMatch(token -> token.within("ERROR").exists())
                || (source.family == Family.RUST && source.text.contains("derive") && !IdentifierRoles.isCompound(name))
                || Inheritance.ancestors(project, type).stream()
                        .map(ancestor -> Inheritance.named(project, ancestor, source.family))
                        .anyMatch(known -> (known.isEmpty() && mayBeALibrarys(type))
                                || known.stream().anyMatch(one -> one.has(name)));
    }

    /// An interface gives a TypeScript class nothing.
    private static boolean mayBeALibrarys(Type type) {
        Node heritage = type.declared().node().ofType("class_heritage");
        return !heritage.child(0).is("implements_clause");
    }

    /// As a member of anything, a key or a variable.
    private boolean isDeclaredAnywhere() {
        return project.eachMentioning(name, old.source().family)
                .flatMap(source -> source.identifiers(name).stream())
                .anyMatch(token -> IdentifierRoles.qualifier(token).exists()
                        ? token.parent().field.equals("left")
                        : !token.place().equals("method_invocation.name"));
    }

    /// A `getItem` that called `storage.getItem` shows that others have the name too.
    private boolean wrappedItsNamesake() {
        return old.source().identifiers(name).stream()
                .filter(token ->
                        IdentifierRoles.qualifier(token).exists() && !Type.isSelf(IdentifierRoles.qualifier(token)))
                .anyMatch(token ->
                        old.members(name).stream().anyMatch(id -> id.parent().holds(token)));
    }

    /// It is set in the template, as in `#name`, `as name`, `let name` or `@for (name of`.
    private boolean isTemplateVariable(ParsedFile page) {
        return Stream.of("#" + name, "as " + name, "let " + name, "let-" + name, name + " of ")
                .anyMatch(page.text::contains);
    }

    /// Where members need no declaration, setting one is no mistake, and a static wildcard may bring any name.
    private static boolean isRead(SymbolPlace hit) {
        Node token = hit.token();
        if (hit.source().family == Family.JAVA) {
            return IdentifierRoles.qualifier(token).exists()
                    || (!token.parent().is("switch_label")
                            && !token.within("object_creation_expression")
                                    .ofType("class_body")
                                    .exists()
                            && hit.source().imports().stream()
                                    .noneMatch(one ->
                                            one.statement().ofType("static").exists()
                                                    && (one.isWildcard() || one.takes(token.text()))));
        }
        return IdentifierRoles.qualifier(token).exists()
                && !(token.parent().field.equals("left")
                        && token.parent().parent().is("assignment", "assignment_expression"));
    }
}
