package dev.precedent.engine.transfer;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.docs.DocNotes;
import dev.precedent.engine.knowledge.Intake;
import dev.precedent.model.AgentId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.ProjectId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.project.AgentDefinition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Imports the instructions of rules files and style guides, and keeps them in step with those files.
public final class Guides {
    private static final Logger LOG = LoggerFactory.getLogger(Guides.class);

    private final ProjectSettings settings;
    private final Intake intake;
    private final DecisionFiles files;
    private final DocNotes notes;
    private final Map<String, State> followed = new HashMap<>();

    /// A file and its decisions. While neither changes, the database need not be asked.
    private record State(String contentHash, long versions) {}

    public Guides(ProjectSettings settings, Intake intake, DecisionFiles files, DocNotes notes) {
        this.settings = settings;
        this.intake = intake;
        this.files = files;
        this.notes = notes;
    }

    synchronized List<GuidePlan> importAll(List<Guide> guides, Progress progress) {
        Map<String, List<Decision>> stored = byFile(guides.isEmpty() ? List.of() : intake.all());
        return guides.stream()
                .map(guide -> carryOut(guide, stored.getOrDefault(guide.path(), List.of()), progress))
                .toList();
    }

    /// Imports again each file that is not, in this checkout, as it was last imported. So whoever asks is answered by
    /// the files of their own branch, also after a teammate has asked on another.
    public synchronized void follow(List<Decision> instructions) {
        byFile(instructions)
                .forEach((path, stored) -> files.hashOfGuide(path).ifPresent(hash -> {
                    var state = new State(
                            hash, stored.stream().mapToLong(Decision::version).sum());
                    try {
                        if (!state.equals(followed.get(path))
                                && !notes.lastImported()
                                        .getOrDefault(path, hash)
                                        .equals(hash)) {
                            files.rereadGuide(path).ifPresent(guide -> importAll(List.of(guide), Progress.SILENT));
                        }
                        followed.put(path, state);
                    } catch (PrecedentException e) {
                        LOG.warn("Could not follow the edits of {}: {}", path, e.getMessage());
                    }
                }));
    }

    private GuidePlan carryOut(Guide guide, List<Decision> stored, Progress progress) {
        var plan = new GuidePlan(settings.project().id(), guide, stored, readersFiles(guide.path()), intake);
        intake.revise(plan.changes(), progress);
        intake.add(plan.drafts(), progress);
        notes.noteImported(guide.path(), guide.contentHash());
        return plan;
    }

    /// A style guide holds for the files of the experts that must read it, and for all if none must.
    private Scope readersFiles(String path) {
        Map<AgentId, List<String>> configured = settings.config().requiredDocs();
        List<AgentDefinition> readers = settings.roster().experts().stream()
                .filter(expert -> Stream.concat(
                                configured.getOrDefault(expert.id(), List.of()).stream(),
                                expert.requiredDocs().stream())
                        .anyMatch(entry -> Scope.of(List.of(entry)).admitting().test(path)))
                .toList();
        return readers.isEmpty()
                        || readers.stream().anyMatch(expert -> expert.files().isEmpty())
                ? Scope.EVERYWHERE
                : Scope.of(readers.stream()
                        .flatMap(expert -> expert.files().stream())
                        .map(String::valueOf)
                        .toList());
    }

    private Map<String, List<Decision>> byFile(List<Decision> decisions) {
        ProjectId project = settings.project().id();
        return decisions.stream()
                .filter(decision -> decision.origin().source().isInstruction()
                        && project.equals(decision.placement().project()))
                .collect(groupingBy(decision ->
                        requireNonNullElse(decision.origin().source().ref(), "")));
    }
}
