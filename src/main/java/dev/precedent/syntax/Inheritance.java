package dev.precedent.syntax;

import dev.precedent.model.code.Declaration.Kind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/// The types that share a member by inheritance, and their rivals, which have another member of the same name.
final class Inheritance {
    private final Set<String> related = new HashSet<>();
    private final Set<String> rivals;
    private final Type owner;

    Inheritance(ParsedProject project, Type owner, String member) {
        this.owner = owner;
        Family family = owner.source().family;
        List<Type> having = project.mentioning(member, family).stream()
                .flatMap(Type::in)
                .filter(type -> type.has(member))
                .toList();
        Deque<String> pending = new ArrayDeque<>(List.of(owner.name()));
        // Go's types do not say which interfaces they satisfy.
        if (family == Family.GO
                && having.stream().anyMatch(type -> type.declared().body().is("interface_type"))) {
            having.forEach(type -> pending.add(type.name()));
        }
        while (!pending.isEmpty()) {
            String name = pending.pop();
            if (related.add(name)) {
                for (Type type : project.mentioning(name, family).stream()
                        .flatMap(Type::in)
                        .toList()) {
                    if (type.supertypes().contains(name)) {
                        pending.add(type.name());
                    } else if (type.name().equals(name)) {
                        Set<String> above = ancestors(project, type);
                        having.stream().map(Type::name).filter(above::contains).forEach(pending::add);
                    }
                }
            }
        }
        rivals = having.stream()
                .filter(type -> !includes(type))
                // Beside a class, a factory of objects with the same method is mostly a test's stand-in for it.
                .filter(type -> type.declared().kind() != Kind.FUNCTION
                        || owner.declared().kind() == Kind.FUNCTION
                        || type.declared().addsToType())
                .map(Type::name)
                .collect(Collectors.toSet());
    }

    /// The names of all that a type inherits from, as far as the project shows.
    static Set<String> ancestors(ParsedProject project, Type type) {
        Set<String> found = new HashSet<>();
        Deque<String> pending = new ArrayDeque<>(type.supertypes());
        while (!pending.isEmpty()) {
            String name = pending.pop();
            if (found.add(name)) {
                named(project, name, type.source().family).forEach(above -> pending.addAll(above.supertypes()));
            }
        }
        return found;
    }

    static List<Type> named(ParsedProject project, String name, Family family) {
        return project.mentioning(name, family).stream()
                .flatMap(Type::in)
                .filter(type -> type.name().equals(name))
                .toList();
    }

    /// A namesake of the owner in another file is not the owner, except where a type may be spread over files.
    boolean includes(Type type) {
        boolean namesake = type.name().equals(owner.name())
                && !type.source().path.equals(owner.source().path)
                && type.source().family != Family.GO
                && !type.declared().addsToType()
                && !owner.declared().addsToType();
        return related.contains(type.name()) && !namesake;
    }

    boolean includes(String name) {
        return related.contains(name);
    }

    boolean isRival(String name) {
        return rivals.contains(name) && !related.contains(name);
    }

    boolean hasRivals() {
        return !rivals.isEmpty();
    }

    boolean isNamedIn(ParsedFile source) {
        return related.stream().anyMatch(name -> !source.identifiers(name).isEmpty());
    }

    boolean rivalIsNamedIn(ParsedFile source) {
        return rivals.stream()
                .anyMatch(name -> isRival(name) && !source.identifiers(name).isEmpty());
    }
}
