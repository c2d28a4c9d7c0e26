package dev.precedent.cli.page;

import static dev.precedent.cli.terminal.Style.ACCENT;
import static dev.precedent.cli.terminal.Style.GOOD;
import static dev.precedent.cli.terminal.Style.PLAIN;
import static dev.precedent.cli.terminal.Style.QUIET;
import static dev.precedent.cli.terminal.Style.STRONG;
import static dev.precedent.cli.terminal.Style.WARNING;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.cli.terminal.Hint;
import dev.precedent.cli.terminal.Text;
import dev.precedent.cli.terminal.TextPage;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.api.Transfers;
import dev.precedent.model.Words;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.setup.Bytes;
import dev.precedent.model.setup.Health;
import dev.precedent.model.setup.ModelChoice;
import dev.precedent.model.setup.Part;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/// The state of the machine, and of a project's settings.
public final class SetupPages {
    private SetupPages() {}

    public static void health(TextPage page, Health health, Path home) {
        for (Part part : health.parts()) {
            page.prose(Labels.mark(part.ok()).then(STRONG.of(" %-9s".formatted(part.name()))), PLAIN, part.detail())
                    .prose(Text.of(" ".repeat(11)), WARNING, requireNonNullElse(part.remedy(), ""));
        }
        page.line(QUIET.of("  %-9s%s".formatted("data", home)));
        if (health.ok()) {
            page.next(new Hint("demo", "try the sample project"), new Hint("init", "set up this repository"));
        }
    }

    public static void models(TextPage page, List<ModelChoice> models) {
        page.table(
                        List.of("MODEL", "STATE", "SIZE", "NOTE"),
                        models.stream()
                                .map(model -> List.of(
                                        ACCENT.of(model.name()),
                                        model.selected()
                                                ? GOOD.of("in use")
                                                : Text.of(model.installed() ? "installed" : "-"),
                                        Text.of(Bytes.describe(model.bytes())),
                                        QUIET.of(model.note())))
                                .toList())
                .next(
                        new Hint("models pull MODEL", "download one"),
                        new Hint("models use MODEL", "choose an installed one"));
    }

    public static void installed(TextPage page, ModelChoice model) {
        page.line("Installed %s (%s).".formatted(model.name(), Bytes.describe(model.bytes())));
        if (!model.selected()) {
            page.next(new Hint("models use " + model.name(), "use it for runs"));
        }
    }

    public static TextPage proposal(TextPage page, ProjectSettings.Proposal proposal) {
        page.heading("Proposed " + ProjectConfig.FILE_NAME).verbatim("  ", PLAIN, proposal.yaml());
        paths(page, "Rules files, which apply without being listed", proposal.rulesFiles());
        paths(page, "Decision records", proposal.adrFolders());
        return page.gap();
    }

    /// All that trusting a project's checks allows.
    public static TextPage checks(TextPage page, ProjectConfig config, String confinement) {
        page.heading("These checks run on this machine, on code that a model has changed");
        config.checks().forEach(check -> page.verbatim("  $ ", ACCENT, check));
        paths(page, "They can reach these paths of your checkout", config.link());
        return page.gap().prose(confinement).gap();
    }

    public static void imported(TextPage page, Transfers.Imported result) {
        result.skipped()
                .forEach(
                        skipped -> page.prose(WARNING.of("skipped "), PLAIN, skipped.path() + ": " + skipped.reason()));
        page.line(String.format(
                Locale.ROOT,
                "%,d imported, %,d unchanged, %,d skipped.",
                result.imported(),
                result.unchanged(),
                result.skipped().size()));
        if (result.offered() > 0) {
            page.line(Words.count(result.offered(), "instruction") + " will be followed as rules once you accept them.")
                    .next(
                            new Hint("review", "read them"),
                            new Hint("review accept --from PATH", "accept all of a file's"));
        }
    }

    private static void paths(TextPage page, String title, List<String> paths) {
        if (!paths.isEmpty()) {
            page.heading(title);
            paths.forEach(path -> page.line("  " + path));
        }
    }
}
