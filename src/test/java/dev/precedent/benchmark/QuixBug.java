package dev.precedent.benchmark;

import dev.precedent.testing.TestRepo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/// One of QuixBugs' Python programs, each of which has a fault in one line.
///
/// @param source a clone of QuixBugs
/// @param python an interpreter that has pytest
record QuixBug(Path source, String name, Path python) {
    private static final int SEED = 1;
    private static final int TEST_SECONDS = 10;

    /// In a seeded order, so that the first few are a random sample.
    static List<QuixBug> in(Path source, Path python) throws IOException {
        var bugs = new ArrayList<QuixBug>();
        try (Stream<Path> files = Files.list(source.resolve("python_testcases"))) {
            files.map(file -> file.getFileName().toString())
                    .filter(file -> file.startsWith("test_"))
                    .sorted()
                    .forEach(file -> bugs.add(new QuixBug(source, file.replaceAll("^test_|\\.py$", ""), python)));
        }
        Collections.shuffle(bugs, new Random(SEED));
        return bugs;
    }

    String program() {
        return "python_programs/%s.py".formatted(name);
    }

    String task() {
        return "The tests fail. Fix the bug in %s.".formatted(program());
    }

    /// A shell command. Some of the faults loop for ever, and the interrupt makes pytest say where.
    String check() {
        return "timeout -s INT %d %s -B -m pytest -q -x --tb=short --disable-plugin-autoload -p no:cacheprovider"
                .formatted(TEST_SECONDS, python);
    }

    /// A repository with the program and its tests alone: the clone also holds the answers.
    TestRepo repositoryIn(Path folder) throws IOException {
        TestRepo repo = TestRepo.in(folder);
        for (String path : List.of(
                program(),
                "conftest.py",
                "json_testcases/%s.json".formatted(name),
                "python_testcases/test_%s.py".formatted(name),
                "python_testcases/load_testdata.py",
                "python_testcases/node.py")) {
            if (Files.exists(source.resolve(path))) {
                repo.write(path, Files.readAllBytes(source.resolve(path)));
            }
        }
        return repo.commit("Add " + name);
    }
}
