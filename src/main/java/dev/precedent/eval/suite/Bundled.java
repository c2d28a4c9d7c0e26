package dev.precedent.eval.suite;

import dev.precedent.model.Cancelled;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Sha256;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystemAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/// Precedent's own resources as files, whether they lie in a folder or a jar.
public final class Bundled {
    /// A member of each folder that decides how a run goes.
    private static final List<String> PIPELINE = List.of(
            "/dev/precedent/engine/agent",
            "/dev/precedent/eval/Grader.class",
            "/dev/precedent/learning/Bm25.class",
            "/dev/precedent/prompt/Budget.class",
            "/dev/precedent/model/Words.class",
            "/dev/precedent/workspace/Git.class",
            "/dev/precedent/formats/TextFile.class",
            "/dev/precedent/ollama/OllamaModel.class",
            "/dev/precedent/search/MiniLm.class",
            "/dev/precedent/syntax/TreeSitterSyntax.class",
            "/prompts/edit.txt",
            "/agent-docs/implement");

    private Bundled() {}

    /// Changes whenever the code or a prompt does, so that one build's results do not pass for another's.
    public static String buildFingerprint() {
        return Id.derivedValue(PIPELINE.stream()
                .map(member -> fingerprint(path(member).resolveSibling("")))
                .toArray(String[]::new));
    }

    static Path path(String resource) {
        URL found = Bundled.class.getResource(resource);
        if (found == null) {
            throw PrecedentException.unavailable(
                    "This copy of Precedent lacks %s. Build it again.".formatted(resource));
        }
        return path(found);
    }

    static Path path(URL resource) {
        try {
            URI uri = resource.toURI();
            if (uri.getScheme().equals("jar")) {
                mount(uri);
            }
            return Path.of(uri);
        } catch (URISyntaxException | IOException e) {
            throw PrecedentException.unavailable("Cannot read %s. Build Precedent again.".formatted(resource), e);
        }
    }

    /// Of a file, or of the names and contents of all under a folder but git's own.
    static String fingerprint(Path tree) {
        try (Stream<Path> walk = Files.walk(tree)) {
            var parts = new ArrayList<String>();
            for (Path file : walk.filter(path -> Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS))
                    .filter(path -> !tree.relativize(path).startsWith(".git"))
                    .sorted()
                    .toList()) {
                parts.add(tree.relativize(file) + " " + Sha256.of(Files.newInputStream(file)));
            }
            return Id.derivedValue(parts.toArray(String[]::new));
        } catch (IOException | UncheckedIOException e) {
            Cancelled.check();
            throw PrecedentException.badInput(
                    "%s cannot be read (%s). Check its permissions.".formatted(tree, e.getMessage()));
        }
    }

    /// The jar stays open for the life of the process.
    private static void mount(URI uri) throws IOException {
        try {
            FileSystems.newFileSystem(uri, Map.of());
        } catch (FileSystemAlreadyExistsException _) {
            // An earlier call opened it.
        }
    }
}
