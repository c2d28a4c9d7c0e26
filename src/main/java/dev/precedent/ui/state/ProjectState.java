package dev.precedent.ui.state;

import static java.util.stream.Collectors.toMap;

import dev.precedent.engine.api.Live;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PatternId;
import dev.precedent.model.ReviewId;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Mark;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.live.Activity;
import dev.precedent.model.live.Change;
import dev.precedent.model.live.Following;
import dev.precedent.model.live.Subscription;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.StageWork;
import dev.precedent.ui.base.FxThread;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;

/// One project as its change stream has told it so far.
public final class ProjectState {
    private static final int MOST_ACTIVITY = 200;

    private final LiveTable<RunId, RunSummary> runs = new LiveTable<>(RunSummary::runId);
    private final LiveTable<DecisionId, Decision> decisions = new LiveTable<>(Decision::decisionId);
    private final LiveTable<PatternId, LearnedPattern> patterns = new LiveTable<>(LearnedPattern::patternId);
    private final LiveTable<OutcomeKey, Outcome> outcomes =
            new LiveTable<>(outcome -> new OutcomeKey(outcome.subject(), outcome.judge()));
    private final LiveTable<ReviewId, ReviewItem> reviews = new LiveTable<>(ReviewItem::reviewId);
    private final LiveTable<String, Activity> activity = new LiveTable<>(Activity::activityId);
    private final Map<AgentId, Tally> tallies = new HashMap<>();
    private final Map<AgentId, List<Mark>> stageWork = new HashMap<>();
    private final List<RecordedEvent> newEvents = new ArrayList<>();
    private final List<Consumer<List<RecordedEvent>>> eventObservers = new CopyOnWriteArrayList<>();
    private final ReadOnlyBooleanWrapper connected = new ReadOnlyBooleanWrapper(true);
    private final ReadOnlyBooleanWrapper loaded = new ReadOnlyBooleanWrapper();

    /// A subject has one verdict from each judge.
    public record OutcomeKey(Subject subject, Judge judge) {}

    /// Feeds this state until the subscription is closed.
    public Subscription follow(Live live) {
        Consumer<Runnable> steps = FxThread.batching(this::apply);
        return live.follow(Following.VISIBLE, (change, _) -> steps.accept(stepFor(change)));
    }

    public LiveTable<RunId, RunSummary> runs() {
        return runs;
    }

    public LiveTable<DecisionId, Decision> decisions() {
        return decisions;
    }

    public LiveTable<PatternId, LearnedPattern> patterns() {
        return patterns;
    }

    public LiveTable<OutcomeKey, Outcome> outcomes() {
        return outcomes;
    }

    /// Dismissed items too.
    public LiveTable<ReviewId, ReviewItem> reviews() {
        return reviews;
    }

    public LiveTable<String, Activity> activity() {
        return activity;
    }

    public Optional<Outcome> verdict(Subject subject, Judge judge) {
        return outcomes.find(new OutcomeKey(subject, judge));
    }

    /// What a person said of a run.
    public Optional<Result> resultOf(RunId run) {
        return verdict(Subject.of(run), Judge.PERSON).map(Outcome::result);
    }

    /// Oldest first: a run, with its retries and follow-ups. The thread with the newest run comes first.
    public List<List<RunSummary>> threads() {
        var firstOf = new HashMap<RunId, RunId>();
        var threads = new LinkedHashMap<RunId, List<RunSummary>>();
        for (RunSummary run : runs.copy()) {
            RunId first = run.request().earlier().map(firstOf::get).orElse(run.runId());
            firstOf.put(run.runId(), first);
            List<RunSummary> thread = threads.computeIfAbsent(first, _ -> new ArrayList<>());
            thread.add(run);
            threads.putLast(first, thread);
        }
        return List.copyOf(threads.reversed().values());
    }

    /// The run of a thread whose change waits for a person. A later one's has taken the place of an earlier one's.
    public static Optional<RunSummary> awaitingReview(List<RunSummary> thread) {
        return thread.reversed().stream()
                .filter(run -> run.status().isJudgeable() && !run.changedFiles().isEmpty())
                .findFirst()
                .filter(RunSummary::awaitsReview);
    }

    /// How many threads have a change that is neither applied nor discarded yet.
    public long awaitingReview() {
        return threads().stream()
                .flatMap(thread -> awaitingReview(thread).stream())
                .count();
    }

    /// How an expert's decisions, or a stage's own work, have turned out.
    public Tally tally(AgentId agent) {
        if (!agent.isStage()) {
            return tallies.getOrDefault(agent, Tally.NONE);
        }
        List<Mark> work = work(agent);
        return new Tally((int) work.stream().filter(Mark::succeeded).count(), work.size());
    }

