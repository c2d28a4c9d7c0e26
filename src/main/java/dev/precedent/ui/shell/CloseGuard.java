package dev.precedent.ui.shell;

import atlantafx.base.theme.Styles;
import dev.precedent.engine.api.Runs;
import dev.precedent.model.Words;
import dev.precedent.model.run.RunSummary;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.stage.WindowEvent;

/// Asks before the window closes on unfinished runs, since closing cancels its own and that cannot be undone.
final class CloseGuard {
    private static final int LATEST = 20;

    private final WindowServices shared;

    /// A run goes on after the window has turned to another project.
    private final List<Runs> projects = new ArrayList<>();

    private boolean asking;

    CloseGuard(WindowServices shared) {
        this.shared = shared;
        shared.stage().setOnCloseRequest(this::requested);
    }

    void watch(Runs runs) {
        projects.add(runs);
    }

    void forget(Runs runs) {
        projects.remove(runs);
    }

    /// A second request always closes, so a database that does not answer cannot keep the window open.
    private void requested(WindowEvent request) {
        if (asking) {
            return;
        }
        request.consume();
        asking = true;
        List<Runs> opened = projects.stream().distinct().toList();
        shared.calls()
                .call(
                        () -> unfinished(opened),
                        this::askAbout,
                        _ -> shared.stage().close());
    }

    private static List<RunSummary> unfinished(List<Runs> projects) {
        return projects.stream()
                .flatMap(runs -> runs.list(0, LATEST).stream())
                .filter(run -> run.status().isActive())
                .toList();
    }

    private void askAbout(List<RunSummary> unfinished) {
        if (unfinished.isEmpty()) {
            shared.stage().close();
            return;
        }
        var sheet = new Sheet(
                Words.count(unfinished.size(), "task") + " still under way",
                520,
                Ui.text(
                        "Closing cancels the tasks that this window runs, for you or for its HTTP clients. Others go on."),
                Ui.column(6, unfinished.stream().map(CloseGuard::card).toArray(Node[]::new)));
        sheet.with(Ui.button("Close anyway", shared.stage()::close, Styles.DANGER, Styles.FLAT));
        sheet.primary("Keep it open", sheet::close);
        sheet.onClosed(() -> asking = false);
        shared.stage().setIconified(false);
        shared.dialogs().show(sheet);
    }

    private static Node card(RunSummary run) {
        return Ui.styled(
                Ui.row(
                        10,
                        Ui.grow(Ui.text(Words.shorten(run.request().task(), 120))),
                        Ui.label(Texts.origin(run.request()), Ui.MUTED, Ui.SMALL),
                        Badge.plain(Look.of(run.status()))),
                Ui.CARD);
    }
}
