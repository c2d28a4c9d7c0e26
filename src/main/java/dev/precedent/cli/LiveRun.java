package dev.precedent.cli;

import dev.precedent.cli.page.AgentBoard;
import dev.precedent.cli.page.Narration;
import dev.precedent.cli.terminal.Terminal;
import dev.precedent.cli.terminal.TextPage;
import dev.precedent.engine.api.Runs;
import dev.precedent.engine.api.Session;
import dev.precedent.model.RunId;
import dev.precedent.model.live.Change;
import dev.precedent.model.live.Following;
import dev.precedent.model.live.Subscription;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.Trace;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/// Shows a run as the change stream delivers it: a board redrawn in a terminal, and elsewhere a line for each step.
final class LiveRun implements AutoCloseable {

    private final Terminal terminal;
    private final Runs runs;
    private final RunId id;
    private final List<RecordedEvent> events = new ArrayList<>();
    private final ScheduledExecutorService frames = Executors.newSingleThreadScheduledExecutor(
            Thread.ofVirtual().name("live-run").factory());
    private Subscription feed = () -> {};
    private boolean finished;

    private LiveRun(Terminal terminal, Runs runs, RunId id) {
        this.terminal = terminal;
        this.runs = runs;
        this.id = id;
    }

    static LiveRun show(Terminal terminal, Session session, RunId id) {
        var view = new LiveRun(terminal, session.runs(), id);
        terminal.note("Run " + id.abbreviated());
        view.feed = session.live().follow(Following.to(Following.Topic.EVENTS), (change, _) -> view.hear(change));
        if (terminal.canRedraw()) {
            var _ = view.frames.scheduleWithFixedDelay(
                    view::draw, 0, AgentBoard.MILLIS_PER_FRAME, TimeUnit.MILLISECONDS);
        }
        return view;
    }

    /// Catches up with the ended run, which the feed may still trail, and leaves the board on the screen.
    synchronized void finish(Trace trace) {
        trace.events().forEach(this::add);
        finished = true;
        if (terminal.canRedraw()) {
            terminal.print(board());
        }
    }

    @Override
    public void close() {
        synchronized (this) {
            finished = true;
        }
        frames.shutdown();
        feed.close();
    }

    private void hear(Change change) {
        switch (change) {
            // A snapshot holds no events, so those from before the feed opened are read now.
            case Change.Snapshot _ -> runs.get(id).trace().events().forEach(this::add);
            case Change.EventAdded(RecordedEvent event) when event.runId().equals(id) -> add(event);
            default -> {}
        }
    }

    private synchronized void add(RecordedEvent event) {
        if (finished || event.sequence() != events.size() + 1) {
            return;
        }
        events.add(event);
        if (!terminal.canRedraw()) {
            Narration.line(event).ifPresent(terminal::note);
        }
    }

    private synchronized void draw() {
        if (!finished) {
            terminal.redraw(board());
        }
    }

    private TextPage board() {
        return AgentBoard.draw(terminal.newPage(), new Trace(events), Instant.now());
    }
}
