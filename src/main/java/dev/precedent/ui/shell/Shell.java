package dev.precedent.ui.shell;

import dev.precedent.engine.api.Precedent;
import dev.precedent.engine.api.Session;
import dev.precedent.model.project.Project;
import dev.precedent.ui.base.Calls;
import dev.precedent.ui.base.Commands;
import dev.precedent.ui.base.FxThread;
import dev.precedent.ui.base.Operation;
import dev.precedent.ui.base.Preferences;
import dev.precedent.ui.base.Theme;
import dev.precedent.ui.base.Toasts;
import dev.precedent.ui.eval.EvalModel;
import dev.precedent.ui.setup.SetupModel;
import dev.precedent.ui.state.EditorServer;
import dev.precedent.ui.widget.Dialogs;
import dev.precedent.ui.widget.OperationView;
import dev.precedent.ui.widget.Ui;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/// The window from its first frame to its last: welcome or set-up if need be, then the project.
public final class Shell implements Opener {
    /// The preference that says that set-up need not be offered again.
    public static final String SET_UP = "set-up";

    private final Precedent precedent;
    private final EditorServer server;
    private final WindowServices shared;
    private final BorderPane screen = new BorderPane();
    private final Operation opening;
    private final CloseGuard closeGuard;
    private Commands commands = new Commands();
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private Optional<ProjectView> projectView = Optional.empty();
    private CompletableFuture<?> left = CompletableFuture.completedFuture(true);

    public Shell(Stage stage, Precedent precedent, Preferences preferences, EditorServer server) {
        this.precedent = precedent;
        this.server = server;
        var toasts = new Toasts();
        var calls = new Calls(toasts);
        var dialogs = new Dialogs();
        // Earlier toasts would cover a sheet's buttons in a small window.
        dialogs.visibleProperty().subscribe(() -> {
            if (dialogs.isOpen()) {
                toasts.shown().clear();
            }
        });
        var setup = new SetupModel(precedent.setup(), calls);
        shared = new WindowServices(
                precedent.home(),
                stage,
                preferences,
                new Theme(preferences),
                calls,
                toasts,
                dialogs,
                setup,
                new EvalModel(precedent.evals(), calls),
                precedent.backups(),
                new RecentProjects(preferences));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, _ -> shared.eval().cancel());
        opening = new Operation(calls);
        closeGuard = new CloseGuard(shared);
        var scene = new Scene(new StackPane(screen, dialogs, new ToastLayer(toasts)));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::runShortcut);
        shared.theme().dress(scene);
        stage.setScene(scene);
        stage.getIcons().add(new Image(Theme.resource("/icon.png")));
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> {
            // A notification that is still up when the toolkit exits crashes it.
            List.copyOf(javafx.stage.Window.getWindows()).stream()
                    .filter(PopupWindow.class::isInstance)
                    .forEach(javafx.stage.Window::hide);
            List.of(opening, setup.installation(), setup.download()).forEach(Operation::cancel);
            leaveProject();
            left = left.whenComplete((_, _) -> closed.complete(true));
        });
        WindowBounds.remember(stage, preferences);
    }

    /// Shows the window at once, and opens the project around the folder behind a progress view.
    public void launch(Path folder, boolean demo) {
        show(StartViews.opening("Precedent", new OperationView(opening)));
        shared.stage().show();
        Milestone.WINDOW.logOnceDrawn(screen.getScene());
        locate(() -> folder, demo, reason -> show(StartViews.welcome(shared, this, reason)));
    }

    /// Closes the window, from any thread.
    public void close() {
        FxThread.run(shared.stage()::close);
    }

    /// Completes when the window has closed and let go of its project, so that the app may close too.
    public CompletableFuture<Boolean> closed() {
        return closed;
    }

    @Override
    public void open(Supplier<Path> folder, Consumer<String> failed) {
        locate(folder, false, failed);
    }

    @Override
    public void openDemo() {
        locate(precedent::createDemo, true, shared.toasts()::failed);
    }

    private void locate(Supplier<Path> folder, boolean demo, Consumer<String> failed) {
        shared.calls()
                .call(() -> precedent.settings(folder.get()).project(), project -> prepare(project, demo), failed);
    }

    private void prepare(Project project, boolean demo) {
        show(StartViews.opening(project.name(), new OperationView(opening)));
        if (shared.preferences().flag(SET_UP) && !demo) {
            connect(project);
            return;
        }
        opening.start(
                "Looking for MongoDB, Ollama and a model",
                _ -> precedent.setup().doctor(),
                health -> {
                    shared.setup().found(health);
                    if (health.ok()) {
                        connect(project);
                    } else {
                        offerSetup(project, demo);
                    }
                });
    }

    private void offerSetup(Project project, boolean demo) {
        Runnable proceed = () -> connect(project);
        show(StartViews.setup(shared.setup(), proceed));
        if (demo) {
            shared.setup().install(proceed);
        }
    }

    private void connect(Project project) {
        Node another = Ui.button("Open another project…", () -> OpenSheet.show(shared, this));
        show(StartViews.opening(
                project.name(),
                new OperationView(opening),
                Ui.when(opening.running().not(), another)));
        opening.start("Starting the database", progress -> precedent.open(project.root(), progress), session -> {
            shared.preferences().put(SET_UP, true);
            shared.recent().add(project.root());
            closeGuard.watch(session.runs());
            reset();
            var view = new ProjectView(shared, this, project, session, commands, server);
            projectView = Optional.of(view);
            screen.setCenter(view);
        });
    }

    private void show(Node view) {
        reset();
        screen.setCenter(view);
    }

    private void reset() {
        opening.cancel();
        Optional<Session> was = projectView.map(ProjectView::session);
        leaveProject();
        CompletableFuture<?> stopped = left;
        was.ifPresent(session -> shared.calls()
                .run(
                        () -> {
                            stopped.join();
                            precedent.release(session);
                        },
                        () -> closeGuard.forget(session.runs())));
        shared.dialogs().closeAll();
        shared.toasts().clear();
        shared.stage().setTitle("Precedent");
        commands = WindowCommands.of(shared, this);
    }

    private void leaveProject() {
        projectView.ifPresent(view -> left = view.close());
        projectView = Optional.empty();
    }

    private void runShortcut(KeyEvent press) {
        if (shared.dialogs().isOpen() || belongsToControl(press)) {
            return;
        }
        commands.boundTo(press).ifPresent(command -> {
            press.consume();
            if (command.available()) {
                command.run();
            } else {
                shared.toasts().tell(command.obstacle().getValue());
            }
        });
    }

    /// Plain keys, Enter, and Undo while there is typing to undo, are a text field's own; Alt+Down is a combo box's.
    private static boolean belongsToControl(KeyEvent press) {
        boolean plain = !press.isShortcutDown()
                && !press.isAltDown()
                && !press.getCode().isFunctionKey();
        return switch (press.getTarget()) {
            case TextInputControl input ->
                plain || press.getCode() == KeyCode.ENTER || (press.getCode() == KeyCode.Z && input.isUndoable());
            case ComboBoxBase<?> _ -> press.isAltDown();
            default -> false;
        };
    }
}
