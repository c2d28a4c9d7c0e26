package dev.precedent.ui.editors;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.live.Activity;
import dev.precedent.model.turn.Editor;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.page.Place;
import dev.precedent.ui.state.ProjectState;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/// Something that an editor or a script did: a call that it announced, a run that it started or a decision that it
/// made.
record ClientEvent(Instant at, String client, String action, String detail, Optional<Place> place) {
    private static final int SHOWN = 60;
    private static final int DECISIONS_SEARCHED = 2_000;
    private static final Set<String> OWN_DOORS = Set.of("window", "cli");

    private static final Set<String> SHOWN_BY_RESULT = Set.of("run_task", "record_decision");

    /// Newest first.
    static List<ClientEvent> latest(ProjectState state) {
        Stream<ClientEvent> calls = state.activity()
                .newestFirst()
                .filter(call -> !SHOWN_BY_RESULT.contains(call.action()))
                .map(call -> new ClientEvent(
                        call.at(),
                        call.client(),
                        Texts.capitalised(call.action().replace('_', ' ')),
                        inWords(call, state),
                        Optional.empty()));
        Stream<ClientEvent> runs = state.runs()
                .newestFirst()
                .filter(run -> !OWN_DOORS.contains(run.request().client()))
                .map(run -> new ClientEvent(
                        run.createdAt(),
                        run.request().client(),
                        Words.parse(Editor.class, run.request().client()).isPresent()
                                        && run.startFiles().isEmpty()
                                        && !run.status().isActive()
                                ? "Changed files"
                                : "Started a run",
                        run.request().task(),
                        Optional.of(new Place.OfRun(run.runId()))));
        Stream<ClientEvent> decisions = state.decisions()
                .newestFirst()
                .limit(DECISIONS_SEARCHED)
                .filter(decision -> decision.origin().source().kind() == Source.Kind.MCP)
                .map(decision -> new ClientEvent(
                        decision.origin().createdAt(),
                        requireNonNullElse(decision.origin().source().ref(), "An editor"),
                        "Recorded a decision",
                        decision.statement().chosen(),
                        Optional.of(new Place.OfDecision(decision.decisionId()))));
        return Stream.of(calls, runs, decisions)
                .flatMap(events -> events.limit(SHOWN))
                .sorted(Comparator.comparing(ClientEvent::at).reversed())
                .limit(SHOWN)
                .toList();
    }

    /// Some calls name their subject only by an id, or by the start of one.
    private static String inWords(Activity call, ProjectState state) {
        return switch (call.action()) {
            case "get_agent_knowledge" -> Texts.name(new AgentId(call.detail()));
            case "cancel_run" -> subject(call.detail(), state);
            case "report_outcome" ->
                "%s: %s"
                        .formatted(
                                call.detail().endsWith(" worked") ? "Worked" : "Failed",
                                subject(call.detail().replaceFirst(" \\w+$", ""), state));
            default -> call.detail();
        };
    }

    private static String subject(String id, ProjectState state) {
        return state.runs()
                .newestFirst()
                .filter(run -> run.runId().value().startsWith(id))
                .map(run -> run.request().task())
                .findFirst()
                .or(() -> state.decisions()
                        .find(new DecisionId(id))
                        .map(decision -> decision.statement().chosen()))
                .orElse(id.equals("last") ? "the latest run" : "a run or a decision");
    }
}
