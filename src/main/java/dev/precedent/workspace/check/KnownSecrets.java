package dev.precedent.workspace.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.model.project.Secrets;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// The secret values that a check could print, which no pattern would recognise.
public final class KnownSecrets {
    /// A shorter value, or one that is a plain word such as `postgres`, would be found all over an output.
    private static final Pattern DISTINCT = Pattern.compile("(?![a-z]{0,15}$|/).{8,}");

    private static final int MOST_BYTES = 64 * 1024;
    private static final Pattern ENTRY = Pattern.compile(
            "(?m)(?<![\\w.-])([\\w.-]++)[\"']?[ \\t]*+[=:][ \\t]*+(?:\"([^\"\\n]*+)\"|'([^'\\n]*+)'|(\\S++))");

    private final List<String> values;

    /// Takes the values that have secret names, among the variables and in the files.
    ///
    /// @param masked those that were found in source files
    public KnownSecrets(Map<String, String> variables, List<Path> files, Collection<String> masked) {
        Stream<String> named = Stream.concat(
                        variables.entrySet().stream(), files.stream().flatMap(KnownSecrets::entries))
                .filter(entry -> Secrets.isLikelyName(entry.getKey()))
                .map(Map.Entry::getValue);
        values = Stream.concat(named, masked.stream())
                .filter(DISTINCT.asMatchPredicate())
                .distinct()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
    }

    /// The text without these, or any that looks like a secret.
    public String mask(String text) {
        String masked = text;
        for (String value : values) {
            masked = masked.replace(value, Secrets.MASK);
        }
        return Secrets.mask(masked);
    }

    private static Stream<Map.Entry<String, String>> entries(Path file) {
        if (!Files.isRegularFile(file)) {
            return Stream.empty();
        }
        try (InputStream in = Files.newInputStream(file)) {
            return ENTRY.matcher(new String(in.readNBytes(MOST_BYTES), UTF_8))
                    .results()
                    .map(entry -> Map.entry(
                            entry.group(1), entry.group(entry.start(2) >= 0 ? 2 : entry.start(3) >= 0 ? 3 : 4)));
        } catch (IOException _) {
            // Then a check cannot read it either.
            return Stream.empty();
        }
    }
}
