package dev.precedent.syntax;

import dev.precedent.engine.port.Worktree.Refused;
import dev.precedent.model.code.Symbol;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/// A symbol that has been found in its file.
///
/// @param owner the type that it is a member of, if it is not at the top level
record Target(ParsedProject project, ParsedFile source, String name, Optional<Type> owner) {
    private static final int MOST_SUGGESTED = 30;

    static Target find(ParsedProject project, Symbol symbol) {
        ParsedFile source = project.require(symbol.path());
        String name = symbol.name();
        if (source.family == Family.PAGE || source.family == Family.DATA) {
            throw new Refused("The uses of names in %s cannot be followed. Change it by edits.".formatted(source.path));
        }
        if (source.family == Family.STYLE) {
            String declared = StyleUses.declaredName(source, name).orElseThrow(() -> undeclared(source, name));
            return new Target(project, source, declared, Optional.empty());
        }
        if (!source.declared(name).isEmpty()) {
            return new Target(project, source, name, Optional.empty());
        }
        Type owner =
                Type.in(source).filter(type -> type.has(name)).findFirst().orElseThrow(() -> undeclared(source, name));
        return new Target(project, source, name, Optional.of(owner));
    }

    static Refused undeclared(ParsedFile source, String name) {
        Optional<Import> imported = source.imports().stream()
                .filter(one -> one.local().equals(name))
                .findFirst();
        if (imported.isPresent()) {
            return new Refused("%s only imports %s, from %s. Give the file that declares it."
                    .formatted(source.path, name, imported.get().module()));
        }
        String names = source.declaredAtAnyDepth()
                .map(Declared::name)
                .distinct()
                .limit(MOST_SUGGESTED)
                .collect(Collectors.joining(", "));
        return new Refused("%s does not declare %s. It declares %s."
                .formatted(source.path, name, names.isEmpty() ? "nothing" : names));
    }

    List<SymbolPlace> hits() {
        if (source.family == Family.STYLE) {
            return StyleUses.of(project, source, name);
        }
        return owner.map(type -> MemberUses.of(project, type, name))
                .orElseGet(() -> TopLevelUses.of(project, source, name, false));
    }
}
