package dev.precedent.formats.adr;

import dev.precedent.engine.transfer.Incoming;
import dev.precedent.formats.RepositoryFiles;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// Reads decision records, with the records that they say they replace or are replaced by. It serves one import.
public final class AdrReader {
    private final RepositoryFiles repository;
    private final Mentions mentions = new Mentions();

    public AdrReader(RepositoryFiles repository) {
        this.repository = repository;
    }

    /// The decision in a record's text.
    ///
    /// @param file a real path
    /// @throws PrecedentException as bad input, if the file is no record
    public Incoming read(Path file, String text) {
        String ref = repository.nameOf(file);
        var adr = new AdrText(RepositoryFiles.fileName(file), text);
        Optional<Incoming> exported = MadrFile.read(ref, text, adr.status());
        if (exported.isPresent()) {
            return exported.get();
        }
        adr.whyNot().ifPresent(reason -> {
            throw PrecedentException.badInput(reason);
        });
        DecisionStatus status = adr.status();
        String successor = status == DecisionStatus.SUPERSEDED
                ? refs(adr.successorMentions(), file).findFirst().orElse(null)
                : null;
        var form = new Incoming.Adr(
                successor, refs(adr.predecessorMentions(), file).toList());
        return new Incoming(
                ref, 0, form, adr.statement(), new Source(Source.Kind.IMPORT, ref), null, Curation.declared(status));
    }

    private Stream<String> refs(List<String> words, Path from) {
        return words.stream()
                .flatMap(mention -> mentions.resolve(mention, from).stream())
                .map(repository::nameOf)
                .distinct();
    }
}
