package dev.precedent.formats.project;

import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.project.Roster;
import java.nio.file.Path;

/// Who reads which docs, for a caller that needs nothing else of a project's settings.
public final class DocSettings {
    private DocSettings() {}

    public static Roster roster(Path root) {
        return AgentFiles.of(new ProjectFolder(root));
    }

    public static ProjectConfig config(Path root, Roster roster) {
        return ConfigFile.parse(
                        new ProjectFolder(root).text(ProjectConfig.FILE_NAME).orElse(""), roster)
                .config();
    }
}
