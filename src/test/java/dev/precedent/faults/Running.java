package dev.precedent.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Use;
import dev.precedent.model.live.Change;
import dev.precedent.model.run.AgentTrace;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.testing.ScriptedAgents;
import dev.precedent.testing.ScriptedOllama;
import dev.precedent.testing.ScriptedReply;
import dev.precedent.testing.TestApp;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/// Runs tasks on two files each, and resumes those that were cut short. Every other task needs a second attempt.
final class Running implements Work {
    static final String CAUGHT = "Runs caught before their end";
    static final String RESUMED = "Runs resumed";

    /// Fewer than any of these runs has.
    private static final int EVENTS = 30;

    private final Developer developer;
    private final Watcher window;
    private final Tally tally;
    private final List<String> acknowledged = new ArrayList<>();
    private final List<RunId> verified = new ArrayList<>();
    private volatile Optional<RunId> inHand = Optional.empty();
    private int begun;
    private int moments;

    Running(Developer developer, Watcher window, Tally tally) {
        this.developer = developer;
        this.window = window;
        this.tally = tally;
    }

    /// A model with no memory, since any of its replies may be lost.
    static Function<ScriptedOllama.Chat, ScriptedReply> model() {
        var others = new ScriptedAgents();
        return chat -> {
            if (chat.asksFor("steps")) {
                return ScriptedAgents.planOf(ScriptedAgents.offered(chat, "edit", "file").stream()
                        .limit(2)
                        .map(file -> ScriptedAgents.step("edit", file))
                        .toList());
            }
            if (!ScriptedAgents.isEdit(chat)) {
                return others.apply(chat);
            }
            boolean errs =
                    chat.lastMessage().contains("odd-") && !chat.lastMessage().contains(TestApp.HEX.strip());
            return ScriptedReply.text("```\n" + (errs ? TestApp.HEX : TestApp.ROUNDED) + "```");
        };
    }

    /// Those whose end was acknowledged, oldest first.
    List<RunId> verified() {
        return verified;
    }

    @Override
    public void step() {
        own().filter(Running::wasCutShort).findFirst().ifPresentOrElse(this::resume, this::start);
    }

    /// On a slow machine a delay can end before the run has begun, so every other kill waits for one of its events.
    @Override
    public void awaitMoment(Random random, Duration usual) throws InterruptedException {
        if (moments++ % 2 == 1) {
            Work.super.awaitMoment(random, usual);
            return;
        }
        int event = random.nextInt(EVENTS);
        await().atMost(TestApp.PATIENCE)
                .pollInterval(Duration.ofMillis(10))
                .until(() -> inHand.map(window::eventsOf).map(List::size).orElse(0) > event);
    }

    /// The last event is stored before the status, so a run without it is sure to need resuming.
    @Override
    public void killed() {
        inHand.map(window::eventsOf)
                .filter(events -> events.isEmpty() || !(events.getLast().event() instanceof RunEvent.Ended))
                .ifPresent(_ -> tally.add(CAUGHT));
    }

    @Override
    public void assertKept(Change.Snapshot stored) {
        assertThat(stored.runs().stream()
                        .filter(run -> run.status() == RunStatus.VERIFIED)
                        .map(RunSummary::runId))
                .as("The runs that were acknowledged as verified")
                .containsAll(verified);
    }

    /// A dead process's lease has yet to run out, so a later step resumes its run.
    @Override
    public void recover() {
        inHand = Optional.empty();
    }

    @Override
    public int audit() {
        await().atMost(TestApp.PATIENCE)
                .until(() -> own().noneMatch(run -> run.status().isActive()));
        own().filter(Running::wasCutShort).forEach(this::resume);
        List<RunSummary> runs = own().toList();
        assertThat(runs)
                .extracting(run -> run.request().task())
                .as("Tasks")
                .containsAll(acknowledged)
                .doesNotHaveDuplicates();
        runs.forEach(run -> check(window.session().runs().get(run.runId())));
        return acknowledged.size();
    }

    private void start() {
        String stem = "styles/%s-%d-".formatted(++begun % 2 == 0 ? "even" : "odd", begun);
        developer.repo().write(stem + "a.scss", TestApp.ORIGINAL).write(stem + "b.scss", TestApp.ORIGINAL);
        String task = "Round the corners in %sa.scss and %sb.scss".formatted(stem, stem);
        var run = new RunId(developer.app().order("start", task));
        acknowledged.add(task);
        finish(run);
    }

    private void resume(RunSummary run) {
        assertThat(verified)
                .as("Resuming would hide that an acknowledged end was lost")
                .doesNotContain(run.runId());
        developer.app().order("resume", run.runId());
        tally.add(RESUMED);
        finish(run.runId());
    }

    private void finish(RunId run) {
        inHand = Optional.of(run);
        if (RunStatus.valueOf(developer.app().order("await", run)) == RunStatus.VERIFIED) {
            verified.add(run);
        }
    }

    private Stream<RunSummary> own() {
        return window.session().runs().list(0, Integer.MAX_VALUE).stream()
                .filter(run -> run.author().equals(developer.name())
                        && run.request().client().equals("cli"));
    }

    private static boolean wasCutShort(RunSummary run) {
        return run.status() == RunStatus.INTERRUPTED || run.fault() == PrecedentException.Kind.UNAVAILABLE;
    }

    private void check(Run run) {
        String name = "Run " + run.summary().runId() + ", " + run.summary().message();
        List<RecordedEvent> events = run.trace().events();
        assertThat(run.summary().status()).as(name).isEqualTo(RunStatus.VERIFIED);
        assertThat(run.summary().changedFiles()).as(name).hasSize(2);
        assertThat(events.getLast().sequence()).as("The last event of %s", name).isEqualTo(events.size());
        assertThat(run.trace().all(RunEvent.Planned.class)).as(name).hasSize(1);
        assertThat(run.trace().all(RunEvent.Ended.class))
                .as("The ends of %s", name)
                .hasSizeGreaterThanOrEqualTo(
                        run.trace().all(RunEvent.Started.class).size());
        for (AgentTrace agent : run.trace().agents()) {
            assertThat(agent.last(RunEvent.Completed.class))
                    .as("%s in %s", agent.agentId(), name)
                    .isPresent();
            assertNothingFinishedIsRedone(agent, name);
        }
        assertThat(window.usesUnder(run.summary().runId()))
                .filteredOn(use -> use.role() == Use.Role.MADE || use.role() == Use.Role.FOLLOWED)
                .extracting(Use::decisionId)
                .as("The decisions credited with %s", name)
                .containsExactlyInAnyOrderElementsOf(run.trace().decisions().stream()
                        .map(RunEvent.Decided::decisionId)
                        .toList());
    }

    private static void assertNothingFinishedIsRedone(AgentTrace agent, String run) {
        int attempt = 0;
        int finished = 0;
        for (RecordedEvent recorded : agent.events()) {
            if (recorded.event() instanceof RunEvent.Spawned spawned) {
                attempt = spawned.attempt();
                assertThat(attempt)
                        .as("The attempt of %s in %s", agent.agentId(), run)
                        .isGreaterThan(finished);
            } else if (recorded.event() instanceof RunEvent.Completed) {
                finished = attempt;
            }
        }
    }
}
