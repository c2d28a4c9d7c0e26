package dev.precedent.engine.run;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Runs;
import dev.precedent.engine.knowledge.LastRun;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.RunStore;
import dev.precedent.engine.project.Joins;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Interruptibly;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.project.Secrets;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.TouchUp;
import dev.precedent.model.run.Trace;
import java.time.Duration;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/// The runs of one project, whichever process holds them.
public final class ProjectRuns implements Runs {
    private static final Duration POLL = Duration.ofMillis(150);

    /// Long enough for a dead holder's lease to run out.
    private static final Duration CANCEL_WAIT = Execution.LEASE.plusSeconds(2);

    private final Checkout checkout;
    private final Landings landings;
    private final RunStore store;
    private final RunHost host;
    private final Preflight preflight;
    private final Decisions decisions;
    private final Joins joins;
    private final InstantSource clock;

    public ProjectRuns(
            Checkout checkout,
            Landings landings,
            RunStore store,
            RunHost host,
            Preflight preflight,
            Decisions decisions,
            Joins joins,
            InstantSource clock) {
        this.checkout = checkout;
        this.landings = landings;
        this.store = store;
        this.host = host;
        this.preflight = preflight;
        this.decisions = decisions;
        this.joins = joins;
        this.clock = clock;
    }

    @Override
    public RunSummary start(RunRequest handedIn) {
        joins.requireUnjoined(checkout.project().id());
        var request = new RunRequest(
                handedIn.task().strip(),
                handedIn.useMemory(),
                handedIn.client(),
                handedIn.retryOf(),
                pinnable(handedIn.files()),
                handedIn.implementer(),
                handedIn.followUpOf());
        Optional.ofNullable(request.followUpOf()).ifPresent(this::requireFollowable);
        return launch(request, preflight.check(request));
    }

    @Override
    public RunSummary touchUp(RunId earlier, TouchUp edit) {
        joins.requireUnjoined(checkout.project().id());
        requireFollowable(earlier);
        // Refused here, the edit is still in the person's hands.
        if (edit instanceof TouchUp.Rewrite rewrite) {
            rewrite.requireOn(Optional.of(textAfter(earlier, rewrite.path())));
        }
        var request = new RunRequest(edit.inWords(), false, TouchUp.CLIENT, null, List.of(), null, earlier);
        return launch(request, preflight.check(request, edit));
    }

    @Override
    public String textAfter(RunId id, String path) {
        return new FollowUps(checkout, store).textAfter(summary(id).runId(), path);
    }

    private RunSummary launch(RunRequest request, Preflight.Cleared cleared) {
        RunSummary run = RunSummary.queued(
                RunId.random(),
                checkout.project().id(),
                request,
                checkout.author(),
                clock.instant().truncatedTo(ChronoUnit.MILLIS));
        store.create(run, Execution.LEASE);
        host.launch(run, cleared);
        return run;
    }

    @Override
    public List<String> filesLike(String text, int limit) {
        List<String> words = List.of(text.strip().toLowerCase(Locale.ROOT).split("\\s+", -1));
        return checkout.files().stream()
                .filter(path -> words.stream().allMatch(path.toLowerCase(Locale.ROOT)::contains))
                .filter(path -> !Secrets.isLikelyAt(path))
                .sorted(Comparator.comparingInt(String::length))
                .limit(limit)
                .toList();
    }

    @Override
    public List<String> pinnable(List<String> files) {
        if (files.size() > RunRequest.MOST_FILES) {
            throw PrecedentException.badInput("A task may pin at most %d files, and this one pins %,d."
                    .formatted(RunRequest.MOST_FILES, files.size()));
        }
        return checkout.pinnable(files);
    }

    @Override
    public RunSummary retry(RunId failed, String client) {
        RunRequest was = askedOfAgents(ended(failed, "retry"));
        return start(
                new RunRequest(was.task(), true, client, failed, was.files(), was.implementer(), was.followUpOf()));
    }

    @Override
    public RunSummary followUp(RunId earlier, String text, List<String> files, String client) {
        RunRequest was = askedOfAgents(summary(earlier));
        return start(new RunRequest(text, was.useMemory(), client, null, files, was.implementer(), earlier));
    }

    @Override
    public RunSummary resume(RunId id) {
        RunSummary run = ended(id, "resume");
        new Resumption(checkout, store).requirePossible(run);
        Preflight.Cleared cleared = preflight.check(run.request());
        if (!store.reclaim(run, Execution.LEASE)) {
            throw PrecedentException.conflict("Run %s was just resumed elsewhere.".formatted(id.abbreviated()));
        }
        RunSummary reclaimed = summary(id);
        host.launch(reclaimed, cleared);
        return reclaimed;
    }

