package dev.precedent.engine.agent;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.engine.implement.Assignment;
import dev.precedent.engine.implement.Implementer;
import dev.precedent.engine.implement.PlannedImplementer;
import dev.precedent.engine.implement.ToolLoop;
import dev.precedent.engine.implement.UnusableReplies;
import dev.precedent.engine.implement.Workbench;
import dev.precedent.engine.port.Checkout;
import dev.precedent.model.AgentId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.Exit;
import dev.precedent.model.run.FoundFile;
import dev.precedent.model.run.Need;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.Trace;
import dev.precedent.prompt.NamedFiles;
import dev.precedent.prompt.Templates;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// Implement as an agent: it gives the implementer that the profile chose its assignment and its workbench, and
/// records the change that comes of it.
record Attempts(
        Job job,
        Spawner spawner,
        Experts experts,
        RunRules rules,
        RecentCommits history,
        Checkout checkout,
        Templates templates) {
    private static final int MOST_NAMED_BY_A_FAILURE = 4;

    /// Puts back what an earlier process had done, and returns the attempt to go on from.
    int restore() {
        Optional<RunEvent.Edited> last = job.trace().last(RunEvent.Edited.class);
        last.ifPresent(edited -> job.worktree().restore(edited.diff()));
        for (RunEvent.Acted acted : job.trace().actionsUnderWay()) {
            if (acted.patch().isEmpty()) {
                continue;
            }
            // The checks will run this code, and two people may go by one name.
            if (!checkout.isOwn(job.id(), acted.patch())) {
                throw PrecedentException.conflict(
                        "The run was last edited on another machine, or over 90 days ago. Run its task again instead.");
            }
            job.worktree().advance(acted.patch());
        }
        return last.map(RunEvent.Edited::attempt).orElse(1);
    }

    boolean hasMade(int attempt) {
        return job.trace().all(RunEvent.Edited.class).stream().anyMatch(edited -> edited.attempt() == attempt);
    }

    /// Returns how the run ends, if the attempt leaves nothing new for Verify to try.
    Optional<Conclusion> make(int attempt, List<String> files) {
        Trace soFar = interrupted(attempt);
        String failure =
                attempt == 1 ? Findings.failureAtStart(job) : Findings.of(job).feedback();
        Agent agent = spawner.spawn(
                AgentId.IMPLEMENT, attempt, attempt == 1 ? "Makes the change" : "Repairs what Verify found");
        var advice = new AttemptBriefs(job, agent, experts, rules, history, files);
        var work = new Assignment(
                job.task(),
                requireNonNullElse(job.plan().need(), Need.FEATURE),
                job.namedFiles(),
                found(files, failure),
                job.spared(!failure.isEmpty()),
                failure,
                soFar,
                job.budget(),
                templates,
                agent.model(),
                advice);
        Implementer.Report report = implement(
                work, new Workbench(job.reader(), job.budget(), new BenchJournal(job, agent, experts, checkout)));
        var exited = new RunEvent.Exited(report.exit(), report.left());
        agent.record(exited);

        String diff = job.worktree().diff();
        if (attempt > 1
                && (diff.isEmpty()
                        || job.trace().all(RunEvent.Edited.class).stream()
                                .anyMatch(tried -> tried.diff().equals(diff)))) {
            agent.complete(false);
            return Optional.of(Findings.of(job).conclusion("Implement found nothing new to try."));
        }
        if (attempt == 1
                && (diff.isEmpty()
                        || job.trace().all(RunEvent.Acted.class).stream()
                                .allMatch(acted -> acted.patch().isEmpty()))) {
            return Optional.of(withoutAChange(agent, exited, report.words()));
        }
        Diff change = Diff.parse(diff);
        int sent = job.trace().of(AgentId.IMPLEMENT).rulesSent().size();
        agent.citeRules();
        agent.report(new Statement(
                job.task().question("Which edit carries out “%s”?"),
                change.inWords(),
                "%s, made with %s.".formatted(change.summary(), Words.count(sent, "rule"))));
        checkout.markAsOwn(job.id(), diff);
        agent.record(new RunEvent.Edited(attempt, diff));
        agent.complete(exited.exit() == Exit.DONE);
        return Optional.empty();
    }

    /// A repair that the model cannot even plan leaves the last change standing.
    private Implementer.Report implement(Assignment work, Workbench bench) {
        Implementer implementer = switch (job.profile().implementer()) {
            case PLANNED -> new PlannedImplementer();
            case TOOLS -> new ToolLoop();
        };
        try {
            return implementer.implement(work, bench);
        } catch (UnusableReplies e) {
            return new Implementer.Report(Exit.UNFINISHED, List.of(String.valueOf(e.getMessage())), "");
        }
    }

    private Conclusion withoutAChange(Agent agent, RunEvent.Exited exited, String words) {
        if (exited.exit() != Exit.DONE) {
            agent.complete(false);
            return new Conclusion(RunStatus.ERROR, "Nothing was changed. " + exited.inWords(), null);
        }
        if (job.worktree().diff().isEmpty()
                && job.trace()
                        .last(RunEvent.Continued.class)
                        .filter(before -> !before.diff().isEmpty())
                        .isPresent()) {
            agent.record(new RunEvent.Edited(1, ""));
            agent.complete(true);
            return new Conclusion(
                    RunStatus.ANSWERED, "This takes the earlier change back, so there is nothing to apply.", null);
        }
        agent.record(new RunEvent.Answered(words.isBlank() ? "The code does what the task asks already." : words));
        agent.complete(true);
        boolean failing = !Findings.failureAtStart(job).isEmpty();
        return new Conclusion(
                RunStatus.ANSWERED,
                "The model found nothing to change." + (failing ? " The checks still fail." : ""),
                null);
    }

    /// What a failure names comes before what Research found.
    private List<String> found(List<String> chosen, String failure) {
        Stream<String> failing = NamedFiles.in(failure, job.worktree().files()).existing().stream()
                .limit(MOST_NAMED_BY_A_FAILURE);
        Stream<String> searched = job.trace().last(RunEvent.FilesFound.class).orElseThrow().found().stream()
                .map(FoundFile::path);
        return Stream.of(failing, chosen.stream(), searched)
                .flatMap(paths -> paths)
                .distinct()
                .toList();
    }

    /// Implement's events of this attempt, unless it ran to its end and is now made anew.
    private Trace interrupted(int attempt) {
        List<RecordedEvent> since = job.trace().of(AgentId.IMPLEMENT).events().reversed().stream()
                .takeWhile(recorded -> !(recorded.event() instanceof RunEvent.Completed
                        || recorded.event() instanceof RunEvent.Edited))
                .toList();
        return new Trace(job.trace().attempts() == attempt ? since.reversed() : List.of());
    }
}
