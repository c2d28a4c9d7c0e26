package dev.precedent.formats.transfer;

import dev.precedent.engine.api.Transfers;
import dev.precedent.engine.transfer.DecisionFiles;
import dev.precedent.engine.transfer.Incoming;
import dev.precedent.formats.GoldenBlock;
import dev.precedent.formats.RepositoryFiles;
import dev.precedent.formats.TextFile;
import dev.precedent.formats.adr.AdrReader;
import dev.precedent.formats.adr.MadrFolder;
import dev.precedent.model.Cancelled;
import dev.precedent.model.Glob;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.knowledge.Decision;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// Reads and writes decisions in this machine's files, telling formats apart by the file's name.
public final class LocalDecisionFiles implements DecisionFiles {
    private static final Glob ROWS = new Glob("*.{jsonl,ndjson}");
    private static final Glob OTHER_MARKUP = new Glob("*.{adoc,asciidoc,rst,org,doc,docx,pdf,html}");

    private final RepositoryFiles repository;

    public LocalDecisionFiles(Path root) {
        this.repository = new RepositoryFiles(root);
    }

    @Override
    public Contents read(List<Path> paths, Progress progress) {
        var contents = new Contents(new ArrayList<>(), new ArrayList<>());
        List<Path> files = paths.stream()
                .flatMap(path -> filesOf(path, contents))
                .distinct()
                .toList();
        var records = new AdrReader(repository);
        for (int done = 0; done < files.size(); done++) {
            progress.report("Reading", done, files.size());
            read(files.get(done), records, contents);
        }
        return contents;
    }

    @Override
    public List<Incoming> reread(Collection<String> refs) {
        var contents = new Contents(new ArrayList<>(), new ArrayList<>());
        var records = new AdrReader(repository);
        refs.stream()
                .filter(TextFile::isMarkdown)
                .flatMap(ref -> repository.named(ref).stream())
                .forEach(file -> read(file, records, contents));
        return contents.decisions().stream()
                .filter(found -> found.form() instanceof Incoming.Adr)
                .toList();
    }

    @Override
    public boolean isGone(String ref) {
        return TextFile.isMarkdown(ref) && repository.named(ref).isEmpty();
    }

    @Override
    public void writeJsonLines(List<Decision> decisions, Writer out) {
        try {
            JsonLines.write(decisions, out);
        } catch (IOException e) {
            throw unwritable("The export", e);
        }
    }

    @Override
    public List<Path> writeMadr(List<Decision> golden, List<Decision> ended, Path folder) {
        try {
            return new MadrFolder(folder, repository).write(golden, ended);
        } catch (IOException e) {
            throw unwritable(folder, e);
        }
    }

    @Override
    public void writeBlock(List<Decision> golden, Path file) {
        try {
            AgentsMd.write(golden, file);
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    /// A file that is named is read wherever it is. A link in a folder is followed only within the folder or the
    /// repository.
    private Stream<Path> filesOf(Path path, Contents contents) {
        if (!Files.exists(path)) {
            throw PrecedentException.badInput(
                    "%s does not exist. Name an ADR file, a folder of them, or a JSON Lines file.".formatted(path));
        }
        Path real = RepositoryFiles.real(path).orElse(path);
        if (!Files.isDirectory(real)) {
            return Stream.of(real);
        }
        List<Path> files = RepositoryFiles.walk(real).stream()
                .filter(file -> TextFile.isMarkdown(file.toString()) || is(ROWS, file) || is(OTHER_MARKUP, file))
                .toList();
        if (files.isEmpty()) {
            contents.skipped()
                    .add(new Transfers.Skipped(repository.nameOf(real), "It holds no Markdown or JSON Lines file."));
        }
        return files.stream().flatMap(file -> {
            Optional<Path> target =
                    RepositoryFiles.real(file).filter(to -> to.startsWith(real) || repository.holds(to));
            if (target.isEmpty()) {
                contents.skipped()
                        .add(new Transfers.Skipped(
                                repository.nameOf(file), "It is a link that is broken or leads outside."));
            }
            return target.stream();
        });
    }

    private void read(Path file, AdrReader records, Contents contents) {
        Cancelled.check();
        String name = repository.nameOf(file);
        try {
            if (is(OTHER_MARKUP, file)) {
                throw PrecedentException.badInput(
                        "Only Markdown records and JSON Lines are read. Convert it to Markdown.");
            } else if (TextFile.isMarkdown(name)) {
                String text = TextFile.read(file).text();
                contents.decisions()
                        .addAll(GoldenBlock.find(text)
                                .map(block -> AgentsMd.read(name, text, block))
                                .orElseGet(() -> List.of(records.read(file, text))));
            } else {
                Contents rows = JsonLines.read(file, name);
                if (rows.decisions().isEmpty() && !rows.skipped().isEmpty() && !is(ROWS, file)) {
                    throw PrecedentException.badInput(
                            "It is neither a decision record, whose name ends in .md, nor JSON Lines with a \"question\" and a \"chosen\" on each line.");
                }
                contents.decisions().addAll(rows.decisions());
                contents.skipped().addAll(rows.skipped());
            }
        } catch (PrecedentException e) {
            contents.skipped().add(new Transfers.Skipped(name, String.valueOf(e.getMessage())));
        } catch (TextFile.Unreadable e) {
            contents.skipped().add(new Transfers.Skipped(name, "It " + e.getMessage()));
        } catch (IOException e) {
            Cancelled.check();
            contents.skipped()
                    .add(new Transfers.Skipped(
                            name, "It cannot be read (%s). Check its permissions.".formatted(e.getMessage())));
        }
    }

    private static boolean is(Glob kind, Path file) {
        return kind.matches(RepositoryFiles.fileName(file));
    }

    private static PrecedentException unwritable(Object target, IOException cause) {
        Cancelled.check();
        return new PrecedentException(
                PrecedentException.Kind.BAD_INPUT,
                "%s cannot be written (%s). Check the path, its permissions and the free space."
                        .formatted(target, cause.getMessage()),
                cause);
    }
}
