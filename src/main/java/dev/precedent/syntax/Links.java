package dev.precedent.syntax;

import dev.precedent.syntax.Modules.Found;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// The paths by which scripts, style sheets and pages refer to files.
final class Links {
    /// @param needed whether the file cannot be built or loaded without it, as against a string that looks like a path
    record Link(int start, String text, boolean needed) {
        /// Without a query or a fragment.
        static Link at(int start, String whole, boolean needed) {
            return new Link(start, whole.split("[?#]", 2)[0], needed);
        }
    }

    private static final Pattern URL = Pattern.compile("\\burl\\(\\s*+['\"]?([^'\"()\\s]++)");
    private static final Set<String> COMPONENT_KEYS = Set.of("templateUrl", "styleUrl", "styleUrls");

    private Links() {}

    static List<Link> in(ParsedFile source) {
        Stream<Link> imports = source.imports().stream()
                .map(one -> Link.at(
                        one.specifier().start + (one.specifier().spells(one.module()) ? 0 : 1), one.module(), true));
        Stream<Link> others = switch (source.family) {
            case SCRIPT ->
                source.root.all(node -> node.is("string")).stream()
                        .filter(string -> isComponentFile(string)
                                || string.unquoted().startsWith("./")
                                || string.unquoted().startsWith("../"))
                        .map(string -> Link.at(string.start + 1, string.unquoted(), isComponentFile(string)));
            case STYLE ->
                URL.matcher(source.text).results().map(found -> Link.at(found.start(1), found.group(1), false));
            case PAGE ->
                source.root.all(node -> node.is("start_tag", "self_closing_tag")).stream()
                        .flatMap(tag -> Stream.of(Blocks.attribute(tag, "src"), Blocks.attribute(tag, "href")))
                        .filter(Node::exists)
                        .map(value -> Link.at(value.start, value.text(), true));
            default -> Stream.of();
        };
        return Stream.concat(imports, others).distinct().toList();
    }

    static Optional<Found> resolve(Modules modules, ParsedFile source, Link link) {
        boolean component = source.family == Family.SCRIPT
                && isComponentFile(source.root.at(link.start()).parent());
        return modules.resolve(
                source.path, component && !link.text().startsWith(".") ? "./" + link.text() : link.text());
    }

    /// A specifier for a file's new place, or from a new place, in the manner of the old one.
    static String respell(String old, Found found, String oldFrom, String from, String to) {
        String name = FilePaths.name(old);
        String path = to;
        if (!name.equals(FilePaths.name(found.path()))) {
            boolean underscore = FilePaths.name(found.path()).startsWith("_") && !name.startsWith("_");
            String stem = FilePaths.stem(found.path()).substring(underscore ? 1 : 0);
            boolean byFolder = Modules.standsForFolder(found.path())
                    && !FilePaths.stem(name).equals(stem);
            String ending = !byFolder && name.startsWith(stem) ? name.substring(stem.length()) : "";
            String newStem = FilePaths.name(to).endsWith(".d.ts")
                    ? FilePaths.stem(FilePaths.withoutExtension(to))
                    : FilePaths.stem(to);
            boolean partial = to.endsWith(".scss") && newStem.startsWith("_") && !name.startsWith("_");
            path = byFolder && Modules.standsForFolder(to)
                    ? FilePaths.folder(to)
                    : FilePaths.join(FilePaths.folder(to), newStem.substring(partial ? 1 : 0) + ending);
        }
        boolean rooted = !old.startsWith(".")
                && !(found.prefix().isEmpty() && found.base().equals(FilePaths.folder(oldFrom)));
        String fromBase = FilePaths.relative(found.base(), path);
        if (rooted && fromBase.startsWith("./")) {
            return found.prefix() + fromBase.substring(2);
        }
        String relative = FilePaths.relative(FilePaths.folder(from), path);
        if (relative.endsWith("/")) {
            return relative.substring(0, relative.length() - 1);
        }
        boolean script = Grammar.of(from)
                .filter(grammar -> grammar.family() == Family.SCRIPT)
                .isPresent();
        return !script && !old.startsWith("./") && relative.startsWith("./") ? relative.substring(2) : relative;
    }

    private static boolean isComponentFile(Node string) {
        Node pair = string.parent().is("array") ? string.parent().parent() : string.parent();
        return COMPONENT_KEYS.stream().anyMatch(pair.get("key")::spells);
    }
}
