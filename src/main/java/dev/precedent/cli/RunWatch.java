package dev.precedent.cli;

import dev.precedent.cli.page.RunPages;
import dev.precedent.cli.page.SetupPages;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.api.Runs;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.shape.RunShape;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import java.time.Duration;
import java.util.function.Function;

/// Sees a run through, from the offer of trust to its answer. Every command that starts one ends here.
final class RunWatch {
    static final String APPLY =
            "Apply the change if the run ends verified, and leaves the checks and tests as they were.";

    private static final Duration ONE_WAIT = Duration.ofHours(1);

    private RunWatch() {}

    static Answer launch(Invocation call, boolean apply, Function<Runs, RunSummary> start) {
        offerTrust(call);
        Session session = call.session();
        RunId id = start.apply(session.runs()).runId();
        Run run;
        try (var view = LiveRun.show(call.terminal(), session, id)) {
            run = awaitEnd(session.runs(), id);
            view.finish(run.trace());
        }
        if (!apply || !run.summary().awaitsReview()) {
            return answer(run);
        }
        if (run.summary().status() != RunStatus.VERIFIED) {
            return answer(run).ending(ExitStatus.of(run.summary()), "Not applied: --apply takes only a verified run.");
        }
        try {
            return answer(session.runs().applyUnread(id));
        } catch (PrecedentException refused) {
            return answer(run).ending(ExitStatus.of(refused.kind()), refused.getMessage());
        }
    }

    /// Reading the settings here also refuses broken ones before any service is started.
    private static void offerTrust(Invocation call) {
        ProjectSettings settings = call.settings();
        ProjectConfig shown = settings.config();
        if (call.terminal().canAsk() && !settings.trusted()) {
            call.tell(page -> SetupPages.checks(page, shown, settings.describeConfinement(shown)));
            if (call.confirm("Trust them?")) {
                settings.trust(shown);
            }
        }
    }

    private static Run awaitEnd(Runs runs, RunId id) {
        try {
            Run run = runs.await(id, ONE_WAIT);
            while (run.summary().status().isActive()) {
                run = runs.await(id, ONE_WAIT);
            }
            return run;
        } catch (Cancelled _) {
            // The interrupt was for the run. Cancelling it is work that must not be cut short in turn.
            Thread.interrupted();
            return runs.cancel(id);
        }
    }

    private static Answer answer(Run run) {
        RunSummary summary = run.summary();
        String problem = summary.status() == RunStatus.ERROR ? summary.message() : "";
        return Answer.of(RunShape.of(run), page -> RunPages.result(page.line(""), run, problem.isEmpty()))
                .ending(ExitStatus.of(summary), problem);
    }
}
