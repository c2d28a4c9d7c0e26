package dev.precedent.syntax;

import dev.precedent.syntax.SymbolPlace.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/// Finds where a top-level declaration is meant.
final class TopLevelUses {
    private final ParsedFile source;
    private final String name;
    private final NameReach reach;
    private final boolean visible;
    private final Scopes scopes;

    private TopLevelUses(ParsedFile source, String name, NameReach reach) {
        this.source = source;
        this.name = name;
        this.reach = reach;
        this.visible = reach.isVisibleIn(source);
        this.scopes = new Scopes(source, name);
    }

    static List<SymbolPlace> of(ParsedProject project, ParsedFile origin, String name, boolean gone) {
        NameReach reach = new NameReach(project, origin, name, gone);
        return project.mentioning(name, origin.family).stream()
                .flatMap(source -> new TopLevelUses(source, name, reach).hits(source.path.equals(origin.path)).stream())
                .toList();
    }

    /// The tokens that mean whatever a name is at the top of a file.
    static List<Node> bare(ParsedFile source, String name) {
        Scopes scopes = new Scopes(source, name);
        return source.identifiers(name).stream()
                .filter(token -> IdentifierRoles.isBare(token) && !scopes.shadow(token))
                .filter(token -> importAround(source, token).isEmpty())
                .toList();
    }

    private static Optional<Import> importAround(ParsedFile source, Node token) {
        return source.imports().stream()
                .filter(one -> one.item().holds(token) || one.specifier().holds(token))
                .findFirst();
    }

    private List<SymbolPlace> hits(boolean isOrigin) {
        List<SymbolPlace> hits = new ArrayList<>();
        List<Node> declarations =
                isOrigin ? source.declared(name).stream().map(Declared::id).toList() : List.of();
        for (Node token : source.identifiers(name)) {
            Optional<Role> role = declarations.contains(token) ? Optional.of(Role.DECLARATION) : role(token);
            role.ifPresent(found -> hits.add(new SymbolPlace(source, token, found)));
        }
        for (Import one : source.imports()) {
            if (!one.local().equals(name) && !one.isReexport() && reach.brings(source, one)) {
                bare(source, one.local()).forEach(token -> hits.add(new SymbolPlace(source, token, Role.ALIAS)));
            }
        }
        if (visible && source.family == Family.PYTHON) {
            Exports.entries(source, name).forEach(entry -> hits.add(new SymbolPlace(source, entry.child(1), Role.USE)));
        }
        return hits;
    }

    private Optional<Role> role(Node token) {
        Optional<Import> around = importAround(source, token);
        if (around.isPresent() && around.get().item().holds(token) && reach.brings(source, around.get())) {
            return Optional.of(Role.USE);
        }
        if (source.family == Family.SCRIPT && Exports.isKey(token)) {
            return use(reach.isProvidedBy(source)
                    && (visible || !IdentifierRoles.qualifier(token).exists()));
        }
        Node qualifier = IdentifierRoles.qualifier(token);
        if (qualifier.exists()) {
            if (reach.isModule(source, qualifier)) {
                return Optional.of(Role.USE);
            }
            // A path may start with a crate's name or an alias, and those are not followed.
            return Optional.of(Role.DOUBTFUL)
                    .filter(_ ->
                            source.family == Family.RUST && qualifier.next().is("::"));
        }
        if (around.isPresent()) {
            // Java's and Rust's imports may lead through the symbol to something in it.
            return use(visible
                    && source.family == Family.RUST
                    && around.get().specifier().equals(token));
        }
        Node unpacked = MemberUses.unpacked(token);
        if (unpacked.exists()) {
            return Optional.of(IdentifierRoles.isShorthand(token) ? Role.SHORTHAND_KEY : Role.USE)
                    .filter(_ -> reach.isModule(source, unpacked));
        }
        if (!visible || IdentifierRoles.isKey(token) || scopes.shadow(token) || isMemberOfSomething(token)) {
            return Optional.empty();
        }
        return Optional.of(IdentifierRoles.isShorthand(token) ? Role.SHORTHAND_VALUE : Role.USE);
    }

    private boolean isMemberOfSomething(Node token) {
        return token.field.equals("name")
                && (token.parent().is("enum_variant", "enum_constant")
                        || token.parent().parent().parent().is("impl_item", "trait_item"));
    }

    private static Optional<Role> use(boolean holds) {
        return holds ? Optional.of(Role.USE) : Optional.empty();
    }
}
