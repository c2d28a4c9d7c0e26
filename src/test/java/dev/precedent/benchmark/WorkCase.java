package dev.precedent.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.testing.TestRepo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// A task in its project, and the judge of what a tool made of it.
record WorkCase(String part, WorkProject project, WorkTask task) {
    /// Those held out come first, so that a run cut short has them.
    static final List<String> PARTS = List.of("held-out", "tuning");

    private static final Shell SHELL = new Shell(Map.of(), Duration.ofMinutes(1));

    static List<WorkCase> in(Path suite) throws IOException {
        var cases = new ArrayList<WorkCase>();
        for (String part : PARTS) {
            try (Stream<Path> files = Files.list(suite.resolve(part))) {
                for (Path file : files.sorted().toList()) {
                    WorkProject project = WorkProject.read(file);
                    project.tasks().forEach(task -> cases.add(new WorkCase(part, project, task)));
                }
            }
        }
        return cases;
    }

    /// What a tool left in its repository, without its own files and what the project ignores.
    static Map<String, String> filesOf(TestRepo repo) throws IOException {
        var files = new TreeMap<String, String>();
        String listed = repo.git("ls-files", "-z", "--cached", "--others", "--exclude-standard");
        for (String path : listed.split("\0", -1)) {
            Path file = repo.root().resolve(path);
            if (Files.isRegularFile(file) && !path.startsWith(".aider") && !path.equals(PrecedentTool.SETTINGS)) {
                files.put(path, new String(Files.readAllBytes(file), UTF_8));
            }
        }
        return files;
    }

    Map<String, String> solved() {
        return task.solution().appliedTo(project.files());
    }

    /// Why these files do not carry out the task, if they do not. They are tried in `folder`, under the reference
    /// solution's tests, so that weakening a test gains nothing.
    Optional<String> fault(Map<String, String> files, Path folder) throws IOException, InterruptedException {
        Optional<String> leftOver = leftOver(files);
        if (leftOver.isPresent()) {
            return leftOver;
        }
        var judged = new TreeMap<>(files);
        solved().forEach((path, text) -> {
            if (path.startsWith(project.tests())) {
                judged.put(path, text);
            }
        });
        if (!judged.equals(files) && !passesVisibly(files, folder.resolve("as-left"))) {
            return Optional.of("its own tests fail");
        }
        judged.put(project.hidden().path(), project.hidden().script(task));
        String command = project.check() + " && " + project.hidden().command();
        return passes(judged, folder.resolve("hidden"), command)
                ? Optional.empty()
                : Optional.of("the hidden check fails");
    }

    boolean passesVisibly(Map<String, String> files, Path folder) throws IOException, InterruptedException {
        return passes(files, folder, project.check());
    }

    private Optional<String> leftOver(Map<String, String> files) {
        Stream<String> names = task.absent().stream()
                .filter(name ->
                        files.values().stream().anyMatch(Pattern.compile(name).asPredicate()));
        return Stream.concat(task.solution().gone().stream().filter(files::containsKey), names)
                .findFirst()
                .map(left -> left + " is still there");
    }

    private static boolean passes(Map<String, String> files, Path folder, String command)
            throws IOException, InterruptedException {
        TestRepo copy = TestRepo.in(folder);
        files.forEach(copy::write);
        return SHELL.passes(copy, command);
    }
}
