package dev.precedent.app;

import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.formats.project.FileSettings;
import dev.precedent.model.project.Project;
import dev.precedent.workspace.Demo;
import dev.precedent.workspace.GitCheckout;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/// Wires repositories, their settings and the sample project. None of it needs a service.
public final class WorkspaceWiring {
    private final Path home;
    private final Vocabulary vocabulary;
    private final Map<Project, Checkout> checkouts = new ConcurrentHashMap<>();

    public WorkspaceWiring(Path home, Vocabulary vocabulary) {
        this.home = home;
        this.vocabulary = vocabulary;
    }

    /// The repository around `folder`. Each is kept, with what it has indexed.
    public Checkout checkout(Path folder) {
        Checkout opened = new GitCheckout(folder, home, vocabulary);
        return checkouts.computeIfAbsent(opened.project(), _ -> opened);
    }

    public ProjectSettings settings(Path folder) {
        return settings(checkout(folder));
    }

    public ProjectSettings settings(Checkout checkout) {
        return new FileSettings(checkout, home);
    }

    /// A fresh copy of the sample project, with its checks trusted.
    public Path createDemo() {
        Path root = Demo.create(home);
        ProjectSettings settings = settings(root);
        settings.trust(settings.config());
        return root;
    }
}
