package dev.precedent.ui.shell;

import dev.precedent.model.Words;
import dev.precedent.model.live.Subscription;
import dev.precedent.model.run.RunSummary;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.Place;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.state.LiveTable;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.Look;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.controlsfx.control.Notifications;

/// Tells the person that a run has ended and needs them: in the title, and on the desktop while they are elsewhere.
final class ReviewAlerts {
    private final Stage stage;
    private final WindowContext context;

    ReviewAlerts(Stage stage, WindowContext context) {
        this.stage = stage;
        this.context = context;
    }

    Subscription watch() {
        showTitle();
        return context.state().runs().observe(delta -> {
            showTitle();
            for (LiveTable.Edit<RunSummary> edit : delta.edits()) {
                if (!edit.before().map(RunSummary::awaitsReview).orElse(false)) {
                    edit.after().filter(RunSummary::awaitsReview).ifPresent(this::alert);
                }
            }
        });
    }

    private void showTitle() {
        long waiting = context.state().awaitingReview();
        stage.setTitle(
                (waiting == 0 ? "" : "(" + waiting + ") ") + context.project().name() + " – Precedent");
    }

    private void alert(RunSummary run) {
        String task = Words.shorten(run.request().task(), 60);
        Runnable review = () -> context.navigator().open(run.runId());
        if (!context.navigator().current().get().displays(new Place.OfRun(run.runId()))) {
            context.toasts().offer(Tone.ACCENT, "Ready for review: " + task, "Review", review);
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
