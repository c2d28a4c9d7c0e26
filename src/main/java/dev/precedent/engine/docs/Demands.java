package dev.precedent.engine.docs;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Tells what a doc demands from what it merely mentions.
public final class Demands {
    private static final Pattern DEMAND = Pattern.compile("(?i)\\b(?:must|never|always|shall|do not|don['’]t)\\b");
    private static final int MOST_FILES = 20;

    private Demands() {}

    public static boolean isOne(String text) {
        return DEMAND.matcher(text).find();
    }

    /// The passages that demand something, and that are about the task or name the kind, name or folder of a file.
    static Predicate<ScoredPart> on(List<String> files) {
        List<Pattern> names = files.stream()
                .limit(MOST_FILES)
                .flatMap(Demands::namesOf)
                .distinct()
                .map(name -> Pattern.compile(
                        "(?i)(?<![\\w-])" + Pattern.quote(name) + (name.endsWith("/") ? "(?![\\w-])" : "\\b")))
                .toList();
        return hit -> isOne(hit.part().text())
                && (hit.isRelevant()
                        || names.stream()
                                .anyMatch(name ->
                                        name.matcher(hit.part().searchable()).find()));
    }

    private static Stream<String> namesOf(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        Stream<String> folders = IntStream.range(0, path.length())
                .filter(at -> path.charAt(at) == '/')
                .mapToObj(at -> path.substring(0, at + 1));
        return Stream.concat(folders, Stream.of(name, name.substring(name.lastIndexOf('.') + 1)))
                .filter(each -> each.length() > 1);
    }
}
