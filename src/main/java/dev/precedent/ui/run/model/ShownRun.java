package dev.precedent.ui.run.model;

import dev.precedent.engine.api.Runs;
import dev.precedent.model.AgentId;
import dev.precedent.model.RunId;
import dev.precedent.model.run.AgentTrace;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.Trace;
import dev.precedent.ui.base.Calls;
import dev.precedent.ui.base.FxThread;
import dev.precedent.ui.state.ProjectState;
import dev.precedent.ui.widget.Look;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/// The run on show: its header, its events, how far a replay has got, and the agent under inspection.
public final class ShownRun {
    /// Nobody reads faster, and a flood of words then costs no more to draw than a trickle.
    private static final Duration BETWEEN_WORDS = Duration.ofMillis(80);

    private final ProjectState state;
    private final Runs runs;
    private final Calls calls;
    private final ObjectProperty<Optional<RunSummary>> summary = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Trace> whole = new SimpleObjectProperty<>(Trace.EMPTY);
    private final ObjectProperty<Trace> trace = new SimpleObjectProperty<>(Trace.EMPTY);
    private final ObjectProperty<AgentId> inspected = new SimpleObjectProperty<>(AgentId.ORCHESTRATOR);
    private final BooleanProperty replaying = new SimpleBooleanProperty();
    private final StringProperty failure = new SimpleStringProperty("");
    private Optional<RunId> id = Optional.empty();
    private EventLog log = new EventLog();
    private int position;
    private boolean pinned;
    private boolean resting;
    private boolean behind;

    public ShownRun(ProjectState state, Runs runs, Calls calls) {
        this.state = state;
        this.runs = runs;
        this.calls = calls;
        state.runs().observe(delta -> {
            readSummary();
            if (delta.replaced()) {
                loadPast();
            }
        });
        state.connected().subscribe((_, up) -> {
            if (up) {
                loadPast();
            }
        });
        state.observeEvents(
                batch -> add(batch.stream().filter(event -> is(event.runId())).toList()));
    }

    public void show(RunId run) {
        if (is(run)) {
            return;
        }
        id = Optional.of(run);
        log = new EventLog();
        pinned = false;
        replaying.set(false);
        failure.set("");
        fold();
        readSummary();
        loadPast();
    }

    public boolean is(RunId run) {
        return id.equals(Optional.of(run));
    }

    public ObservableValue<Optional<RunSummary>> summary() {
        return summary;
    }

    public ObservableValue<Optional<RunId>> id() {
        return summary.map(run -> run.map(RunSummary::runId));
    }

    /// How it stands, with a person's verdict.
    public ObservableValue<Optional<Look>> look() {
        return state.outcomes()
                .revision()
                .flatMap(_ ->
                        summary.map(run -> run.map(each -> Look.of(each.status(), state.resultOf(each.runId())))));
    }

    /// All that has happened.
    public ObservableValue<Trace> whole() {
        return whole;
    }

    /// What to draw: the whole, or during a replay its beginning.
    public ObservableValue<Trace> trace() {
        return trace;
    }

    public ObservableValue<Boolean> replaying() {
        return replaying;
    }

    /// Why the past events could not be read, or an empty string.
    public ObservableValue<String> failure() {
        return failure;
    }

    /// The agent that the person picked, or until then the one at work.
    public ObservableValue<AgentId> inspected() {
        return inspected;
    }

    public void inspect(AgentId agent) {
        pinned = true;
        inspected.set(agent);
    }

    /// Shows the run as it stood after so many events. At the end, it follows the run live again.
    public void seek(int count) {
        position = Math.max(1, count);
        replaying.set(position < whole.get().events().size());
        draw();
    }

    /// The present, as the drawn trace sees it.
    public Instant now() {
        List<RecordedEvent> events = trace.get().events();
        return replaying.get() && !events.isEmpty() ? events.getLast().at() : Instant.now();
    }

    public void loadPast() {
        id.ifPresent(run -> calls.call(
                () -> runs.get(run).trace().events(),
                past -> {
                    if (is(run)) {
                        failure.set("");
                        if (log.addPast(past)) {
                            fold();
                        }
                    }
                },
                reason -> failure.set(is(run) ? reason : failure.get())));
    }

    private void readSummary() {
        Optional<RunSummary> latest = id.flatMap(state.runs()::find);
        if (!latest.equals(summary.get())) {
            summary.set(latest);
            fold();
        }
    }

    private void add(List<RecordedEvent> events) {
        if (!log.add(events)) {
            return;
        }
        if (events.stream().allMatch(recorded -> recorded.event() instanceof RunEvent.Streamed)) {
            showWords();
        } else {
            fold();
        }
    }

    private void showWords() {
        behind = resting;
        if (!resting) {
            resting = true;
            fold();
            FxThread.after(BETWEEN_WORDS, () -> {
                resting = false;
                if (behind) {
                    showWords();
                }
            });
        }
    }

    private void fold() {
        Trace logged = log.trace();
        whole.set(summary.get()
                .filter(run -> !run.status().isActive())
                .map(run -> closed(logged, run))
                .orElse(logged));
        draw();
    }

    private void draw() {
        Trace drawn = replaying.get() ? whole.get().upTo(position) : whole.get();
        if (!pinned) {
            inspected.set(atWork(drawn));
        }
        trace.set(drawn);
    }

    /// Stays with an agent until it has finished, so that experts working side by side do not flicker.
    private AgentId atWork(Trace drawn) {
        List<AgentId> active = drawn.agents().stream()
                .filter(agent -> agent.status().isActive())
                .map(AgentTrace::agentId)
                .toList();
        if (active.contains(inspected.get())) {
            return inspected.get();
        }
        if (!active.isEmpty()) {
            return active.getFirst();
        }
        AgentId last = drawn.events().isEmpty()
                ? AgentId.ORCHESTRATOR
                : drawn.events().getLast().agent();
        if (!last.equals(AgentId.ORCHESTRATOR)) {
            return last;
        }
        // Of a run that has ended, the first expert has the most to tell.
        return drawn.agents().stream()
                .map(AgentTrace::agentId)
                .filter(agent -> !agent.isStage())
                .findFirst()
                .orElse(last);
    }

    /// A run can be over with no end among its events, as when its process died. Its agents would seem to work for
    /// ever, and the graph would never rest.
    private static Trace closed(Trace trace, RunSummary run) {
        if (trace.events().isEmpty() || trace.events().getLast().event() instanceof RunEvent.Ended) {
            return trace;
        }
        RecordedEvent last = trace.events().getLast();
        var end = new RecordedEvent(
                last.runId(),
                last.sequence() + 1,
                last.at(),
                AgentId.ORCHESTRATOR,
                new RunEvent.Ended(run.status(), run.message()));
        return new Trace(Stream.concat(trace.events().stream(), Stream.of(end)).toList());
    }
}
