package dev.precedent.ui.shell;

import dev.precedent.ui.agents.AgentsPage;
import dev.precedent.ui.decisions.DecisionsPage;
import dev.precedent.ui.editors.EditorsPage;
import dev.precedent.ui.eval.EvalPage;
import dev.precedent.ui.page.Page;
import dev.precedent.ui.page.Workbench;
import dev.precedent.ui.review.ReviewPage;
import dev.precedent.ui.run.RunsPage;
import dev.precedent.ui.transfer.TransferCommands;
import java.util.List;

/// The pages of an open project, in the order of their tabs.
final class Pages {
    private Pages() {}

    static List<Page> of(Workbench bench, Desk desk) {
        return List.of(
                new RunsPage(bench),
                new DecisionsPage(bench, TransferCommands.addTo(bench)),
                new ReviewPage(bench),
                new AgentsPage(bench),
                new EditorsPage(bench, desk.home()),
                new EvalPage(bench, desk.eval()));
    }
}
