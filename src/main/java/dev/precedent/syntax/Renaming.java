package dev.precedent.syntax;

import dev.precedent.engine.port.Worktree.Refused;
import dev.precedent.model.code.Rewrite;
import dev.precedent.syntax.SymbolPlace.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Gives a symbol a new name.
final class Renaming {
    private static final Pattern IDENTIFIER = Pattern.compile("#?[\\p{L}_$][\\p{L}\\d_$]*");
    private static final Pattern STYLE_NAME = Pattern.compile("-?[\\p{L}_][\\p{L}\\d_-]*");
    private static final Pattern SIGIL = Pattern.compile("^(?:\\.|\\$|--)");

    private final Target target;
    private final Replacements edits;
    private final String from;
    private final String to;
    private final boolean style;

    private Renaming(Target target, String given, Replacements edits) {
        this.target = target;
        this.edits = edits;
        this.style = target.source().family == Family.STYLE;
        this.from = style ? StyleUses.word(target.name()) : target.name();
        this.to = style ? from.substring(0, from.length() - plain(from).length()) + plain(given) : given;
    }

    static Rewrite of(Target target, String to) {
        Replacements edits = new Replacements();
        ParsedFile source = target.source();
        List<SymbolPlace> doubtful = into(edits, target, to);
        Map<String, String> moves = Map.of();
        if (source.family == Family.JAVA
                && target.owner().isEmpty()
                && FilePaths.stem(source.path).equals(target.name())) {
            String path = FilePaths.join(FilePaths.folder(source.path), to + ".java");
            FileMove.requireFree(target.project(), path);
            moves = Map.of(source.path, path);
        }
        return edits.rewrite(moves, FileMove.afterMoves(SymbolPlace.lines(doubtful.stream()), moves));
    }

    /// Returns the places that were left in doubt.
    static List<SymbolPlace> into(Replacements edits, Target target, String to) {
        return new Renaming(target, to, edits).rename();
    }

    private static String plain(String styleName) {
        return SIGIL.matcher(styleName).replaceFirst("");
    }

    private List<SymbolPlace> rename() {
        requireName();
        List<SymbolPlace> hits = target.hits();
        requireNoCollision(hits);
        List<SymbolPlace> doubtful = new ArrayList<>();
        for (SymbolPlace hit : hits) {
            switch (hit.role()) {
                case DECLARATION, USE, LIKELY -> replace(hit, isUnpackedKey(hit) ? from + ": " + to : to);
                case SHORTHAND_VALUE -> replace(hit, from + ": " + to);
                case SHORTHAND_KEY -> replace(hit, to + ": " + from);
                case DOUBTFUL -> doubtful.add(hit);
                case ALIAS -> {}
            }
        }
        prose(hits, doubtful);
        return doubtful;
    }

    /// `const { total } = cart` declares a variable by the name of a key, which must stay.
    private static boolean isUnpackedKey(SymbolPlace hit) {
        return hit.role() == Role.DECLARATION && hit.token().is("shorthand_property_identifier_pattern");
    }

    private void replace(SymbolPlace hit, String text) {
        edits.replace(hit.source(), hit.offset(), hit.offset() + from.length(), text);
    }

    /// Comments, Markdown and strings. A file in which the name means something else is left alone.
    private void prose(List<SymbolPlace> hits, List<SymbolPlace> doubtful) {
        boolean compound = IdentifierRoles.isCompound(from);
        Map<String, Set<Integer>> taken = hits.stream()
                .collect(Collectors.groupingBy(
                        hit -> hit.source().path, Collectors.mapping(SymbolPlace::offset, Collectors.toSet())));
        ParsedProject project = target.project();
        for (String path : project.code.containing(from)) {
            if (compound && FilePaths.extension(path).equals("md")) {
                String text = project.code.text(path).orElse("");
                IdentifierRoles.words(text, from, style)
                        .forEach(at -> edits.replace(path, text, at, at + from.length(), to));
            }
            if (!taken.containsKey(path)
                    && !compound
                    && Grammar.of(path).stream().noneMatch(one -> one.family() == target.source().family)) {
                continue;
            }
            if (!project.hasWord(path, from)) {
                continue;
            }
            project.source(path).ifPresent(source -> {
                boolean ours =
                        taken.containsKey(path) || source.identifiers(from).isEmpty();
                for (int at : IdentifierRoles.words(source.text, from, style)) {
                    Node token = source.root.at(at);
                    if (taken.getOrDefault(path, Set.of()).contains(at) || token.isIdentifier()) {
                        continue;
                    }
                    if (isCommentary(token)) {
                        if (compound && ours) {
                            replace(new SymbolPlace(source, at, Role.USE), to);
                        }
                    } else if (isText(token)
                            && source.imports().stream()
                                    .noneMatch(one -> one.specifier().holds(token))) {
                        doubtful.add(new SymbolPlace(source, at, Role.DOUBTFUL));
                    }
                }
            });
        }
    }

