package dev.precedent.cli;

import dev.precedent.cli.terminal.Hint;
import dev.precedent.engine.api.Projects;
import dev.precedent.engine.api.Session;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.ProjectId;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "project",
        description = {
            "Show which project this clone belongs to, and its relatives.",
            "A fork, or another product of the same template, is kept apart until you join it."
        },
        footer = {"  precedent project", "  precedent project join ../upstream"})
record ProjectCommand(Invocation invocation) implements Callable<Answer> {
    record Shown(ProjectId projectId, List<Projects.Relative> relatives) {}

    record Changed(ProjectId projectId) {}

    @Override
    public Answer call() {
        Session session = invocation.session();
        var shown = new Shown(session.project().id(), session.projects().relatives());
        return Answer.of(shown, page -> {
            page.field("Project", shown.projectId().value());
            shown.relatives()
                    .forEach(relative ->
                            page.field("Relative", relative.projectId().abbreviated() + "  " + relative.address()));
            if (!shown.relatives().isEmpty()) {
                page.next(new Hint("project join ID", "make the two one project, for good"));
            }
        });
    }

    @Command(
            name = "join",
            description = "Make this project, with all that it knows, part of another. It cannot be undone.",
            footer = {"  precedent project join", "  precedent project join ../upstream"})
    Answer join(
            @Parameters(
                            paramLabel = "OTHER",
                            arity = "0..1",
                            description = "Its id, or a checkout of it. By default, the only relative.")
                    @Nullable
                    String reference) {
        Projects projects = invocation.session().projects();
        ProjectId other = reference == null ? onlyRelative(projects) : named(reference, projects);
        projects.join(other);
        return Answer.of(
                new Changed(other),
                page -> page.line("This is now part of project %s. Restart any window or editor that has it open."
                        .formatted(other.abbreviated())));
    }

    @Command(
            name = "leave",
            description = "Make this clone a new, empty project. What was stored stays with the old one.",
            footer = "  precedent project leave")
    Answer leave() {
        Session session = invocation.session();
        ProjectId project = session.projects().leave();
        return Answer.of(
                new Changed(project),
                page -> page.line("This clone is now a project of its own.")
                        .next(new Hint("project join " + session.project().id().abbreviated(), "go back")));
    }

    private ProjectId named(String reference, Projects projects) {
        Path folder = invocation.shell().folder().resolve(reference);
        return !reference.isBlank() && Files.isDirectory(folder)
                ? invocation
                        .precedent()
                        .open(folder, invocation.progress())
                        .project()
                        .id()
                : projects.resolve(reference);
    }

    private static ProjectId onlyRelative(Projects projects) {
        List<Projects.Relative> relatives = projects.relatives();
        if (relatives.size() != 1) {
            throw PrecedentException.badInput(
                    "Name the project to join, by its id or a checkout of it. `precedent project` lists the likely ones.");
        }
        return relatives.getFirst().projectId();
    }
}
