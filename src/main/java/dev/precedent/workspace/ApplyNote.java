package dev.precedent.workspace;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.RunId;
import dev.precedent.model.run.Landing;
import dev.precedent.workspace.FileSwap.Replacement;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;

/// What an Apply or an Undo is about to do: each file as it is, and as it will be. It is enough to finish one that was
/// killed, or to take it back, whichever of the files were in place by then.
record ApplyNote(Path folder) {
    private static final String UNDO = "undo\n";

    /// Names the runs, one on each line. The note counts only while this file is in it.
    Path seal() {
        return folder.resolve("run");
    }

    void seal(Landing landing) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(
                seal(),
                Stream.concat(Stream.of(landing.run()), landing.along().stream())
                        .map(RunId::value)
                        .collect(joining("\n", landing.applied() ? "" : UNDO, "")));
    }

    static Landing landingIn(Path seal) throws IOException {
        String text = Files.readString(seal);
        boolean undo = text.startsWith(UNDO);
        List<RunId> runs = text.lines().skip(undo ? 1 : 0).map(RunId::new).toList();
        return new Landing(runs.getFirst(), runs.subList(1, runs.size()), !undo);
    }

    void keep(Replacement change) throws IOException {
        Replacement kept = replacement(change.path());
        Places.copy(change.before(), kept.before());
        Places.copy(change.after(), kept.after());
    }

    List<Replacement> replacements() throws IOException {
        var paths = new TreeSet<String>();
        for (Path side : List.of(replacement("").before(), replacement("").after())) {
            try (Stream<Path> files = Files.walk(Files.createDirectories(side))) {
                files.filter(Files::isRegularFile)
                        .forEach(file ->
                                paths.add(side.relativize(file).toString().replace(File.separatorChar, '/')));
            }
        }
        return paths.stream().map(this::replacement).toList();
    }

    void discard() throws IOException {
        Files.deleteIfExists(seal());
        ScratchFolders.delete(folder);
    }

    private Replacement replacement(String path) {
        return new Replacement(
                path,
                folder.resolve("before").resolve(path),
                folder.resolve("after").resolve(path));
    }
}
