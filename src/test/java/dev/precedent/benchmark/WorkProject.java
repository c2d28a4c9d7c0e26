package dev.precedent.benchmark;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.precedent.testing.TestRepo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/// A small project of the work suite with its tasks, as one YAML file holds them.
///
/// @param check the shell command that both tools are given
/// @param tests how the paths of that check's own files begin
/// @param files each path with its text
record WorkProject(
        String language, String check, String tests, Hidden hidden, Map<String, String> files, List<WorkTask> tasks) {

    /// How a task's hidden check is run.
    ///
    /// @param frame the text of the file at `path`, with `{{check}}` where the task's own lines go
    record Hidden(String path, String command, String frame) {
        String script(WorkTask task) {
            return frame.replace("{{check}}", task.check());
        }
    }

    static WorkProject read(Path file) throws IOException {
        return new YAMLMapper().readValue(file.toFile(), WorkProject.class);
    }

    TestRepo repositoryIn(Path folder) {
        TestRepo repo = TestRepo.in(folder);
        files.forEach(repo::write);
        return repo.commit("Start the project");
    }
}
