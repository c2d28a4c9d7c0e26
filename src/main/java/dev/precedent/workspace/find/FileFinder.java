package dev.precedent.workspace.find;

import dev.precedent.engine.port.Vocabulary;
import dev.precedent.model.Cancelled;
import dev.precedent.model.run.FoundFile;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// Finds the files that bear on a text. It remembers their words, so a later search reads only those that changed.
public final class FileFinder {
    /// Leaves 1 to the files that the text names.
    private static final double BEST_UNNAMED_SCORE = 0.9;

    private static final double NAMESAKE_BOOST = 2;
    private static final int MOST_CHARACTERS = 64 * 1024;

    private final Path root;
    private final Terms terms;
    private final Map<String, IndexedFile> index = new HashMap<>();

    public FileFinder(Path root, Vocabulary vocabulary) {
        this.root = root;
        this.terms = new Terms(vocabulary);
    }

    private record Candidate(IndexedFile file, boolean named, double points) {}

    /// The best of `files`, which are the repository's files as they are now.
    public synchronized List<FoundFile> find(Map<String, BasicFileAttributes> files, String text, int limit) {
        String query = text.substring(0, Math.min(text.length(), MOST_CHARACTERS));
        List<IndexedFile> searchable = refreshed(files);
        var mentions = MentionedFiles.in(
                query, searchable.stream().map(IndexedFile::path).toList());
        var relevance = new FileRelevance(terms.known(query), searchable);

        List<Candidate> best = searchable.stream()
                .map(file -> new Candidate(
                        file,
                        mentions.certain().contains(file.path()),
                        relevance.of(file)
                                * file.kind().weight()
                                * (mentions.possible().contains(file.path()) ? NAMESAKE_BOOST : 1)))
                .filter(candidate -> candidate.named() || candidate.points() > 0)
                .sorted(Comparator.comparing(Candidate::named)
                        .thenComparingDouble(Candidate::points)
                        .reversed())
                .limit(limit)
                .toList();
        double most = best.stream().mapToDouble(Candidate::points).max().orElse(1);
        return best.stream()
                .map(found -> new FoundFile(
                        found.file().path(),
                        found.named() ? 1 : BEST_UNNAMED_SCORE * (found.points() / most),
                        found.named() ? "it is named" : relevance.reason(found.file()),
                        List.of()))
                .toList();
    }

    private List<IndexedFile> refreshed(Map<String, BasicFileAttributes> files) {
        index.keySet().retainAll(files.keySet());
        var searchable = new ArrayList<IndexedFile>();
        files.forEach((path, attributes) -> {
            IndexedFile file = index.get(path);
            if (file == null || !file.isCurrent(attributes)) {
                Cancelled.check();
                file = IndexedFile.read(root, path, attributes, terms);
                index.put(path, file);
            }
            if (file.kind() != FileKind.NOISE) {
                searchable.add(file);
            }
        });
        return searchable;
    }
}
