package dev.precedent.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.app.PrecedentApp;
import dev.precedent.engine.api.Checker;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Recaller;
import dev.precedent.engine.api.Runs;
import dev.precedent.engine.api.Session;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.RunId;
import dev.precedent.model.diff.LineSelection;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.turn.Editor;
import dev.precedent.model.turn.HookEvent;
import dev.precedent.model.turn.HookReply;
import dev.precedent.services.Folders;
import dev.precedent.testing.TestApp;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.List;

/// The process that gets killed: the whole app, wired as `main` wires it. It takes an order from each line of its
/// input, with tabs between the words, and prints one line once the use case has returned. That is the acknowledgement.
final class Obedient {
    static final String DONE = "done ";

    private Obedient() {}

    public static void main(String[] arguments) throws IOException {
        try (var app = new PrecedentApp(Folders.from(System.getenv()), System.getenv())) {
            Session session = app.open(Path.of("").toAbsolutePath(), Progress.SILENT);
            session.settings().trust(session.settings().config());
            // Otherwise most kills would land in the loading of the embedding model.
            session.recaller().recall(Recaller.Query.of("warm"));
            System.out.println(DONE);
            var orders = new BufferedReader(new InputStreamReader(System.in, UTF_8));
            for (String order = orders.readLine(); order != null; order = orders.readLine()) {
                try {
                    System.out.println(DONE + obey(session, order.split("\t", -1)));
                } catch (PrecedentException e) {
                    System.out.println(e.kind() + " " + e.getMessage().replace('\n', ' '));
                }
            }
        }
    }

    private static Object obey(Session session, String[] words) {
        Runs runs = session.runs();
        return switch (words[0]) {
            case "start" -> runs.start(RunRequest.of(words[1], "cli")).runId();
            case "resume" -> runs.resume(new RunId(words[1])).runId();
            case "await" ->
                runs.await(new RunId(words[1]), TestApp.PATIENCE).summary().status();
            case "explain" -> runs.get(new RunId(words[1])).summary().message().replace('\n', ' ');
            case "apply" -> runs.apply(new RunId(words[1])).summary().disposition();
            case "undo" -> runs.undo(new RunId(words[1])).summary().disposition();
            case "list" -> runs.list(0, 1).size();
            case "hook" ->
                session.hooks()
                        .answer(new HookEvent(
                                Editor.CLAUDE_CODE,
                                HookEvent.Kind.valueOf(words[1]),
                                "session",
                                "",
                                words[2],
                                "",
                                List.of(),
                                true))
                        .equals(HookReply.NOTHING);
            case "check" ->
                session.checker()
                        .check(LineSelection.WORKING_TREE, Checker.Mode.REPORT)
                        .judgement()
                        .violations()
                        .size();
            case "count" ->
                session.decisions()
                        .list(Decisions.Filter.ALL, 0, Integer.MAX_VALUE)
                        .size();
            case "import" ->
                session.transfers()
                        .importFrom(List.of(Path.of(words[1])), Progress.SILENT)
                        .imported();
            case "decide" ->
                session.decisions()
                        .record(Decisions.NewDecision.byPerson(new Statement(words[1], words[2], "")))
                        .decisionId();
            case "judge" ->
                session.verdicts()
                        .give(session.verdicts().resolve(words[1]), Judge.PERSON, Result.valueOf(words[2]), words[3])
                        .moves()
                        .size();
            default -> throw new IllegalArgumentException(words[0]);
        };
    }
}
