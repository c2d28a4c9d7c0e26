package dev.precedent.formats.adr;

import dev.precedent.formats.RepositoryFiles;
import dev.precedent.formats.TextFile;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Finds the records that a few words name: by link, by file name, or by number as in "ADR-0057".
final class MentionedRecords {
    private static final Pattern LINK = Pattern.compile("]\\(<?([^()#>]++)");
    private static final Pattern NAME = Pattern.compile("(?<![\\p{L}\\d_.-])[\\p{L}\\d_.-]++");
    private static final Pattern NUMBER =
            Pattern.compile("(?i)(?:\\badr[\\s_#:-]*+|^\\W*+|(?:,|\\band) ++(?=0))(\\d{1,8}+)(?![-/]\\d)");
    private static final Pattern FILE_NUMBER = Pattern.compile("\\D*+(\\d{1,8}+).*");

    private final Map<Path, List<Path>> folders = new HashMap<>();

    static boolean namesARecord(String mention) {
        return mention.contains(".md") || NUMBER.matcher(mention).find();
    }

    /// The real files that the words name, in the surest way in which they name any.
    List<Path> resolve(String mention, Path from) {
        List<Path> beside = folders.computeIfAbsent(from.resolveSibling(""), RepositoryFiles::list).stream()
                .filter(file -> TextFile.isMarkdown(file.toString()) && !file.equals(from))
                .toList();
        Stream<Supplier<Stream<Path>>> ways = Stream.of(
                () -> LINK.matcher(mention).results().flatMap(link -> linked(link.group(1), from, beside)),
                () -> NAME.matcher(mention).results().flatMap(name -> named(name.group(), beside)),
                () -> NUMBER.matcher(mention)
                        .results()
                        .flatMap(number -> numbered(Integer.parseInt(number.group(1)), beside)));
        return ways.map(way -> way.get()
                        .flatMap(file -> RepositoryFiles.real(file).stream())
                        .distinct()
                        .toList())
                .filter(files -> !files.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static Stream<Path> linked(String target, Path from, List<Path> beside) {
        try {
            String path = URLDecoder.decode(target.strip().replace("+", "%2B"), StandardCharsets.UTF_8);
            Path file = from.resolveSibling(path);
            return Files.isRegularFile(file)
                    ? Stream.of(file)
                    : named(path.substring(path.lastIndexOf('/') + 1), beside);
        } catch (IllegalArgumentException notAPath) {
            return Stream.empty();
        }
    }

    private static Stream<Path> named(String name, List<Path> beside) {
        String wanted = stem(name);
        return beside.stream()
                .filter(file -> stem(RepositoryFiles.fileName(file)).equals(wanted));
    }

    /// A number that two records share names neither.
    private static Stream<Path> numbered(int number, List<Path> beside) {
        List<Path> files = beside.stream()
                .filter(file -> {
                    Matcher own = FILE_NUMBER.matcher(RepositoryFiles.fileName(file));
                    return own.matches() && Integer.parseInt(own.group(1)) == number;
                })
                .toList();
        return files.size() == 1 ? files.stream() : Stream.empty();
    }

    private static String stem(String name) {
        return TextFile.fold(name).replaceFirst("(?:\\.md)?\\.?$", "");
    }
}
