package dev.precedent.engine.agent;

import dev.precedent.model.AgentId;
import dev.precedent.model.Cancelled;
import dev.precedent.model.docs.Passage;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.Guidance;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/// Consults the experts, side by side. Nothing is edited until the plan's experts and each file's owner have decided.
record Experts(Job job, RunEvent.Planned plan) {
    void consultOn(List<String> files) {
        var reasons = new LinkedHashMap<AgentId, String>();
        plan.experts()
                .forEach(expert -> reasons.put(
                        expert,
                        "The task concerns " + job.roster().require(expert).domain()));
        files.forEach(file ->
                job.roster().owner(file).ifPresent(owner -> reasons.putIfAbsent(owner.id(), "It owns " + file)));
        if (job.trace().attempts() == 0) {
            bestRead(List.copyOf(reasons.keySet()), files)
                    .ifPresent(expert -> reasons.putIfAbsent(expert, "Its docs speak of the task"));
        }
        Set<AgentId> inRun = Set.copyOf(reasons.keySet());
        reasons.keySet()
                .removeIf(expert ->
                        job.trace().of(expert).last(RunEvent.Completed.class).isPresent());
        if (reasons.isEmpty()) {
            return;
        }

        Guidance guidance = new Memory(job).guidance(files);
        var work = new ArrayList<Runnable>();
        reasons.forEach((id, reason) -> {
            // The first expert also hears the knowledge of those who are absent, so that it does not contradict it.
            boolean first = id.equals(plan.experts().getFirst());
            Guidance share = guidance.shareOf(owner -> owner.equals(id) || (first && !inRun.contains(owner)));
            var expert = new Expert(job, Agent.spawn(job, id, 1, reason));
            work.add(() -> expert.decide(files, share));
        });
        sideBySide(work);
    }

    /// The expert whose own docs bear most on the task, if they do so enough to be worth a call.
    ///
    /// @param present the experts who are consulted anyway, and who win a tie
    private Optional<AgentId> bestRead(List<AgentId> present, List<String> files) {
        double enough = present.stream().anyMatch(job::hasProjectDocs) ? Handover.RULES : Handover.BEARS;
        Stream<AgentId> others =
                job.roster().experts().stream().map(AgentDefinition::id).filter(job::hasProjectDocs);
        return Stream.concat(present.stream(), others)
                .distinct()
                .map(expert -> Map.entry(expert, bearing(expert, files)))
                .filter(scored -> scored.getValue() >= enough)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    private double bearing(AgentId expert, List<String> files) {
        return job
                .commons()
                .library()
                .read(expert, job.request().task(), files, job.budget().expertDocs())
                .stream()
                .filter(reading -> !reading.receipt().builtIn())
                .flatMap(reading -> reading.passages().stream())
                .mapToDouble(Passage::relevance)
                .max()
                .orElse(0);
    }

    /// The first failure, or an interrupt, stops the others.
    private static void sideBySide(List<Runnable> work) {
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            var finished = new ExecutorCompletionService<Boolean>(threads);
            List<Future<Boolean>> started =
                    work.stream().map(task -> finished.submit(task, true)).toList();
            try {
                for (int i = 0; i < started.size(); i++) {
                    finished.take().get();
                }
            } catch (InterruptedException e) {
                throw Cancelled.by(e);
            } catch (ExecutionException e) {
                throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
            } finally {
                threads.shutdownNow();
            }
        }
    }
}
