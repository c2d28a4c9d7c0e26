package dev.precedent.formats.adr;

import static java.util.stream.Collectors.groupingBy;

import dev.precedent.formats.RepositoryFiles;
import dev.precedent.formats.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/// Finds the folders in which a repository keeps its decision records.
public final class AdrFolders {
    private static final Pattern USUAL_NAME = Pattern.compile("(?:.* )?(?:adrs?|madr|decisions?(?: records?| logs?)?)");
    private static final Pattern NUMBERED = Pattern.compile("(?i)(?:(?:[a-z]++[-_ ])?adr[-_ ]?)?\\d.*");

    /// How many of a folder's files are opened to see whether it holds records.
    private static final int SAMPLE = 4;

    private AdrFolders() {}

    /// The outermost folders that hold records, given a repository's files.
    public static List<String> among(Path root, List<String> paths) {
        var repository = new RepositoryFiles(root);
        Map<String, List<String>> byFolder = paths.stream()
                .filter(path -> TextFile.isMarkdown(path) && path.contains("/"))
                .collect(groupingBy(RepositoryFiles::folderOf, TreeMap::new, Collectors.toList()));
        var folders = new ArrayList<String>();
        byFolder.forEach((folder, files) -> {
            boolean usual = isUsual(folder);
            List<String> sample = files.stream()
                    .filter(path -> usual || isNumbered(path.substring(folder.length())))
                    .limit(SAMPLE)
                    .toList();
            long records = sample.stream()
                    .filter(path -> repository
                            .inside(path)
                            .filter(file -> isRecord(file, usual))
                            .isPresent())
                    .count();
            if (records > (usual ? 0 : sample.size() / 2) && folders.stream().noneMatch(folder::startsWith)) {
                folders.add(folder);
            }
        });
        return folders.stream()
                .map(folder -> folder.substring(0, folder.length() - 1))
                .toList();
    }

    static boolean isUsual(String folder) {
        return USUAL_NAME.matcher(RecordOutline.key(folder)).matches();
    }

    static boolean isNumbered(String name) {
        return NUMBERED.matcher(name).matches();
    }

    /// Blog posts and plans are numbered too, so outside the usual folders most of the files must say "Decision".
    private static boolean isRecord(Path file, boolean inUsualFolder) {
        try {
            String name = inUsualFolder ? RepositoryFiles.fileName(file) : "record.md";
            var record = new AdrText(name, TextFile.read(file).text());
            return record.whyNot().isEmpty() && (inUsualFolder || record.namesItsDecision());
        } catch (TextFile.Unreadable e) {
            return false;
        }
    }
}
