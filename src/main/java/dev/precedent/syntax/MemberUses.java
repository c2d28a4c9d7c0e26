package dev.precedent.syntax;

import dev.precedent.model.code.Declaration.Kind;
import dev.precedent.syntax.SymbolPlace.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/// Finds where a method or a field is meant, with its overrides.
final class MemberUses {
    private final ParsedFile source;
    private final String name;
    private final Inheritance kin;
    private final Type owner;
    private final List<Type> types;
    private final Scopes scopes;

    private MemberUses(ParsedFile source, String name, Inheritance kin, Type owner) {
        this.source = source;
        this.name = name;
        this.kin = kin;
        this.owner = owner;
        this.types = Type.in(source).toList();
        this.scopes = new Scopes(source, name);
    }

    static List<SymbolPlace> of(ParsedProject project, Type owner, String name) {
        Inheritance kin = new Inheritance(project, owner, name);
        List<SymbolPlace> hits = new ArrayList<>();
        for (ParsedFile source : project.mentioning(name, owner.source().family)) {
            MemberUses uses = new MemberUses(source, name, kin, owner);
            source.identifiers(name)
                    .forEach(token ->
                            uses.role(token).ifPresent(role -> hits.add(new SymbolPlace(source, token, role))));
        }
        hits.addAll(AngularTemplates.memberUses(project, owner, name));
        return hits;
    }

    /// The `cart` of `const { total } = cart`, given the key.
    static Node unpacked(Node token) {
        Node pattern = token.field.equals("key") || token.field.equals("left")
                ? token.parent().parent()
                : token.parent();
        return pattern.is("object_pattern") ? pattern.parent().get("value") : Node.NONE;
    }

    private Optional<Role> role(Node token) {
        Optional<Type> around = Type.around(types, token);
        boolean inKin = around.filter(kin::includes).isPresent();
        Optional<Type> declaring = types.stream()
                .filter(type -> type.members(name).contains(token))
                .findFirst();
        if (declaring
                .filter(type -> type.declared().kind() == Kind.TYPE
                        || kin.includes(type)
                        || type.declared().addsToType())
                .isPresent()) {
            return Optional.of(Role.DECLARATION).filter(_ -> kin.includes(declaring.get()));
        }
        Node qualifier = IdentifierRoles.qualifier(token);
        Node receiver = qualifier.or(unpacked(token));
        if (receiver.exists()) {
            Optional<Role> role =
                    Type.isSelf(receiver) ? Optional.of(Role.USE).filter(_ -> inKin) : role(token, receiver);
            return role.map(
                    found -> found != Role.DOUBTFUL && IdentifierRoles.isShorthand(token) ? Role.SHORTHAND_KEY : found);
        }
        if (source.family == Family.JAVA) {
            return Optional.of(Role.USE).filter(_ -> isBareJavaUse(token));
        }
        if (IdentifierRoles.isKey(token) || IdentifierRoles.isShorthand(token)) {
            Optional<Role> key = key(token);
            if (key.isPresent() && !isConstructorParameter(token)) {
                return key;
            }
        }
        boolean inClassBody = scopes.shadowing(token).is("class_definition") && !IdentifierRoles.isKey(token);
        return Optional.of(IdentifierRoles.isShorthand(token) ? Role.SHORTHAND_VALUE : Role.USE)
                .filter(_ -> inKin && (inClassBody || isConstructorParameter(token)));
    }

    private Optional<Role> role(Node token, Node receiver) {
        String last = (receiver.isIdentifier() ? receiver : receiver.last()).text();
        if (kin.includes(last)) {
            return Optional.of(Role.USE);
        }
        Optional<List<String>> written = Receivers.typeNames(source, receiver);
        if (written.isPresent()) {
            List<String> names = written.get();
            if (names.isEmpty() || kin.isRival(names.getFirst())) {
                return Optional.empty();
            }
            boolean wrapped =
                    names.stream().anyMatch(kin::includes) && IdentifierRoles.isCompound(name) && !kin.hasRivals();
            return Optional.of(kin.includes(names.getFirst()) ? Role.USE : wrapped ? Role.LIKELY : Role.DOUBTFUL);
        }
        if (kin.isRival(last)) {
            return Optional.empty();
        }
        boolean global = receiver.isIdentifier()
                && !Receivers.declaration(source, receiver).exists()
                && source.imports().stream()
                        .noneMatch(
                                one -> one.local().equals(last) && one.taken().exists());
        boolean fits = kin.isNamedIn(source)
                ? !kin.rivalIsNamedIn(source)
                : IdentifierRoles.isCompound(name) && !kin.hasRivals();
        return Optional.of(fits && !global && isSameSort(token) ? Role.LIKELY : Role.DOUBTFUL);
    }

    /// A key of a literal, or a keyword argument, sets the member if the type is named with it.
    private Optional<Role> key(Node token) {
        Node literal = token.within("call", "composite_literal", "struct_expression", "object");
        Node type = literal.get("function").or(literal.get("type")).or(literal.get("name"));
        boolean listed =
                owner.declared().members().stream().anyMatch(one -> one.name().equals(name));
        if (listed && kin.includes((type.isIdentifier() ? type : type.last()).text())) {
            return Optional.of(IdentifierRoles.isShorthand(token) ? Role.SHORTHAND_KEY : Role.USE);
        }
        return Optional.of(Role.DOUBTFUL).filter(_ -> literal.is("object") && kin.isNamedIn(source));
    }

    private boolean isConstructorParameter(Node token) {
        Node scope = scopes.shadowing(token);
        return !IdentifierRoles.isKey(token)
                && scope.exists()
                && source.identifiers(name).stream()
                        .anyMatch(other -> scope.holds(other) && Type.isParameterField(other));
    }

    private boolean isBareJavaUse(Node token) {
        boolean imported = source.imports().stream()
                .anyMatch(one -> (one.takes(name) || one.isWildcard())
                        && kin.includes(one.module().substring(one.module().lastIndexOf('.') + 1)));
        boolean inherited = types.stream()
                .filter(type -> type.declared().node().holds(token) && (kin.includes(type) || type.has(name)))
                .reduce((_, inner) -> inner)
                .map(kin::includes)
                .orElse(imported);
        if (token.place().equals("method_declaration.name")) {
            // An override in an anonymous class.
            Node made = token.parent().parent().parent().get("type");
            return kin.includes(made.is("generic_type") ? made.firstPart().text() : made.text());
        }
        boolean called = token.place().equals("method_invocation.name");
        boolean label = token.parent().is("switch_label") && kin.isNamedIn(source);
        return (inherited || label) && isSameSort(token) && (called || !scopes.shadow(token));
    }

    /// Java keeps methods and fields apart, and a record's component is both.
    private boolean isSameSort(Node token) {
        boolean called = token.place().equals("method_invocation.name")
                || token.previous().is("::");
        List<Declared> listed = owner.declared().members().stream()
                .filter(one -> one.name().equals(name))
                .toList();
        return source.family != Family.JAVA
                || listed.isEmpty()
                || listed.stream().anyMatch(one -> (one.kind() == Kind.FUNCTION) == called);
    }
}
