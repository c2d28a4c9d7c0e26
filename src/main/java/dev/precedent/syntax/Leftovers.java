package dev.precedent.syntax;

import dev.precedent.model.code.Dangling;
import dev.precedent.model.code.Declaration.Kind;
import dev.precedent.syntax.SymbolPlace.Role;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Finds references to what a change took away. A false alarm rejects good work, so in doubt it says nothing.
final class Leftovers {
    /// Every object has these without declaring them.
    private static final Set<String> BUILT_IN = Stream.concat(
                    Stream.of(Object.class.getDeclaredMethods()).map(Method::getName),
                    Stream.of("constructor", "valueOf", "toLocaleString", "hasOwnProperty"))
            .collect(Collectors.toUnmodifiableSet());

    private final ParsedProject before;
    private final ParsedProject after;
    private final List<Gone> found = new ArrayList<>();

    /// A [Dangling] with the very places of its uses.
    record Gone(String name, String from, List<SymbolPlace> uses) {
        Dangling byLines() {
            return new Dangling(name, from, SymbolPlace.lines(uses.stream()));
        }
    }

    Leftovers(ParsedProject before, ParsedProject after) {
        this.before = before;
        this.after = after;
    }

    List<Gone> of(List<String> changed) {
        for (String path : changed) {
            if (before.modules.exists(path) && !after.modules.exists(path)) {
                report(path, path, importsOf(path));
            }
            before.source(path).ifPresent(this::compare);
        }
        return List.copyOf(found);
    }

    private void report(String gone, String from, Stream<SymbolPlace> uses) {
        Optional.of(uses.toList())
                .filter(places -> !places.isEmpty())
                .ifPresent(places -> found.add(new Gone(gone, from, places)));
    }

    private Stream<SymbolPlace> importsOf(String path) {
        return after.mayImport(path).stream().flatMap(source -> {
            if (source.family != Family.PYTHON) {
                return Links.in(source).stream()
                        .filter(link -> link.needed()
                                && Links.resolve(after.modules, source, link).isEmpty())
                        .filter(link -> Links.resolve(before.modules, source, link)
                                .filter(was -> was.path().equals(path))
                                .isPresent())
                        .map(link -> new SymbolPlace(source, link.start(), Role.USE));
            }
            return source.imports().stream()
                    .filter(one -> !one.statement().within("try_statement").exists() && lostModule(source, one, path))
                    .map(one -> new SymbolPlace(source, one.item(), Role.USE));
        });
    }

    private boolean lostModule(ParsedFile source, Import one, String path) {
        String submodule = Modules.submodule(one.module(), one.taken().text());
        if (one.taken().exists()
                && after.modules.resolve(source.path, submodule).isPresent()) {
            return false;
        }
        Optional<ParsedFile> module = after.imported(source, one);
        if (before.modules.means(source.path, one.module(), path)) {
            return after.modules.resolve(source.path, one.module()).isEmpty();
        }
        return one.taken().exists()
                && before.modules.means(source.path, submodule, path)
                && module.filter(parent -> !parent.equals(source)
                                && NameReach.offers(after, parent, one.taken().text()))
                        .isEmpty();
    }

    private void compare(ParsedFile old) {
        Optional<ParsedFile> now = after.source(old.path);
        boolean byPackage = old.family == Family.JAVA || old.family == Family.GO;
        // What a parser could not read may still be there.
        boolean unreadable =
                now.map(source -> source.errors.size() > old.errors.size()).orElse(after.modules.exists(old.path));
        if (old.family == Family.PAGE || old.family == Family.DATA || unreadable || (now.isEmpty() && !byPackage)) {
            return;
        }
        Set<String> kept = now.stream()
                .flatMap(source -> source.declared().stream())
                .map(Declared::name)
                .collect(Collectors.toSet());
        old.declared().stream()
                .filter(one -> !one.addsToType() && !kept.contains(one.name()))
                .filter(one -> old.family != Family.STYLE || StyleUses.isNameable(one))
                .map(Declared::name)
                .distinct()
                .forEach(name -> report(
                        name,
                        old.path,
                        old.family == Family.STYLE ? styleUses(old, name) : topLevelUses(old, now, name)));
        if (old.family != Family.STYLE && now.isPresent()) {
            Type.in(old).forEach(type -> compare(type, now.get()));
        }
    }

