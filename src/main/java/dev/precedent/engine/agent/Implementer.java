package dev.precedent.engine.agent;

import dev.precedent.model.AgentId;
import dev.precedent.model.Words;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.Excerpt;
import dev.precedent.prompt.Guidance;
import dev.precedent.prompt.ImplementPrompt;
import dev.precedent.prompt.Parsed;
import dev.precedent.prompt.Regions;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// Edits the worktree, one file a call.
record Implementer(Job job) {
    private static final String UNCHANGED = "it changed nothing";

    /// Puts back the change that an earlier process had made, and returns the attempt to go on from.
    int restoreLastAttempt() {
        Optional<RunEvent.Edited> last = job.trace().last(RunEvent.Edited.class);
        last.ifPresent(edited -> job.worktree().restore(edited.diff()));
        return last.map(RunEvent.Edited::attempt).orElse(1);
    }

    boolean hasMade(int attempt) {
        return job.trace().all(RunEvent.Edited.class).stream().anyMatch(edited -> edited.attempt() == attempt);
    }

    /// Returns whether there is a change that has not been tried yet.
    boolean attempt(int attempt, List<String> files) {
        Agent agent = Agent.spawn(
                job, AgentId.IMPLEMENT, attempt, attempt == 1 ? "Makes the change" : "Repairs what Verify found");
        Guidance guidance = new Memory(job)
                .forImplement(Stream.concat(files.stream(), changed().stream())
                        .distinct()
                        .toList());
        agent.offered(guidance);
        List<Reading> docs = agent.readAsStage(files);
        String failure =
                attempt == 1 ? Findings.failureAtStart(job) : Findings.of(job).feedback();

        String refusal = UNCHANGED;
        for (String path : files) {
            Scope scope = Scope.of(job, List.of(path));
            var handover = Handover.of(job, docs, guidance.only(scope::holds));
            var prompt = new ImplementPrompt(
                    job.templates(),
                    agent.definition(),
                    docs,
                    handover.passages(),
                    handover.references(path, files, failure),
                    new CommitMessages(job).background(path),
                    handover.houseRules(path),
                    handover.advice(),
                    scope.asides(guidance),
                    handover.guidance(),
                    job.task(),
                    failure);
            refusal = edit(agent, prompt, path, attempt, files.size() > 1);
            if (!refusal.isEmpty() && !refusal.equals(UNCHANGED)) {
                return giveUp(agent, attempt, "Editing " + path, refusal);
            }
        }
        String diff = job.worktree().diff();
        if (diff.isEmpty()
                || job.trace().all(RunEvent.Edited.class).stream()
                        .anyMatch(tried -> tried.diff().equals(diff))) {
            return giveUp(agent, attempt, "Editing " + String.join(", ", files), UNCHANGED);
        }
        Diff change = Diff.parse(diff);
        agent.decide(statement(change, guidance), change.paths(), guidance.cites());
        job.commons().checkout().markAsOwn(job.id(), diff);
        agent.record(new RunEvent.Edited(attempt, diff));
        agent.complete(true);
        return true;
    }

    /// Returns why the file was not changed, or an empty string if it was.
    ///
    /// @param optional whether the model may find that this file needs no change
    private String edit(Agent agent, ImplementPrompt prompt, String path, int attempt, boolean optional) {
        String before = job.worktree().read(path).orElse("");
        Excerpt shown = Regions.of(
                path,
                before,
                job.request().task() + "\n" + prompt.failure(),
                job::terms,
                job.budget().code());
        String refusal = "";
        for (int step = 0; step < Voice.TRIES; step++) {
            switch (agent.askOnce(prompt.of(shown, refusal).varied(attempt - 1 + step))) {
                case Parsed.Usable<String>(String after)
                when !sameCode(before, after) -> {
                    // A model that is quick is mostly a capable one, and what it drops it means to drop.
                    String whole = job.budget().isQuick() ? after : prompt.mended(path, before, after);
                    job.worktree().write(path, new SecondLook(job, agent, prompt.rules()).at(path, before, whole));
                    return "";
                }
                case Parsed.Usable<String> _ -> refusal = UNCHANGED;
                case Parsed.Unusable<String>(String reason) -> refusal = reason;
            }
            if (optional && refusal.equals(UNCHANGED)) {
                break;
            }
            agent.record(new RunEvent.EditRefused(path, "The reply was refused: " + refusal + "."));
        }
        return refusal;
    }

    /// A first attempt that yields nothing is an error; a later one leaves the last change standing, rejected.
    private boolean giveUp(Agent agent, int attempt, String about, String reason) {
        agent.complete(false);
        if (attempt == 1) {
            throw new UnusableReplies(about, reason);
        }
        return false;
    }

    private static boolean sameCode(String before, String after) {
        return before.strip().equals(after.strip());
    }

    private List<String> changed() {
        return Diff.parse(job.trace().diff()).paths();
    }

    private Statement statement(Diff change, Guidance guidance) {
        return new Statement(
                job.task().question("Which edit carries out “%s”?"),
                change.inWords(),
                "%s, made with %s."
                        .formatted(
                                change.summary(), Words.count(guidance.rules().size(), "precedent")));
    }
}
