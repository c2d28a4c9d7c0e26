package dev.precedent.model.project;

import dev.precedent.model.ProjectId;
import java.nio.file.Path;

/// A checkout on this machine, and the project that it is a clone of.
public record Project(ProjectId id, Path root) {
    public String name() {
        Path name = root.getFileName();
        return (name == null ? root : name).toString();
    }
}
