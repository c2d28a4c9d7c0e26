package dev.precedent.engine.agent;

import dev.precedent.engine.implement.SourceReader;
import dev.precedent.engine.port.LanguageModel;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.AgentId;
import dev.precedent.model.RunId;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.project.Roster;
import dev.precedent.model.run.ModelProfile;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.Trace;
import dev.precedent.prompt.Budget;
import dev.precedent.prompt.NamedFiles;
import dev.precedent.prompt.Task;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/// One run, as its agents see it: what was asked, and the model, files and journal that are its alone.
///
/// @param config the settings as they stood when their checks were found to be trusted
public record Job(
        RunId id,
        RunRequest request,
        ProjectConfig config,
        Roster roster,
        Supplier<LanguageModel> connection,
        Worktree worktree,
        SourceReader reader,
        Journal journal) {

    private static final int MOST_FROM_BEFORE = 8;

    LanguageModel model() {
        return connection.get();
    }

    Task task() {
        return new Task(
                request.task(), continued().map(RunEvent.Continued::tasks).orElse(List.of()));
    }

    /// The files that were pinned, that the task spells out, or that the run before a follow-up changed.
    List<String> namedFiles() {
        List<String> all = worktree.files();
        NamedFiles spelled = NamedFiles.in(request.task(), all);
        List<String> earlier = continued().stream()
                .flatMap(before -> before.files().stream())
                .filter(all::contains)
                .limit(MOST_FROM_BEFORE)
                .toList();
        // `Node.js` and `response.json` are spelled like files, but a repository that already says them means none.
        List<String> missing = spelled.missing().stream()
                .filter(name -> name.contains("/")
                        || worktree.original().containing(name).isEmpty())
                .toList();
        return Stream.of(request.files(), missing, spelled.existing(), earlier)
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    /// Whether the task is to mend something that the checks show.
    boolean isAFix() {
        return trace().of(AgentId.RESEARCH).all(RunEvent.Checked.class).stream()
                .anyMatch(checked -> !checked.result().passed());
    }

    /// While checks are being made to pass, the files that they consist of, unless the developer pinned them.
    Predicate<String> spared(boolean failing) {
        return path -> failing && checkFiles().include(path) && !request.files().contains(path);
    }

    AgentId ownerOf(String path) {
        return roster.owner(path).map(AgentDefinition::id).orElse(AgentId.ARCHITECTURE);
    }

    RunEvent.Planned plan() {
        return trace().last(RunEvent.Planned.class).orElseThrow();
    }

    Trace trace() {
        return journal.trace();
    }

    /// A resumed run keeps its implementer, whichever model it now has.
    ModelProfile profile() {
        return ModelProfile.of(
                model().facts(),
                trace().last(RunEvent.Profiled.class)
                        .map(profiled -> profiled.profile().implementer())
                        .orElse(request.implementer()));
    }

    Budget budget() {
        return Budget.of(model().facts());
    }

    boolean hasProjectDocs(AgentId agent) {
        return !roster.require(agent).requiredDocs().isEmpty()
                || !config.requiredDocs().getOrDefault(agent, List.of()).isEmpty();
    }

    CheckFiles checkFiles() {
        return CheckFiles.of(config.checks());
    }

    private Optional<RunEvent.Continued> continued() {
        return trace().last(RunEvent.Continued.class);
    }
}