    public List<Mark> work(AgentId stage) {
        return stageWork.computeIfAbsent(stage, _ -> {
            List<RunSummary> latest =
                    runs.newestFirst().limit(StageWork.LATEST_RUNS).toList();
            return StageWork.of(
                    stage,
                    latest,
                    latest.stream()
                            .flatMap(run -> Stream.of(Judge.values())
                                    .flatMap(judge -> verdict(Subject.of(run.runId()), judge).stream()))
                            .toList());
        });
    }

    /// Hears each batch of new events, of all runs. Events are not kept here.
    public Subscription observeEvents(Consumer<List<RecordedEvent>> observer) {
        eventObservers.add(observer);
        return () -> eventObservers.remove(observer);
    }

    public ReadOnlyBooleanProperty connected() {
        return connected.getReadOnlyProperty();
    }

    /// Whether the first snapshot has come. Until then an empty table means "loading".
    public ReadOnlyBooleanProperty loaded() {
        return loaded.getReadOnlyProperty();
    }

    private void apply(List<Runnable> steps) {
        steps.forEach(Runnable::run);
        stageWork.clear();
        List.of(decisions, patterns, outcomes, reviews, activity, runs).forEach(LiveTable::publish);
        if (!newEvents.isEmpty()) {
            List<RecordedEvent> batch = List.copyOf(newEvents);
            newEvents.clear();
            eventObservers.forEach(observer -> observer.accept(batch));
        }
    }

    /// Runs on the feed's thread, so that the FX thread is left only what is cheap.
    private Runnable stepFor(Change change) {
        return switch (change) {
            case Change.Snapshot snapshot -> replacement(snapshot);
            case Change.RunChanged(RunSummary run) -> () -> runs.put(run);
            case Change.EventAdded(RecordedEvent event) -> () -> newEvents.add(event);
            case Change.DecisionChanged changed -> () -> recount(decisions.put(changed.decision()), changed.decision());
            case Change.DecisionRemoved(DecisionId id) -> () -> recount(decisions.remove(id), null);
            case Change.PatternChanged(LearnedPattern pattern) -> () -> patterns.put(pattern);
            case Change.PatternRemoved(PatternId id) -> () -> patterns.remove(id);
            case Change.OutcomeChanged(Outcome outcome) -> () -> outcomes.put(outcome);
            case Change.OutcomeRemoved(Subject subject, Judge judge) ->
                () -> outcomes.remove(new OutcomeKey(subject, judge));
            case Change.ReviewChanged(ReviewItem item) -> () -> reviews.put(item);
            case Change.ReviewRemoved(ReviewId id) -> () -> reviews.remove(id);
            case Change.ActivityAdded(Activity added) -> () -> keep(added);
            case Change.Connection(boolean up) -> () -> connected.set(up);
            case Change.ForeignDecisionSeen _ -> () -> {};
        };
    }

    private Runnable replacement(Change.Snapshot snapshot) {
        Map<AgentId, Tally> counted =
                snapshot.decisions().stream().collect(toMap(Decision::agent, Tally::of, Tally::plus));
        List<Runnable> swaps = List.of(
                runs.replacement(byTime(snapshot.runs(), RunSummary::createdAt)),
                decisions.replacement(byTime(
                        snapshot.decisions(), decision -> decision.origin().createdAt())),
                patterns.replacement(snapshot.patterns().stream()),
                outcomes.replacement(byTime(snapshot.outcomes(), Outcome::at)),
                reviews.replacement(byTime(snapshot.reviews(), ReviewItem::at)),
                activity.replacement(byTime(snapshot.activity(), Activity::at)));
        return () -> {
            swaps.forEach(Runnable::run);
            tallies.clear();
            tallies.putAll(counted);
            loaded.set(true);
        };
    }

    private void keep(Activity added) {
        activity.put(added);
        activity.newestFirst().skip(MOST_ACTIVITY).toList().forEach(old -> activity.remove(old.activityId()));
    }

    private void recount(@Nullable Decision before, @Nullable Decision after) {
        if (before != null) {
            tallies.merge(before.agent(), Tally.of(before).negated(), Tally::plus);
        }
        if (after != null) {
            tallies.merge(after.agent(), Tally.of(after), Tally::plus);
        }
    }

    private static <T> Stream<T> byTime(List<T> rows, Function<T, Instant> time) {
        return rows.stream().sorted(Comparator.comparing(time));
    }
}
