package dev.precedent.formats.transfer;

import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.transfer.DecisionFiles;
import dev.precedent.engine.transfer.Guide;
import dev.precedent.engine.transfer.Incoming;
import dev.precedent.formats.GoldenBlock;
import dev.precedent.formats.RepositoryFiles;
import dev.precedent.formats.TextFile;
import dev.precedent.formats.adr.AdrReader;
import dev.precedent.formats.adr.MadrFolder;
import dev.precedent.formats.rules.Instructions;
import dev.precedent.formats.rules.RulesFiles;
import dev.precedent.model.Cancelled;
import dev.precedent.model.Glob;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.Sha256;
import dev.precedent.model.Words;
import dev.precedent.model.docs.LineRange;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.project.Secrets;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
        var found = new ReadSoFar();
        List<Path> files =
                paths.stream().flatMap(path -> filesOf(path, found)).distinct().toList();
        var records = new AdrReader(repository);
        Set<Path> named = paths.stream()
                .flatMap(path -> RepositoryFiles.real(path).stream())
                .collect(toSet());
        for (int done = 0; done < files.size(); done++) {
            progress.report("Reading", done, files.size());
            read(files.get(done), named.contains(files.get(done)), records, found);
        }
        return found.contents();
    }

    @Override
    public List<Incoming> reread(Collection<String> refs) {
        var found = new ReadSoFar();
        var records = new AdrReader(repository);
        refs.stream()
                .map(AdrReader::fileOf)
                .distinct()
                .filter(TextFile::isMarkdown)
                .flatMap(ref -> repository.named(ref).stream())
                .forEach(file -> read(file, false, records, found));
        return found.contents().decisions().stream()
                .filter(incoming -> incoming.form() instanceof Incoming.Adr)
                .toList();
    }

    @Override
    public boolean isGone(String ref) {
        String file = AdrReader.fileOf(ref);
        return TextFile.isMarkdown(file) && repository.named(file).isEmpty();
    }

    @Override
    public Optional<String> hashOfGuide(String path) {
        return textOfGuide(path).map(LocalDecisionFiles::hashOf);
    }

    @Override
    public Optional<Guide> rereadGuide(String path) {
        return textOfGuide(path)
                .map(text -> guide(path, text))
                .filter(guide -> guide.instructions().size() <= Guide.MOST_INSTRUCTIONS);
    }

    /// A stored path may be anybody's, so only a file of the repository is read again unasked.
    private Optional<String> textOfGuide(String path) {
        if (RepositoryFiles.leavesRepository(path) || Secrets.isLikelyAt(path)) {
            return Optional.empty();
        }
        try {
            Optional<Path> file = repository.inside(path);
            return Optional.of(file.isEmpty() ? "" : TextFile.read(file.get()).text());
        } catch (TextFile.Unreadable _) {
            return Optional.empty();
        }
    }

    /// A rules file from elsewhere says nothing of this repository's folders.
    private static Guide guide(String path, String text) {
        String local = RepositoryFiles.leavesRepository(path)
                ? path.replaceFirst(".*?/(?=\\.(cursor|github|claude|windsurf|clinerules)/|[^/]*$)", "")
                : path;
        return new Guide(
                path,
                hashOf(text),
                RulesFiles.scopeOf(local, text).orElse(null),
                Instructions.in(path, TextFile.masked(path, text)));
    }

    private static String hashOf(String text) {
        return text.isEmpty() ? "" : Sha256.of(text);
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
        repository.refuseEscape(folder);
        try {
            return new MadrFolder(folder, repository).write(golden, ended);
        } catch (IOException e) {
            throw unwritable(folder, e);
        }
    }

    @Override
    public void writeBlock(List<Decision> golden, Path file) {
        repository.refuseEscape(file);
        try {
            AgentsMd.write(golden, file);
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    /// A file that is named is read wherever it is. A link in a folder is followed only within the folder or the
    /// repository.
    private Stream<Path> filesOf(Path path, ReadSoFar found) {
        if (!Files.exists(path)) {
            throw PrecedentException.badInput(
                    "%s does not exist. Name a rules file, an ADR file, a folder of them, or a JSON Lines file."
                            .formatted(path));
        }
        Path real = RepositoryFiles.real(path).orElse(path);
        if (!Files.isDirectory(real)) {
            return Stream.of(real);
        }
        List<Path> files = RepositoryFiles.walk(real).stream()
                .filter(file -> isText(repository.nameOf(file)) || is(ROWS, file) || is(OTHER_MARKUP, file))
                .toList();
        if (files.isEmpty()) {
            found.skip(repository.nameOf(real), "It holds no Markdown or JSON Lines file.");
        }
        return files.stream().flatMap(file -> {
            Optional<Path> target =
                    RepositoryFiles.real(file).filter(to -> to.startsWith(real) || repository.holds(to));
            if (target.isEmpty()) {
                found.skip(repository.nameOf(file), "It is a link that is broken or leads outside.");
            }
            return target.stream();
        });
    }

    private void read(Path file, boolean named, AdrReader records, ReadSoFar found) {
        Cancelled.check();
        String name = repository.nameOf(file);
        try {
            if (is(OTHER_MARKUP, file)) {
                throw PrecedentException.badInput(
                        "Only Markdown records and JSON Lines are read. Convert it to Markdown.");
            } else if (isText(name)) {
                readText(file, TextFile.read(file).text(), named, records, found);
            } else {
                Contents rows = JsonLines.read(file, name);
                if (rows.decisions().isEmpty() && !rows.skipped().isEmpty() && !is(ROWS, file)) {
                    throw PrecedentException.badInput(
                            "It is neither a decision record, whose name ends in .md, nor JSON Lines with a \"question\" and a \"chosen\" on each line.");
                }
                found.addAll(rows);
            }
        } catch (PrecedentException e) {
            found.skip(name, e.getMessage());
        } catch (TextFile.Unreadable e) {
            found.skip(name, "It " + e.getMessage());
        } catch (IOException e) {
            Cancelled.check();
            found.skip(name, "It cannot be read (%s). Check its permissions.".formatted(e.getMessage()));
        }
    }

    /// Any doc could be taken for a style guide, so that is only done for one that was named.
    private void readText(Path file, String text, boolean named, AdrReader records, ReadSoFar found) {
        String name = repository.nameOf(file);
        if (!named && TextFile.fold(name).endsWith("claude.local.md")) {
            throw PrecedentException.badInput(
                    "It is private. To make its instructions the project's, import it by name.");
        }
        Optional<LineRange> block = GoldenBlock.find(text);
        block.ifPresent(lines -> found.addAll(AgentsMd.read(name, text, lines)));
        if (RulesFiles.isPlain(name)
                || RulesFiles.hasSettings(name)
                || (named && block.isEmpty() && records.isOtherDoc(file, text))) {
            Guide guide = guide(name, text);
            if (guide.instructions().size() > Guide.MOST_INSTRUCTIONS) {
                throw PrecedentException.badInput("It has over %s. List it under requiredDocs instead."
                        .formatted(Words.count(Guide.MOST_INSTRUCTIONS, "instruction")));
            }
            found.add(guide);
            if (guide.instructions().isEmpty() && block.isEmpty()) {
                found.skip(
                        name,
                        "It states no decision and no instruction of its own. If it includes other files, name those.");
            }
        } else if (block.isEmpty()) {
            records.read(file, text).forEach(found::add);
        }
    }

    private static boolean isText(String name) {
        return TextFile.isMarkdown(name) || RulesFiles.isPlain(name);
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
