package dev.precedent.formats.adr;

import dev.precedent.engine.transfer.Incoming;
import dev.precedent.formats.RepositoryFiles;
import dev.precedent.model.PrecedentException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// Reads decision records, with the records that they say they replace or are replaced by. It serves one import.
public final class AdrReader {
    private final RepositoryFiles repository;
    private final MentionedRecords mentions = new MentionedRecords();

    public AdrReader(RepositoryFiles repository) {
        this.repository = repository;
    }

    /// The decisions in a record's text, or in that of a file of several.
    ///
    /// @param file a real path
    /// @throws PrecedentException as bad input, if the file is no record
    public List<Incoming> read(Path file, String text) {
        String ref = repository.nameOf(file);
        var adr = new AdrText(RepositoryFiles.fileName(file), text);
        Optional<Incoming> exported = MadrFile.read(ref, text, adr.status());
        if (exported.isPresent()) {
            return List.of(exported.get());
        }
        boolean isRecord = adr.whyNot().isEmpty();
        List<Incoming> several =
                isRecord && AdrFolders.isNumbered(RepositoryFiles.fileName(file)) ? List.of() : AdrLog.read(ref, text);
        if (several.size() > (isRecord && !adr.isTitledDecision() ? 1 : 0)) {
            return several;
        }
        adr.whyNot().ifPresent(reason -> {
            throw PrecedentException.badInput(reason);
        });
        return List.of(AdrLog.incoming(ref, adr, mentions -> refs(mentions, file)));
    }

    /// Whether nothing about a file says that it was meant as a record.
    public boolean isOtherDoc(Path file, String text) {
        return !AdrFolders.isUsual(RepositoryFiles.folderOf(repository.nameOf(file)))
                && new AdrText(RepositoryFiles.fileName(file), text).isOtherDoc()
                && AdrLog.read("", text).isEmpty();
    }

    /// The file that a record's ref names.
    public static String fileOf(String ref) {
        return ref.replaceFirst("#[\\d-]+$", "");
    }

    private Stream<String> refs(List<String> words, Path from) {
        return words.stream()
                .flatMap(mention -> mentions.resolve(mention, from).stream())
                .map(repository::nameOf)
                .distinct();
    }
}
