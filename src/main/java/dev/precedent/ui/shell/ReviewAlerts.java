package dev.precedent.ui.shell;

import dev.precedent.model.Words;
import dev.precedent.model.live.Subscription;
import dev.precedent.model.run.RunSummary;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.Place;
import dev.precedent.ui.page.Workbench;
import dev.precedent.ui.state.LiveTable;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.Look;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.controlsfx.control.Notifications;

/// Tells the person that a run has ended and needs them: in the title, and on the desktop while they are elsewhere.
final class ReviewAlerts {
    private final Stage stage;
    private final Workbench bench;

    ReviewAlerts(Stage stage, Workbench bench) {
        this.stage = stage;
        this.bench = bench;
    }

    Subscription watch() {
        showTitle();
        return bench.state().runs().observe(delta -> {
            showTitle();
            for (LiveTable.Edit<RunSummary> edit : delta.edits()) {
                if (!edit.before().map(RunSummary::awaitsReview).orElse(false)) {
                    edit.after().filter(RunSummary::awaitsReview).ifPresent(this::alert);
                }
            }
        });
    }

    private void showTitle() {
        long waiting = bench.state().awaitingReview();
        stage.setTitle(
                (waiting == 0 ? "" : "(" + waiting + ") ") + bench.project().name() + " – Precedent");
    }

    private void alert(RunSummary run) {
        String task = Words.shorten(run.request().task(), 60);
        Runnable review = () -> bench.navigator().open(run.runId());
        if (!bench.navigator().current().get().displays(new Place.OfRun(run.runId()))) {
            bench.toasts().offer(Tone.ACCENT, "Ready for review: " + task, "Review", review);
        }
        if (!stage.isFocused() && stage.isShowing()) {
            Notifications.create()
                    .owner(
                            Screen.getScreensForRectangle(
                                            stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight())
                                    .stream()
                                    .findFirst()
                                    .orElseGet(Screen::getPrimary))
                    .title("Ready for review")
                    .text(task)
                    .graphic(new Badge(Look.of(run.status())))
                    .hideAfter(javafx.util.Duration.seconds(10))
                    .onAction(_ -> {
                        stage.setIconified(false);
                        stage.toFront();
                        review.run();
                    })
                    .show();
        }
    }
}
