package dev.precedent.ui.shell;

import dev.precedent.ui.page.Page;
import dev.precedent.ui.page.Workbench;
import dev.precedent.ui.run.RunsPage;
import java.util.List;

/// The pages of an open project, in the order of their tabs.
final class Pages {
    private Pages() {}

    static List<Page> of(Workbench bench) {
        return List.of(new RunsPage(bench));
    }
}
