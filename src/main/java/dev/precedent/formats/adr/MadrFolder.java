package dev.precedent.formats.adr;

import dev.precedent.formats.GoldenBlock;
import dev.precedent.formats.RepositoryFiles;
import dev.precedent.formats.TextFile;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// A folder that golden decisions are exported to. Each keeps its file from one export to the next, and no file that
/// Precedent did not write is touched.
public final class MadrFolder {
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,5})-(?!\\d\\d-\\d\\d).*");
    private static final int SLUG_LENGTH = 60;

    private final Path folder;
    private final RepositoryFiles repository;
    private final Map<String, Written> written = new HashMap<>();
    private final Map<String, Written> records = new HashMap<>();
    private int lastNumber;

    private record Written(Path file, String text) {}

    public MadrFolder(Path folder, RepositoryFiles repository) {
        this.folder = folder;
        this.repository = repository;
        for (Path file : RepositoryFiles.list(folder)) {
            Matcher number = NUMBER.matcher(RepositoryFiles.fileName(file));
            lastNumber = Math.max(lastNumber, number.matches() ? Integer.parseInt(number.group(1)) : 0);
            if (TextFile.isMarkdown(file.toString()) && !Files.isSymbolicLink(file)) {
                note(file);
            }
        }
    }

    /// Returns the golden decisions' files. A conflict is found before anything is written.
    public List<Path> write(List<Decision> golden, List<Decision> ended) throws IOException {
        var texts = new LinkedHashMap<Path, String>();
        List<Path> files = golden.stream()
                .map(decision -> original(decision).orElseGet(() -> plan(decision, texts)))
                .toList();
        for (Decision decision : ended) {
            Written earlier = written.get(GoldenBlock.safe(decision.decisionId()));
            if (earlier != null) {
                planChange(earlier, withStatus(earlier.text(), decision), texts);
            }
        }
        for (Map.Entry<Path, String> text : texts.entrySet()) {
            TextFile.replace(text.getKey(), text.getValue().getBytes(StandardCharsets.UTF_8));
        }
        return files;
    }

    private Path plan(Decision decision, Map<Path, String> texts) {
        Written earlier = written.get(GoldenBlock.safe(decision.decisionId()));
        if (earlier == null) {
            Path file = folder.resolve(String.format(
                    Locale.ROOT,
                    "%04d-%s.md",
                    ++lastNumber,
                    slug(decision.statement().question())));
            texts.put(file, MadrFile.write(decision));
            return file;
        }
        boolean current = MadrFile.states(earlier.text(), decision.statement());
        if (!current && MadrFile.wasEdited(earlier.text())) {
            throw PrecedentException.conflict(
                    "%s was edited after it was exported, so nothing was written. Import it to keep the edit, or delete it."
                            .formatted(earlier.file()));
        }
        planChange(
                earlier,
                current ? MadrFile.withScope(withStatus(earlier.text(), decision), decision) : MadrFile.write(decision),
                texts);
        return earlier.file();
    }

    private static void planChange(Written earlier, String text, Map<Path, String> texts) {
        if (!text.equals(earlier.text())) {
            texts.put(earlier.file(), text);
        }
    }

    /// The record in this very folder that the decision was imported from, while it still says the same.
    private Optional<Path> original(Decision decision) {
        return Optional.ofNullable(records.get(decision.origin().source().ref()))
                .filter(record -> {
                    var adr = new AdrText(RepositoryFiles.fileName(record.file()), record.text());
                    return adr.whyNot().isEmpty()
                            && adr.statement()
                                    .identity()
                                    .equals(decision.statement().identity());
                })
                .map(Written::file);
    }

    private void note(Path file) {
        try {
            var found = new Written(file, TextFile.read(file).text());
            MadrFile.idIn(found.text()).ifPresent(id -> written.putIfAbsent(id.value(), found));
            RepositoryFiles.real(file).ifPresent(real -> records.put(repository.nameOf(real), found));
        } catch (TextFile.Unreadable notOurs) {
            // Precedent writes only text, so this file is somebody else's and stays as it is.
        }
    }

    private static String withStatus(String text, Decision decision) {
        return text.replaceFirst("(?m)^status:.*$", "status: " + MadrFile.statusOf(decision));
    }

    private static String slug(String question) {
        String slug = RecordOutline.key(Words.shorten(question, SLUG_LENGTH))
                .replaceAll("[^a-z]+", "-")
                .replaceAll("^-|-$", "");
        return slug.isEmpty() ? "decision" : slug;
    }
}
