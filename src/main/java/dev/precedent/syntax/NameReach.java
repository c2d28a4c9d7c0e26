package dev.precedent.syntax;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/// How far a top-level name carries from its file, through imports, re-exports and packages.
final class NameReach {
    private final ParsedProject project;
    private final ParsedFile origin;
    private final String name;
    private final boolean gone;
    private final Map<String, Boolean> providers = new HashMap<>();

    /// @param gone whether the origin has lost the name, so that a wildcard may now bring it from elsewhere
    NameReach(ParsedProject project, ParsedFile origin, String name, boolean gone) {
        this.project = project;
        this.origin = origin;
        this.name = name;
        this.gone = gone;
    }

    /// Whether a file has, or for all we can tell may have, anything of this name to import.
    static boolean offers(ParsedProject project, ParsedFile source, String name) {
        return offers(project, source, name, new HashSet<>());
    }

    private static boolean offers(ParsedProject project, ParsedFile source, String name, Set<String> seen) {
        return seen.add(source.path)
                && (!source.declared(name).isEmpty()
                        || (source.family == Family.PYTHON
                                && !source.declared("__getattr__").isEmpty())
                        || new Scopes(source, name).isBoundAtTop()
                        || source.imports().stream().anyMatch(one -> one.local().equals(name))
                        || (source.family != Family.JAVA
                                && source.imports().stream()
                                        .filter(Import::isWildcard)
                                        .anyMatch(one -> project.imported(source, one)
                                                .map(module -> offers(project, module, name, seen))
                                                .orElse(true))));
    }

    /// Whether the bare name means the symbol in a file.
    boolean isVisibleIn(ParsedFile source) {
        if (source.path.equals(origin.path)) {
            return true;
        }
        if (source.imports().stream()
                .anyMatch(one -> !one.isReexport() && one.local().equals(name))) {
            return source.imports().stream().anyMatch(one -> one.local().equals(name) && brings(source, one));
        }
        if (source.family == Family.JAVA || source.family == Family.GO) {
            return source.declaredAtAnyDepth()
                            .noneMatch(one -> one.name().equals(name)
                                    && (source.family == Family.JAVA
                                            || source.declared(name).contains(one)))
                    && (isPackageMate(source)
                            || source.imports().stream()
                                    .anyMatch(one ->
                                            one.isWildcard() && one.module().equals(origin.packageName())));
        }
        return source.family != Family.SCRIPT && arrivesByWildcard(source);
    }

    /// Whether an import takes the symbol, under whatever name.
    boolean brings(ParsedFile source, Import one) {
        if (source.family == Family.JAVA) {
            return one.takes(name) && one.module().equals(origin.packageName());
        }
        if (one.isDefault()) {
            return isDefaultExport() && project.modules.means(source.path, one.module(), origin.path);
        }
        return one.takes(name) && isProvider(source, one.module());
    }

    /// Whether what stands before a dot is a module or package that has the symbol.
    boolean isModule(ParsedFile source, Node qualifier) {
        if (source.family == Family.JAVA) {
            return qualifier.spells(origin.packageName());
        }
        if (source.family == Family.RUST) {
            return qualifier.next().is("::")
                    && isProvider(source, qualifier.get("name").or(qualifier).text());
        }
        if (source.family == Family.PYTHON && isBelowAnImport(source, qualifier)) {
            return true;
        }
        return source.imports().stream()
                .filter(one -> standsFor(qualifier, one))
                .filter(one ->
                        one.statement().is("call_expression") || !new Scopes(source, one.local()).shadow(qualifier))
                .anyMatch(one -> isModule(source, one));
    }

