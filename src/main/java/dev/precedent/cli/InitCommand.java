package dev.precedent.cli;

import static java.util.stream.Collectors.joining;

import dev.precedent.cli.page.SetupPages;
import dev.precedent.cli.terminal.Hint;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.api.Transfers;
import dev.precedent.engine.shape.ImportShape;
import dev.precedent.model.AgentId;
import dev.precedent.model.project.ProjectConfig;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "init",
        description = {
            "Propose a precedent.yaml for this repository, and write it.",
            "It writes nothing else and overwrites nothing. The checks still need `precedent trust`."
        },
        footer = {"  precedent init", "  precedent init --dry-run", "  precedent init --import-adrs"})
final class InitCommand implements Callable<Answer> {
    private final Invocation call;

    @Option(names = "--dry-run", description = "Show the proposal, and change nothing.")
    boolean dryRun;

    @Option(names = "--import-adrs", description = "Import the decision records found, without asking.")
    boolean importAdrs;

    /// What was found and done.
    ///
    /// @param adrImport null unless the decision records were imported
    record Report(
            String file,
            boolean written,
            boolean existed,
            List<String> checks,
            List<String> link,
            Map<AgentId, List<String>> requiredDocs,
            String yaml,
            List<String> rulesFiles,
            List<String> adrFolders,
            @Nullable ImportShape adrImport) {}

    InitCommand(Invocation call) {
        this.call = call;
    }

    @Override
    public Answer call() {
        ProjectSettings settings = call.settings();
        Path root = settings.project().root();
        ProjectSettings.Proposal proposal = settings.propose();
        boolean written = !dryRun && settings.write(proposal);
        Path file = root.resolve(ProjectConfig.FILE_NAME);
        call.tell(page -> SetupPages.proposal(page, proposal).line(fate(file, proposal, written)));

        List<Path> adrs = proposal.adrFolders().stream().map(root::resolve).toList();
        boolean imports = !dryRun && !adrs.isEmpty() && (importAdrs || call.confirm("Import the decision records?"));
        Transfers.Imported imported = imports ? call.session().transfers().importFrom(adrs, call.progress()) : null;

        ProjectConfig config = proposal.config();
        var report = new Report(
                file.toString(),
                written,
                proposal.exists(),
                config.checks(),
                config.link(),
                config.requiredDocs(),
                proposal.yaml(),
                proposal.rulesFiles(),
                proposal.adrFolders(),
                imported == null ? null : ImportShape.of(imported));
        return Answer.of(report, page -> {
            page.line("");
            if (imported != null) {
                SetupPages.imported(page, imported);
            }
            page.next(nextSteps(
                    written && !config.checks().isEmpty(),
                    imports ? List.of() : adrs,
                    proposal.rulesFiles().stream().map(root::resolve).toList()));
        });
    }

    private static String fate(Path file, ProjectSettings.Proposal proposal, boolean written) {
        if (written) {
            return "Wrote " + file;
        }
        return proposal.exists() ? file + " is there already, and was left as it is." : "Nothing was written.";
    }

    private List<Hint> nextSteps(boolean newChecks, List<Path> adrs, List<Path> rulesFiles) {
        var hints = new ArrayList<Hint>();
        if (newChecks) {
            hints.add(new Hint("trust", "allow these checks to run"));
        }
        if (!adrs.isEmpty()) {
            String folders = adrs.stream().map(call::typed).collect(joining(" "));
            hints.add(new Hint("import " + folders, "import the decision records"));
        }
        if (!rulesFiles.isEmpty()) {
            hints.add(new Hint(
                    "import "
                            + call.typed(rulesFiles.stream()
                                    .min(Comparator.comparingInt(Path::getNameCount))
                                    .orElseThrow()),
                    "turn its instructions into rules"));
        }
        hints.add(new Hint("run \"TASK\"", "hand over a task"));
        return hints;
    }
}
