package dev.precedent.ui.shell;

import dev.precedent.engine.api.Session;
import dev.precedent.model.live.Subscription;
import dev.precedent.model.project.Project;
import dev.precedent.ui.base.Commands;
import dev.precedent.ui.base.FxThread;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.Navigator;
import dev.precedent.ui.page.Page;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.project.SettingsNotices;
import dev.precedent.ui.state.EditorServer;
import dev.precedent.ui.state.ProjectState;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Ui;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;

/// An open project: its tabs, banners, current page and status bar, and the background work that lasts as long.
final class ProjectView extends BorderPane {
    private static final Duration POLL = Duration.ofSeconds(10);

    /// What a person waits for gets the processor first.
    private static final Duration FIRST_FRAMES = Duration.ofMillis(300);

    private final WindowServices shared;
    private final WindowContext context;
    private final Map<Page, Node> views = new HashMap<>();
    private final List<Subscription> subscriptions = new ArrayList<>();
    private final ObjectProperty<EditorServer.Status> served =
            new SimpleObjectProperty<>(new EditorServer.Status.Off("The server for editors is not running."));
    private final StringProperty chore = new SimpleStringProperty("");
    private boolean closed;

    ProjectView(
            WindowServices shared,
            Opener opener,
            Project project,
            Session session,
            Commands commands,
            EditorServer server) {
        this.shared = shared;
        var navigator = new Navigator();
        context = new WindowContext(
                project,
                session,
                new ProjectState(),
                served,
                shared.calls(),
                shared.toasts(),
                shared.dialogs(),
                commands,
                navigator,
                shared.preferences());
        Pages.of(context, shared).forEach(navigator::add);
        navigator.show(navigator.pages().getFirst());
        setTop(new VBox(new TopBar(shared, opener, context), banners()));
        setBottom(new StatusBar(shared, context, chore));
        navigator.current().subscribe((left, _) -> left.showing(false));
        navigator.current().subscribe(page -> {
            setCenter(views.computeIfAbsent(page, Page::view));
            page.showing(true);
        });
        subscriptions.add(new ReviewAlerts(shared.stage(), context).watch());
        context.state().loaded().subscribe(() -> {
            Milestone.PROJECT.logOnceDrawn(shared.stage().getScene());
            FxThread.after(FIRST_FRAMES, () -> startBackgroundWork(server));
        });
        keep(() -> context.state().follow(session.live()));
        pollModelServer();
    }

    Session session() {
        return context.session();
    }

    /// The future completes when the background work has been told to stop.
    CompletableFuture<Void> close() {
        closed = true;
        context.navigator().current().get().showing(false);
        List<Subscription> open = List.copyOf(subscriptions);
        subscriptions.clear();
        return CompletableFuture.runAsync(() -> open.forEach(Subscription::close), Thread::startVirtualThread);
    }

    private Node banners() {
        var settings = new SettingsNotices(context);
        Ui.whileShown(this, shared.stage().focusedProperty()).subscribe((_, focused) -> {
            if (focused) {
                settings.read();
            }
        });
        ObservableValue<String> outage = context.state()
                .connected()
                .map(
                        up -> up
                                ? ""
                                : "MongoDB is not answering. What you have typed is kept, and this view catches up when it is back.");
        ObservableValue<String> missing = Ui.whileShown(this, shared.setup().health())
                .map(health -> health.stream()
                        .flatMap(found -> found.parts().stream())
                        .filter(part -> !part.ok() && !part.name().equals("mongodb"))
                        .map(part -> "Tasks cannot run yet. " + Texts.capitalised(part.detail()))
                        .findFirst()
                        .orElse(""));
        Button setUp = Ui.button("Finish set-up…", shared::showServices);
        Button examine = Ui.button("Check the services…", shared::showServices);
        Node database = Ui.named(Notice.of(Tone.DANGER, outage, examine), "database-down", "MongoDB is not answering");
        return Ui.styled(new VBox(database, Notice.of(Tone.WARNING, missing, setUp), settings), "banners");
    }

    private void startBackgroundWork(EditorServer server) {
        if (closed) {
            return;
        }
        Session session = context.session();
        Consumer<String> steps = FxThread.batching(batch -> showChore(batch.getLast()));
        keep(() -> server.serve(session, status -> FxThread.run(() -> served.set(status))));
        keep(() -> session.chores()
                .inBackground((step, done, total) -> steps.accept(total > 0 && done >= total ? "" : step)));
        shared.setup().examine();
    }

    private void keep(Supplier<Subscription> start) {
        context.calls().call(start, subscription -> {
            if (closed) {
                context.calls().run(subscription::close);
            } else {
                subscriptions.add(subscription);
            }
        });
    }

    /// A chore that gives way to a run never reports its end, so its words also fade by themselves.
    private void showChore(String step) {
        chore.set(step);
        FxThread.after(Duration.ofMinutes(1), () -> chore.set(chore.get().equals(step) ? "" : chore.get()));
    }

    private void pollModelServer() {
        if (!closed) {
            shared.setup().poll();
            FxThread.after(POLL, this::pollModelServer);
        }
    }
}
