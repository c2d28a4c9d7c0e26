package dev.precedent.engine.agent;

import static java.util.stream.Collectors.toSet;

import dev.precedent.model.AgentId;
import dev.precedent.model.Cancelled;
import dev.precedent.model.docs.Passage;
import dev.precedent.model.docs.Reading;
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

/// Consults the experts, side by side. No file is changed until the expert that leads and the file's owner have
/// decided.
record Experts(Job job, Spawner spawner, Expert expertise, RunRules rules, Library library) {
    private static final int MOST_FILES_NAMED = 8;
    /// The expert that leads, and one whose own docs rule on the task.
    void consultOnTheTask(List<String> files) {
        var reasons = new LinkedHashMap<AgentId, String>();
        job.plan()
                .experts()
                .forEach(expert -> reasons.put(
                        expert,
                        "The task concerns " + job.roster().require(expert).domain()));
        if (job.trace().attempts() == 0) {
            bestRead(files).ifPresent(expert -> reasons.putIfAbsent(expert, "Its docs speak of the task"));
        }
        consult(reasons, files);
    }

    void consultOwnersOf(List<String> files) {
        var reasons = new LinkedHashMap<AgentId, String>();
        files.forEach(file ->
                job.roster().owner(file).ifPresent(owner -> reasons.putIfAbsent(owner.id(), "It owns " + file)));
        consult(
                reasons,
                files.stream()
                        .filter(file -> job.roster().owner(file).isPresent())
                        .limit(MOST_FILES_NAMED)
                        .toList());
    }

    private void consult(Map<AgentId, String> reasons, List<String> files) {
        Set<AgentId> inRun = Set.copyOf(reasons.keySet());
        reasons.keySet()
                .removeIf(expert ->
                        job.trace().of(expert).last(RunEvent.Completed.class).isPresent());
        if (reasons.isEmpty()) {
            return;
        }

        Guidance guidance = rules.on(files);
        var work = new ArrayList<Runnable>();
        reasons.forEach((id, reason) -> {
            // The first expert also hears the knowledge of those who are absent, so that it does not contradict it.
            boolean first = id.equals(job.plan().experts().getFirst());
            Guidance share = guidance.shareOf(owner -> owner.equals(id) || (first && !inRun.contains(owner)));
            Agent expert = spawner.spawn(id, 1, reason);
            work.add(() -> expertise.decide(expert, files, share));
        });
        sideBySide(work);
    }

    /// The expert whose own docs bear most on the task, if they rule on it and bear more than the lead's own. A doc
    /// that both have, such as a rules file, counts for neither.
    private Optional<AgentId> bestRead(List<String> files) {
        List<Reading> ofTheLead = job.plan().experts().stream()
                .flatMap(expert -> read(expert, files))
                .toList();
        var bearings = new LinkedHashMap<AgentId, Double>();
        for (AgentDefinition expert : job.roster().experts()) {
            if (job.hasProjectDocs(expert.id()) && !job.plan().experts().contains(expert.id())) {
                List<Reading> own = read(expert.id(), files).toList();
                double bearing = bearing(own, ofTheLead);
                if (bearing >= ImplementBrief.RULES && bearing > bearing(ofTheLead, own)) {
                    bearings.put(expert.id(), bearing);
                }
            }
        }
        return bearings.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    private static double bearing(List<Reading> readings, List<Reading> others) {
        Set<String> shared =
                others.stream().map(reading -> reading.receipt().path()).collect(toSet());
        return readings.stream()
                .filter(reading -> !reading.receipt().builtIn()
                        && !shared.contains(reading.receipt().path()))
                .flatMap(reading -> reading.passages().stream())
                .mapToDouble(Passage::relevance)
                .max()
                .orElse(0);
    }

    private Stream<Reading> read(AgentId expert, List<String> files) {
        return library.read(expert, job.task().inContext(), files, job.budget().expertDocs()).stream();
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
