package dev.precedent.formats.project;

import dev.precedent.app.WorkspaceWiring;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.model.AgentId;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.testing.TestRepo;
import dev.precedent.testing.TestSearch;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/// The settings of a scratch repository.
abstract class SettingsFixture {
    static final AgentId THEME = new AgentId("theme-system-agent");
    static final AgentId API = new AgentId("api-agent");

    @TempDir
    Path folder;

    TestRepo repo;
    ProjectSettings settings;

    @BeforeEach
    void openRepository() {
        repo = TestRepo.in(folder.resolve("repo")).commit("Start");
        settings = settingsOf(repo.root());
    }

    ProjectSettings settingsOf(Path root) {
        return new WorkspaceWiring(folder.resolve("home"), TestSearch.VOCABULARY).settings(root);
    }

    ProjectConfig configOf(String yaml) {
        repo.write("precedent.yaml", yaml);
        return settings.config();
    }
}
