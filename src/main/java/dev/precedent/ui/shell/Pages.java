package dev.precedent.ui.shell;

import dev.precedent.ui.agents.AgentsPage;
import dev.precedent.ui.decisions.DecisionPanel;
import dev.precedent.ui.decisions.DecisionsPage;
import dev.precedent.ui.editors.EditorsPage;
import dev.precedent.ui.eval.EvalPage;
import dev.precedent.ui.page.Page;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.review.ReviewPage;
import dev.precedent.ui.rules.RulesPage;
import dev.precedent.ui.run.RunsPage;
import dev.precedent.ui.transfer.TransferCommands;
import java.util.List;

/// The pages of an open project, in the order of their tabs.
final class Pages {
    private Pages() {}

    static List<Page> of(WindowContext context, WindowServices shared) {
        var panel = new DecisionPanel(context);
        return List.of(
                new RunsPage(context),
                new RulesPage(context, panel),
                new DecisionsPage(context, panel, TransferCommands.addTo(context)),
                new ReviewPage(context),
                new AgentsPage(context),
                new EditorsPage(context, shared.home()),
                new EvalPage(context, shared.eval()));
    }
}