    @Override
    public Run await(RunId id, Duration limit) {
        long start = System.nanoTime();
        host.holding(id).ifPresent(execution -> execution.await(limit));
        while (summary(id).status().isActive() && limit.compareTo(Duration.ofNanos(System.nanoTime() - start)) > 0) {
            Interruptibly.sleep(POLL);
        }
        return get(id);
    }

    @Override
    public Run cancel(RunId id) {
        host.holding(id).ifPresentOrElse(Execution::cancel, () -> store.requestCancel(id));
        return await(id, CANCEL_WAIT);
    }

    @Override
    public synchronized Run apply(RunId id) {
        landings.apply(ended(id, "apply"));
        return get(id);
    }

    @Override
    public Run applyUnread(RunId id) {
        landings.requireSafeUnread(id, get(id).trace());
        return apply(id);
    }

    @Override
    public synchronized Run undo(RunId id) {
        landings.undo(ended(id, "undo"));
        return get(id);
    }

    @Override
    public synchronized Run discard(RunId id) {
        landings.discard(ended(id, "discard"));
        return get(id);
    }

    @Override
    public Pruned prune(Duration age, Progress progress) {
        return store.prune(clock.instant().minus(age), progress);
    }

    @Override
    public Run get(RunId id) {
        RunSummary summary = summary(id);
        var trace = new Trace(store.events(id));
        List<Decision> made = trace.decisions().stream()
                .map(RunEvent.Decided::decisionId)
                .distinct()
                .flatMap(this::stored)
                .toList();
        return new Run(summary, trace, made);
    }

    @Override
    public List<RunSummary> list(int offset, int limit) {
        host.sweep();
        return store.list(offset, limit);
    }

    @Override
    public RunId resolve(String reference) {
        String wanted = reference.strip().toLowerCase(Locale.ROOT);
        if (wanted.equals("last")) {
            return LastRun.of(checkout.author(), store);
        }
        List<RunId> matches = wanted.isEmpty() ? List.of() : store.startingWith(wanted);
        if (matches.size() > 1) {
            throw PrecedentException.badInput("Several runs start with \"%s\". Type more of the id.".formatted(wanted));
        }
        return matches.stream().findFirst().orElseThrow(() -> noSuchRun(reference));
    }

    /// An edit by hand is no task, so the run before it speaks for it.
    private RunRequest askedOfAgents(RunSummary run) {
        return run.request()
                .earlier()
                .filter(_ -> run.request().isByHand())
                .flatMap(store::find)
                .map(this::askedOfAgents)
                .orElse(run.request());
    }

    /// A decision can be gone: another program may have removed it.
    private Stream<Decision> stored(DecisionId id) {
        try {
            return Stream.of(decisions.get(id));
        } catch (PrecedentException e) {
            if (e.kind() == PrecedentException.Kind.NOT_FOUND) {
                return Stream.empty();
            }
            throw e;
        }
    }

    private void requireFollowable(RunId id) {
        RunSummary run = ended(id, "follow up");
        if (!run.status().isJudgeable()) {
            RunId before = run.request().followUpOf();
            throw PrecedentException.conflict("Run %s did not finish, so there is nothing to follow up. %s instead."
                    .formatted(
                            id.abbreviated(),
                            before == null ? "Run its task again" : "Follow up run " + before.abbreviated()));
        }
        new FollowUps(checkout, store).requireOwn(Lineage.of(id, store));
    }

    private RunSummary ended(RunId id, String action) {
        RunSummary run = summary(id);
        if (run.status().isActive()) {
            throw PrecedentException.conflict("Run %s is still going. Wait for it, or cancel it, before you %s it."
                    .formatted(id.abbreviated(), action));
        }
        return run;
    }

    private RunSummary summary(RunId id) {
        host.recordLandings();
        RunSummary run = store.find(id).orElseThrow(() -> noSuchRun(id.value()));
        if (!run.status().isActive() || host.holding(id).isPresent()) {
            return run;
        }
        host.sweep();
        return store.find(id).orElse(run);
    }

    private static PrecedentException noSuchRun(String reference) {
        return PrecedentException.notFound(
                "This project has no run \"%s\". `precedent runs list` shows those that it has."
                        .formatted(Words.shorten(reference, 40)));
    }
}
