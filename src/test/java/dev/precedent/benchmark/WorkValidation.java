package dev.precedent.benchmark;

import dev.precedent.services.install.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/// Shows, with no model, that each task of the work suite needs a change and can be solved.
final class WorkValidation {
    private WorkValidation() {}

    static boolean holds(List<WorkCase> cases) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("work-validation");
        int valid = 0;
        for (WorkCase work : cases) {
            Optional<String> flaw = flaw(work, scratch.resolve(work.task().id()));
            System.out.printf("%s: %s%n", work.task().id(), flaw.orElse("valid"));
            valid += flaw.isEmpty() ? 1 : 0;
        }
        System.out.printf("%d of %d are valid%n", valid, cases.size());
        if (valid < cases.size()) {
            System.out.println("The checks' output is in " + scratch);
            return false;
        }
        FileTrees.delete(scratch);
        return true;
    }

    /// The judge runs the visible check too, so a solution that satisfies it passes both.
    private static Optional<String> flaw(WorkCase work, Path folder) throws IOException, InterruptedException {
        Map<String, String> before = work.project().files();
        if (!work.passesVisibly(before, folder.resolve("visible"))) {
            return Optional.of("the visible check fails before the change");
        }
        if (work.fault(before, folder.resolve("before")).isEmpty()) {
            return Optional.of("the hidden check passes before the change");
        }
        return work.fault(work.solved(), folder.resolve("after")).map(fault -> "after the solution, " + fault);
    }
}