    private Stream<SymbolPlace> topLevelUses(ParsedFile old, Optional<ParsedFile> now, String name) {
        NameReach reach = new NameReach(after, old, name, true);
        if (name.equals("_") || now.filter(source -> isMisread(source, name)).isPresent()) {
            return Stream.of();
        }
        if (now.filter(source -> old.family != Family.SCRIPT && NameReach.offers(after, source, name))
                .isPresent()) {
            return Stream.of();
        }
        boolean sharedScope = old.family == Family.SCRIPT
                && !old.root.ofType("import_statement", "export_statement").exists()
                && old.identifiers("exports").isEmpty();
        boolean byPackage = old.family == Family.JAVA || old.family == Family.GO;
        boolean elsewhere = (sharedScope || byPackage)
                && after.eachMentioning(name, old.family)
                        .filter(source -> !source.declared(name).isEmpty())
                        .anyMatch(source -> sharedScope || reach.isPackageMate(source));
        if (elsewhere || (old.family == Family.PYTHON && isSubmodule(old, name))) {
            return Stream.of();
        }
        if (old.family == Family.SCRIPT
                && now.filter(source -> isStillOffered(source, name)).isPresent()) {
            return Stream.of();
        }
        boolean unexported = old.family == Family.SCRIPT
                && !Exports.lists(old, name)
                && old.declared(name).stream().noneMatch(one -> one.statement().is("export_statement"));
        return TopLevelUses.of(unexported ? after.searching(old.path::equals) : after, old, name, true).stream()
                .filter(hit -> hit.isUse() && hit.role() != Role.ALIAS)
                .filter(hit -> !isTakenByDefault(hit, name) && !isJavaTypeFromElsewhere(hit, old, name));
    }

    /// A script may also list something else under the name.
    private boolean isStillOffered(ParsedFile source, String name) {
        return NameReach.offers(after, source, name)
                || source.identifiers(name).stream()
                        .anyMatch(token -> token.place().equals("export_specifier.alias")
                                || (Exports.isKey(token)
                                        && !IdentifierRoles.isShorthand(token)
                                        && !token.parent().last().spells(name))
                                || (Exports.isTable(IdentifierRoles.qualifier(token))
                                        && token.parent().field.equals("left")
                                        && !token.parent().parent().last().spells(name)));
    }

    private boolean isSubmodule(ParsedFile old, String name) {
        return Modules.standsForFolder(old.path)
                && after.modules.resolve(old.path, "." + name).isPresent();
    }

    /// A default import may call whatever it gets by any name.
    private static boolean isTakenByDefault(SymbolPlace hit, String name) {
        return hit.source().imports().stream()
                .anyMatch(one -> one.isDefault() && one.local().equals(name));
    }

    /// The name may now come through a wildcard, or be inherited as a nested type.
    private boolean isJavaTypeFromElsewhere(SymbolPlace hit, ParsedFile old, String name) {
        ParsedFile user = hit.source();
        return old.family == Family.JAVA
                && IdentifierRoles.isBare(hit.token())
                && after.mentioning(name, Family.JAVA).stream()
                        .filter(source -> source.declaredAtAnyDepth()
                                .anyMatch(one -> one.name().equals(name)))
                        .anyMatch(source -> source.declared(name).isEmpty()
                                || user.imports().stream()
                                        .anyMatch(one ->
                                                one.isWildcard() && one.module().equals(source.packageName())));
    }

    private static boolean isMisread(ParsedFile source, String name) {
        return source.identifiers(name).stream()
                .anyMatch(token -> token.within("ERROR").exists());
    }

    private Stream<SymbolPlace> styleUses(ParsedFile old, String name) {
        List<SymbolPlace> hits = after.mentioning(name, Family.STYLE).stream()
                .flatMap(sheet -> StyleUses.inSheet(sheet, name).stream())
                .toList();
        boolean declared = hits.stream()
                .anyMatch(hit -> hit.role() == Role.DECLARATION
                        || hit.token()
                                .within("ERROR", "each_statement", "for_statement")
                                .exists());
        return declared
                ? Stream.of()
                : StyleUses.of(after, old, name).stream()
                        .filter(hit -> hit.source().imports().stream()
                                .allMatch(one -> one.module().startsWith("sass:")
                                        || after.imported(hit.source(), one).isPresent()));
    }

    private void compare(Type old, ParsedFile now) {
        Stream<Declared> members = old.declared().node().get("receiver").exists()
                ? Stream.of(old.declared())
                : old.declared().members().stream().filter(_ -> old.declared().kind() == Kind.TYPE);
        List<Type> parts =
                Type.in(now).filter(type -> type.name().equals(old.name())).toList();
        members.filter(member -> !member.isConstructor()
                        && !BUILT_IN.contains(member.name())
                        && !member.name().endsWith("__"))
                .map(Declared::name)
                .distinct()
                .filter(name -> !parts.isEmpty() && parts.stream().noneMatch(type -> type.has(name)))
                .forEach(name -> report(name, now.path, new LostMember(after, old, parts, name).uses()));
    }
}
