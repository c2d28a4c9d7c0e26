package dev.precedent.engine.transfer;

import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.api.Transfers;
import dev.precedent.engine.knowledge.Intake;
import dev.precedent.learning.guard.Guards;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.ProjectId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.project.Roster;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/// Imports decisions from files and exports them, with no language model.
public final class FileTransfers implements Transfers {
    private final ProjectSettings settings;
    private final Intake intake;
    private final TeamRules team;
    private final DecisionFiles files;
    private final Guides guides;

    public FileTransfers(ProjectSettings settings, Intake intake, TeamRules team, DecisionFiles files, Guides guides) {
        this.settings = settings;
        this.intake = intake;
        this.team = team;
        this.files = files;
        this.guides = guides;
    }

    /// Whether a decision that an export names is in this project, under its own id or the one that importing gave it.
    public static Predicate<DecisionId> exportedAmong(ProjectId project, Predicate<DecisionId> stored) {
        return id -> stored.test(id) || stored.test(id.copiedInto(project));
    }

    @Override
    public Imported importFrom(List<Path> paths, Progress progress) {
        Roster roster = settings.roster();
        DecisionFiles.Contents contents =
                files.read(paths.stream().filter(path -> !TeamRules.isOne(path)).toList(), progress);
        List<Imported> shared =
                paths.stream().filter(TeamRules::isOne).map(team::importFrom).toList();
        var skipped = new ArrayList<>(contents.skipped());
        shared.forEach(each -> skipped.addAll(each.skipped()));
        var found = new ArrayList<Incoming>();
        var written = new HashMap<String, Set<String>>();
        for (Incoming incoming : contents.decisions()) {
            try {
                found.add(placed(checked(incoming, roster), written));
            } catch (PrecedentException e) {
                skipped.add(incoming.skipped(e.getMessage()));
            }
        }
        ImportPlan plan = carryOut(found, UnaryOperator.identity(), progress);
        if (lostIds(plan, found)) {
            carryOut(found, id -> id.copiedInto(settings.project().id()), progress);
        }
        List<GuidePlan> instructions = guides.importAll(contents.guides(), progress);
        return new Imported(
                plan.imported()
                        + instructions.stream().mapToInt(GuidePlan::imported).sum()
                        + shared.stream().mapToInt(Imported::imported).sum(),
                found.size()
                        - plan.imported()
                        + instructions.stream().mapToInt(GuidePlan::unchanged).sum()
                        + shared.stream().mapToInt(Imported::unchanged).sum(),
                instructions.stream().mapToInt(each -> each.drafts().size()).sum(),
                List.copyOf(skipped));
    }

    @Override
    public int exportJsonLines(Writer out) {
        List<Decision> all = oldestFirst(_ -> true);
        files.writeJsonLines(all, out);
        return all.size();
    }

    @Override
    public List<Path> exportMadr(Path folder) {
        return files.writeMadr(golden(), oldestFirst(decision -> !decision.isCurrent()), folder);
    }

    @Override
    public int exportAgentsMd(Path file) {
        List<Decision> golden = golden();
        files.writeBlock(golden, file);
        return golden.size();
    }

    @Override
    public int exportRules(Path file) {
        return team.export(file);
    }

    private ImportPlan carryOut(List<Incoming> found, UnaryOperator<DecisionId> rename, Progress progress) {
        progress.say("Comparing with the stored decisions");
        var recogniser = new Recogniser(settings.project().id(), intake.all(), files::isGone);
        var plan = new ImportPlan(found, recogniser, files, intake, rename);
        intake.add(plan.drafts(), progress);
        intake.revise(plan.changes(), progress);
        return plan;
    }

    /// A copy keeps its id if it can. It cannot when it was exported from another project in the same database.
    private boolean lostIds(ImportPlan plan, List<Incoming> found) {
        if (plan.drafts().isEmpty() || found.stream().noneMatch(incoming -> incoming.form() instanceof Incoming.Copy)) {
            return false;
        }
        Set<DecisionId> stored = intake.all().stream().map(Decision::decisionId).collect(toSet());
        return plan.drafts().stream().anyMatch(draft -> !stored.contains(draft.id()));
    }

    /// An export may name an agent that only its own project has; the router then chooses another.
    private Incoming checked(Incoming incoming, Roster roster) {
        Guard guard = incoming.curation().guard();
        if (guard != null) {
            Guards.validate(guard);
        }
        AgentId agent = Optional.ofNullable(incoming.agent())
                .flatMap(named -> incoming.form() instanceof Incoming.Copy
                        ? roster.find(named)
                        : Optional.of(roster.require(named)))
                .map(AgentDefinition::id)
                .orElse(null);
        return incoming.routedTo(agent);
    }

    /// An exported instruction follows a file here only if that file has it: it may be another repository's.
    private Incoming placed(Incoming incoming, Map<String, Set<String>> written) {
        Source source = incoming.source();
        boolean stands = !source.isInstruction()
                || written.computeIfAbsent(
                                String.valueOf(source.ref()),
                                path -> files.rereadGuide(path).stream()
                                        .flatMap(guide -> guide.instructions().stream())
                                        .map(instruction ->
                                                instruction.statement().identity())
                                        .collect(toSet()))
                        .contains(incoming.statement().identity());
        return stands ? incoming : incoming.from(new Source(source.kind(), source.ref()));
    }

    private List<Decision> golden() {
        return oldestFirst(decision -> decision.golden() && decision.isCurrent());
    }

    /// In an order that no later edit changes, so that exports differ only where the decisions do.
    private List<Decision> oldestFirst(Predicate<Decision> wanted) {
        return intake.all().stream()
                .filter(wanted)
                .sorted(Comparator.comparing(
                                (Decision decision) -> decision.origin().createdAt())
                        .thenComparing(decision -> decision.decisionId().value()))
                .toList();
    }
}