    /// Whether importing the name from a file gives the symbol.
    boolean isProvidedBy(ParsedFile source) {
        if (source.path.equals(origin.path)) {
            return true;
        }
        // Modules may import each other, so the answer is no while it is being worked out.
        Boolean known = providers.putIfAbsent(source.path, false);
        if (known != null) {
            return known;
        }
        boolean provides = arrivesByWildcard(source)
                || source.imports().stream()
                        .anyMatch(one -> one.local().equals(name)
                                && brings(source, one)
                                && (source.family != Family.SCRIPT || one.isReexport() || Exports.lists(source, name)));
        providers.put(source.path, provides);
        return provides;
    }

    boolean isPackageMate(ParsedFile source) {
        return source.packageName().equals(origin.packageName())
                && ((origin.family == Family.JAVA && !origin.packageName().isEmpty())
                        || FilePaths.folder(source.path).equals(FilePaths.folder(origin.path)));
    }

    /// After `import shop`, Python reaches `shop.tax` with no import of its own.
    private boolean isBelowAnImport(ParsedFile source, Node qualifier) {
        Node head = qualifier;
        while (head.is("attribute")) {
            head = head.get("object");
        }
        String root = head.text();
        if (head.equals(qualifier) || !head.isIdentifier() || new Scopes(source, root).shadow(head)) {
            return false;
        }
        String rest = qualifier.text().substring(root.length());
        return source.imports().stream()
                .filter(one -> one.local().equals(root) || one.local().startsWith(root + "."))
                .map(one -> one.taken().exists()
                        ? Modules.submodule(one.module(), one.taken().text())
                        : one.local().equals(root) ? one.module() : root)
                .anyMatch(module -> isProvider(source, module + rest));
    }

    private static boolean standsFor(Node qualifier, Import one) {
        if (!one.statement().is("call_expression")) {
            return qualifier.spells(one.local());
        }
        if (one.local().isEmpty()) {
            return isCallOf(qualifier, one);
        }
        return qualifier.spells(one.local()) && one.statement().holds(qualifier);
    }

    private static boolean isCallOf(Node qualifier, Import one) {
        Node call = qualifier;
        while (call.is("parenthesized_expression", "await_expression")) {
            call = call.firstPart();
        }
        return call.equals(one.statement());
    }

    private boolean isModule(ParsedFile source, Import one) {
        if (source.family == Family.GO) {
            return isGoPackage(one.module());
        }
        if (!one.taken().exists()) {
            return isProvider(source, one.module());
        }
        if (source.family == Family.PYTHON) {
            return isProvider(
                    source, Modules.submodule(one.module(), one.taken().text()));
        }
        // export * as prices from './prices'
        return project.imported(source, one).stream()
                .anyMatch(barrel -> barrel.imports().stream()
                        .anyMatch(inner -> inner.item().is("namespace_export")
                                && one.takes(inner.local())
                                && isProvider(barrel, inner.module())));
    }

    private boolean isGoPackage(String imported) {
        String folder = FilePaths.folder(origin.path);
        for (String root : Modules.above(origin.path)) {
            Optional<String> module = project.code.text(FilePaths.join(root, "go.mod")).stream()
                    .flatMap(String::lines)
                    .filter(line -> line.startsWith("module "))
                    .map(line -> line.substring("module ".length()).strip())
                    .findFirst();
            if (module.isPresent()) {
                return imported.equals(FilePaths.join(module.get(), folder.substring(root.length())));
            }
        }
        return imported.endsWith("/" + folder);
    }

    private boolean isProvider(ParsedFile source, String module) {
        return project.modules
                .resolve(source.path, module)
                .flatMap(found -> project.source(found.path()))
                .filter(this::isProvidedBy)
                .isPresent();
    }

    private boolean arrivesByWildcard(ParsedFile source) {
        return source.imports().stream().anyMatch(one -> one.isWildcard() && isProvider(source, one.module()))
                && source.declared(name).isEmpty()
                && !(gone && offers(project, source, name));
    }

    private boolean isDefaultExport() {
        return origin.identifiers(name).stream()
                .anyMatch(token -> token.previous().is("default")
                        || (token.field.equals("name")
                                && token.parent().previous().is("default")));
    }
}