    private static boolean isCommentary(Node token) {
        return token.isComment()
                || (token.is("string_content") && token.parent().parent().is("expression_statement"));
    }

    private static boolean isText(Node token) {
        return token.type.contains("string")
                || token.type.endsWith("_scalar")
                || token.is("attribute_value", "attribute_name", "raw_text");
    }

    private void requireName() {
        if (to.equals(from)) {
            throw new Refused("%s already has that name.".formatted(from));
        }
        if (!(style ? STYLE_NAME.matcher(plain(to)).matches() : isIdentifier())) {
            throw new Refused("'%s' is not a valid name. Give one identifier that is no keyword.".formatted(to));
        }
    }

    /// The grammar knows the keywords: a name that is none can be read as a value, and is then one token.
    private boolean isIdentifier() {
        ParsedFile source = target.source();
        boolean anyWord = source.family == Family.SCRIPT && target.owner().isPresent();
        if (!IDENTIFIER.matcher(to).matches() || anyWord) {
            return IDENTIFIER.matcher(to).matches();
        }
        String probe = switch (source.family) {
            case JAVA -> "class A { void f() { %1$s.f(%1$s); } }";
            case GO -> "package a\nfunc f() { %1$s.f(%1$s) }\n";
            case RUST -> "fn f() { %1$s.f(%1$s); }";
            default -> "%1$s.f(%1$s)\n";
        };
        return target.project().parser.parse(source.path, probe.formatted(to)).stream()
                .anyMatch(parsed ->
                        parsed.errors.isEmpty() && parsed.identifiers(to).size() >= 2);
    }

    private void requireNoCollision(List<SymbolPlace> hits) {
        Stream<ParsedFile> colliding;
        if (style) {
            String name = target.name().startsWith(".") ? "." + to : to;
            colliding = Stream.of(target.source())
                    .filter(sheet -> StyleUses.declaredName(sheet, name)
                            .filter(name::equals)
                            .isPresent());
        } else if (target.owner().isPresent()) {
            colliding = hits.stream()
                    .filter(hit -> hit.role() == Role.DECLARATION)
                    .filter(hit -> Type.in(hit.source()).anyMatch(type -> type.has(to) && isOwner(type, hit)))
                    .map(SymbolPlace::source);
        } else {
            NameReach reach = new NameReach(target.project(), target.source(), from, false);
            Stream<ParsedFile> mates = target.source().family != Family.GO
                    ? Stream.of()
                    : target.project().mentioning(to, Family.GO).stream().filter(reach::isPackageMate);
            Stream<ParsedFile> users =
                    hits.stream().map(SymbolPlace::source).distinct().filter(reach::isVisibleIn);
            colliding = Stream.concat(users, mates).filter(source -> isTaken(source, hits));
        }
        colliding.findFirst().ifPresent(source -> {
            throw new Refused("%s already has something named %s. Choose another name.".formatted(source.path, to));
        });
    }

    private static boolean isOwner(Type type, SymbolPlace declaration) {
        return Type.in(declaration.source())
                .anyMatch(part -> part.name().equals(type.name())
                        && part.declared().node().holds(declaration.token()));
    }

    /// The name is declared there, or a local of that name would capture a use.
    private boolean isTaken(ParsedFile source, List<SymbolPlace> hits) {
        Scopes locals = new Scopes(source, to);
        return !source.declared(to).isEmpty()
                || source.imports().stream().anyMatch(one -> one.local().equals(to))
                || hits.stream()
                        .filter(hit -> hit.source().equals(source) && hit.isUse() && hit.role() != Role.ALIAS)
                        .anyMatch(hit -> IdentifierRoles.isBare(hit.token()) && locals.shadow(hit.token()));
    }
}
