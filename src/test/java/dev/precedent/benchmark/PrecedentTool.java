package dev.precedent.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.precedent.testing.TestRepo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/// Precedent without memory, as a new process.
record PrecedentTool(Path launcher, Path home, Duration limit) {
    static final String SETTINGS = "precedent.yaml";

    private static final Duration TO_BUILD = Duration.ofMinutes(20);

    /// Names the check and trusts it. A launcher that must build first does so here, off the clock.
    TestRepo prepare(TestRepo repo, String check) throws IOException, InterruptedException {
        repo.write(SETTINGS, "checks: ['%s']\n".formatted(check)).commit("Name the check");
        if (shell(TO_BUILD).run(repo, List.of(launcher.toString(), "trust")).code() != 0) {
            throw new IllegalStateException("`precedent trust` failed: see " + Shell.outputOf(repo));
        }
        return repo;
    }

    Shell.Exit run(TestRepo repo, String task, List<String> options) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of(launcher.toString(), "run", "--no-memory", "--apply", "--json"));
        command.addAll(options);
        command.add(task);
        return shell(limit).run(repo, command, answerOf(repo));
    }

    /// The run as `--json` gave it: a missing node if the process printed none.
    static JsonNode lastRun(TestRepo repo) throws IOException {
        return new ObjectMapper().readTree(Files.readString(answerOf(repo)));
    }

    /// `--apply` takes only a verified change to no test, whereas Aider always leaves its edits in place.
    static void applyAnyway(TestRepo repo, JsonNode run) throws IOException {
        String diff = run.path("diff").asText();
        if (List.of("verified", "rejected", "unverified")
                        .contains(run.path("status").asText())
                && !run.path("disposition").asText().equals("applied")
                && !diff.isEmpty()) {
            Path patch = Files.writeString(Path.of(repo.root() + ".diff"), diff);
            repo.git("apply", "--whitespace=nowarn", patch.toString());
        }
    }

    private static Path answerOf(TestRepo repo) {
        return Path.of(repo.root() + ".json");
    }

    private Shell shell(Duration patience) {
        return new Shell(Map.of("PRECEDENT_HOME", home.toString()), patience);
    }
}
