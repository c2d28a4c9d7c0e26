package dev.precedent.cli;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.cli.CompletionCommand.Last;
import dev.precedent.cli.page.BackupPages;
import dev.precedent.cli.page.RunPages;
import dev.precedent.cli.terminal.TextPage;
import dev.precedent.engine.api.Runs;
import dev.precedent.engine.shape.RunShape;
import dev.precedent.model.RunId;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunSummary;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "runs",
        description = {
            "List runs, and look at, apply, undo, discard, follow up, cancel, resume or retry one.",
            "With no command, lists them."
        },
        footer = {"  precedent runs", "  precedent runs show last", "  precedent runs apply 3f9a"})
record RunsCommand(Invocation invocation) implements Callable<Answer> {
    private static final String ID = "A run's id, a unique prefix of one, or `last`.";

    @Override
    public Answer call() {
        return list(null);
    }

    @Command(
            name = "list",
            description = "List the runs, newest first.",
            footer = {"  precedent runs list --limit 5", "  precedent runs list --json"})
    Answer list(
            @Option(
                            names = "--limit",
                            paramLabel = "N",
                            converter = Converters.Positive.class,
                            description = "Only the newest N.")
                    @Nullable
                    Integer limit) {
        Runs runs = invocation.session().runs();
        List<RunSummary> summaries = runs.list(0, requireNonNullElse(limit, Integer.MAX_VALUE));
        // Only JSON holds whole runs, and reading every run's events takes a while.
        List<RunShape> shapes = invocation.json()
                ? summaries.stream()
                        .map(run -> RunShape.of(runs.get(run.runId())))
                        .toList()
                : List.of();
        return Answer.of(shapes, page -> RunPages.list(page, summaries));
    }

    @Command(
            name = "show",
            description = "Show what each agent read and decided, the diff and the checks.",
            footer = {"  precedent runs show last", "  precedent runs show 3f9a --json"})
    Answer show(@Parameters(paramLabel = "ID", description = ID, completionCandidates = Last.class) String id) {
        return on(id, Runs::get, RunPages::whole);
    }

    @Command(
            name = "apply",
            description = "Apply a run's change to your checkout, wholly or not at all.",
            footer = "  precedent runs apply last")
    Answer apply(@Parameters(paramLabel = "ID", description = ID, completionCandidates = Last.class) String id) {
        return on(id, Runs::apply, RunPages::settled);
    }

    @Command(
            name = "undo",
            description = "Take an Apply back, wholly or not at all. Your later edits elsewhere stay.",
            footer = "  precedent runs undo last")
    Answer undo(@Parameters(paramLabel = "ID", description = ID, completionCandidates = Last.class) String id) {
        return on(id, Runs::undo, RunPages::undone);
    }

    @Command(
            name = "follow-up",
            description = {
                "Start a run on top of another's change, with its history.",
                "It teaches nothing. To correct a run for good, give it an outcome."
            },
            footer = "  precedent runs follow-up last \"Do the same for the card\"")
    Answer followUp(
            @Parameters(index = "0", paramLabel = "ID", description = ID, completionCandidates = Last.class) String id,
            @Parameters(
                            index = "1..*",
                            arity = "1..*",
                            paramLabel = "TEXT",
                            description = "What to do next. Put -- first if a word looks like an option.")
                    List<String> words,
            @Mixin PinnedFiles pinned,
            @Option(names = "--apply", description = RunWatch.APPLY) boolean apply) {
        return RunWatch.launch(
                invocation,
                apply,
                runs -> runs.followUp(
                        runs.resolve(id), String.join(" ", words), pinned.paths(invocation), Invocation.CLIENT));
    }

    @Command(
            name = "discard",
            description = "Drop a run's change. Its record stays.",
            footer = "  precedent runs discard last")
    Answer discard(@Parameters(paramLabel = "ID", description = ID, completionCandidates = Last.class) String id) {
        return on(id, Runs::discard, RunPages::settled);
    }

    @Command(
            name = "cancel",
            description = "Stop a run, whichever process has it.",
            footer = "  precedent runs cancel last")
    Answer cancel(@Parameters(paramLabel = "ID", description = ID, completionCandidates = Last.class) String id) {
        return on(id, Runs::cancel, RunPages::settled);
    }

    @Command(
            name = "resume",
            description = "Go on with a run that was interrupted, or that a service's fault ended.",
            footer = "  precedent runs resume last")
    Answer resume(
            @Parameters(paramLabel = "ID", description = ID, completionCandidates = Last.class) String id,
            @Option(names = "--apply", description = RunWatch.APPLY) boolean apply) {
        return RunWatch.launch(invocation, apply, runs -> runs.resume(runs.resolve(id)));
    }

    @Command(
            name = "retry",
            description = "Run a failed run's task again, with your correction.",
            footer = {
                "  precedent outcome last failed --note 'Use $radius, never a pixel value'",
                "  precedent runs retry last"
            })
    Answer retry(
            @Parameters(paramLabel = "ID", description = ID, completionCandidates = Last.class) String id,
            @Option(names = "--apply", description = RunWatch.APPLY) boolean apply) {
        return RunWatch.launch(invocation, apply, runs -> runs.retry(runs.resolve(id), Invocation.CLIENT));
    }

    @Command(
            name = "prune",
            description = {
                "Drop the prompts and replies of this project's old runs, for good.",
                "Their diffs, checks and decisions stay, and they can still be judged and applied."
            },
            footer = "  precedent runs prune --older-than 90d")
    Answer prune(
            @Option(
                            names = "--older-than",
                            paramLabel = "AGE",
                            required = true,
                            converter = Converters.Age.class,
                            description = "How long ago a run must have ended: 12h, 90d or 8w.")
                    Duration age) {
        Runs.Pruned pruned = invocation.session().runs().prune(age, invocation.progress());
        return Answer.of(pruned, page -> BackupPages.pruned(page, pruned));
    }

    private Answer on(String id, BiFunction<Runs, RunId, Run> action, BiConsumer<TextPage, Run> layout) {
        Runs runs = invocation.session().runs();
        Run run = action.apply(runs, runs.resolve(id));
        return Answer.of(RunShape.of(run), page -> layout.accept(page, run));
    }
}
