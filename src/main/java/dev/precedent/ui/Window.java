package dev.precedent.ui;

import dev.precedent.engine.api.Precedent;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.ui.base.FxThread;
import dev.precedent.ui.base.Preferences;
import dev.precedent.ui.base.Theme;
import dev.precedent.ui.shell.Shell;
import dev.precedent.ui.state.EditorServer;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Opens the window, and keeps the calling thread until it closes.
public final class Window {
    /// Held, because the JDK forgets the level of a logger that nobody holds.
    private static final java.util.logging.Logger TOOLKIT_LOG = java.util.logging.Logger.getLogger("javafx");

    private static final Logger LOG = LoggerFactory.getLogger(Window.class);

    private Window() {}

    /// Shows the project around `folder`, or the recent projects if there is none. Interrupting closes the window.
    ///
    /// @param demo whether this is the sample project, for which what is missing is installed without asking
    public static void open(Precedent precedent, Path folder, boolean demo, EditorServer server) {
        Preferences preferences = Preferences.in(precedent.home());
        if (preferences.flag(Shell.SET_UP)) {
            precedent.prepare();
        }
        startToolkit();
        Theme.loadFonts();
        Platform.setImplicitExit(false);
        try {
            awaitClosing(CompletableFuture.supplyAsync(
                            () -> {
                                var shell = new Shell(new Stage(), precedent, preferences, server);
                                shell.launch(folder, demo);
                                return shell;
                            },
                            FxThread::run)
                    .join());
        } finally {
            // On a thread of its own, because both fail on one that has been interrupted.
            CompletableFuture.runAsync(preferences::save)
                    .whenCompleteAsync((_, _) -> Platform.exit())
                    .completeOnTimeout(null, 2, TimeUnit.SECONDS)
                    .join();
        }
    }

    private static void awaitClosing(Shell shell) {
        try {
            shell.closed().get();
        } catch (InterruptedException e) {
            shell.close();
            // On Ctrl-C the toolkit may be gone already, and never close it.
            shell.closed().completeOnTimeout(false, 1, TimeUnit.SECONDS).join();
            throw Cancelled.by(e);
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void startToolkit() {
        // JavaFX warns at every start that it is on the class path, which is where it is meant to be.
        TOOLKIT_LOG.setLevel(java.util.logging.Level.SEVERE);
        // On Ctrl-C JavaFX stops its renderer at once, and then prints a trace for each frame that it cannot draw.
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> System.setErr(new PrintStream(OutputStream.nullOutputStream()))));
        try {
            Platform.startup(() -> {
                Thread.currentThread().setUncaughtExceptionHandler((_, fault) -> report(fault));
                // A dock matches a window to its desktop entry by this name, which is otherwise "java". JavaFX has no
                // public way to set it.
                com.sun.glass.ui.Application.GetApplication().setName("Precedent");
            });
        } catch (RuntimeException | UnsatisfiedLinkError e) {
            throw PrecedentException.unavailable(
                    "The window needs a display, and on Linux GTK 3 (`sudo apt-get install libgtk-3-0`)."
                            + " `precedent --help` lists what works in a terminal.",
                    e);
        }
    }

    /// On a signal JavaFX takes its renderer down at once, and any event that is still on its way then fails.
    private static void report(Throwable fault) {
        if (!isExiting()) {
            LOG.error("The window's thread met a fault", fault);
        }
    }

    /// Hooks run side by side, so a flag set by one of ours could come after JavaFX's has done its work.
    static boolean isExiting() {
        try {
            Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
            return false;
        } catch (IllegalStateException _) {
            return true;
        }
    }
}
