package dev.precedent.ui;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.precedent.engine.api.Precedent;
import dev.precedent.testing.TestApp;
import dev.precedent.ui.base.FxThread;
import dev.precedent.ui.base.Preferences;
import dev.precedent.ui.base.Theme;
import dev.precedent.ui.shell.Shell;
import dev.precedent.ui.state.EditorServer;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/// The real window on a real app, driven by a robot as a person would drive it.
///
/// A query is a CSS selector if it starts with `#` or `.`, and otherwise a control's text or accessible name. Every
/// method waits for what it needs, and while a dialog is open sees only that. A fault on the FX thread fails the test.
public final class TestWindow implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("window.patience", 90));

    static {
        System.setProperty("testfx.robot.write_sleep", "0");
        System.setProperty("testfx.robot.move_max_count", "1");
        try {
            FxToolkit.registerPrimaryStage();
        } catch (TimeoutException e) {
            throw new IllegalStateException(e);
        }
        Platform.setImplicitExit(false);
        Theme.loadFonts();
    }

    private final FxRobot robot = new FxRobot();
    private final List<Throwable> faults = new CopyOnWriteArrayList<>();
    private final Preferences preferences;
    private final Stage stage = onFx(Stage::new);
    private final Shell shell;

    public TestWindow(Precedent precedent, Path folder, boolean demo, EditorServer server) {
        preferences = Preferences.in(precedent.home());
        shell = onFx(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((_, fault) -> faults.add(fault));
            var opened = new Shell(stage, precedent, preferences, server);
            stage.setX(0);
            stage.setY(0);
            opened.launch(folder, demo);
            return opened;
        });
    }

    public TestWindow(Precedent precedent, Path folder) {
        this(precedent, folder, false, EditorServer.NONE);
    }

    /// Opens the app's project, and waits until it is on show.
    public static TestWindow on(TestApp app) {
        TestWindow window = afterSetUp(app, app.repo.root());
        window.find("#task");
        return window;
    }

    /// Launches in a folder as on any day but the first, when the doctor has to look before a project opens.
    public static TestWindow afterSetUp(TestApp app, Path folder) {
        Preferences remembered = Preferences.in(app.home);
        remembered.put(Shell.SET_UP, true);
        remembered.save();
        return new TestWindow(app.precedent(), folder);
    }

    public TestWindow click(String query) {
        Node node = until(
                "an enabled " + query,
                () -> matching(query).filter(found -> !found.isDisabled()).findFirst());
        Point2D middle = middleOf(node);
        // A sheet finds its height only in its second layout, and moves.
        if (middle == null || !middle.equals(middleOf(node))) {
            return click(query);
        }
        robot.clickOn(middle);
        return this;
    }

    private @Nullable Point2D middleOf(Node node) {
        return onFx(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
            reveal(node);
            Bounds bounds = node.localToScreen(node.getLayoutBounds());
            return bounds == null ? null : new Point2D(bounds.getCenterX(), bounds.getCenterY());
        });
    }

    /// Types into the control that has the focus.
    public TestWindow type(String text) {
        onFx(() -> {
            text.chars()
                    .mapToObj(Character::toString)
                    .forEach(character -> Event.fireEvent(
                            stage.getScene().getFocusOwner(),
                            new KeyEvent(
                                    KeyEvent.KEY_TYPED, character, "", KeyCode.UNDEFINED, false, false, false, false)));
            return true;
        });
        return this;
    }

    /// Presses the keys together.
    public TestWindow press(KeyCode... keys) {
        robot.push(keys);
        return this;
    }

    /// Runs the first command that the palette finds for these words.
    public TestWindow command(String words) {
        press(KeyCode.SHORTCUT, KeyCode.K).find("#palette-query");
        return type(words).press(KeyCode.ENTER);
    }

    public TestWindow runTask(String task) {
        return press(KeyCode.SHORTCUT, KeyCode.N).click("#task").type(task).press(KeyCode.ENTER);
    }

    public Node find(String query) {
        return until(query, () -> matching(query).findFirst());
    }

    public boolean has(String query) {
        return onFx(() -> matching(query).findAny().isPresent());
    }

    public TestWindow sees(String... texts) {
        return seesIn(".root", texts);
    }

    /// Waits until each text is part of what can be read in that node.
    public TestWindow seesIn(String query, String... texts) {
        until(
                List.of(texts) + " in " + query,
                () -> Optional.of(words(query)).filter(words -> Stream.of(texts).allMatch(words::contains)));
        return this;
    }

    public TestWindow seesNo(String text) {
        until("no " + text, () -> Optional.of(words(".root")).filter(words -> !words.contains(text)));
        return this;
    }

    /// All that can be read in that node now.
    public String text(String query) {
        return onFx(() -> words(query));
    }

    /// What the title bar's close button does.
    public TestWindow askToClose() {
        onFx(() -> {
            stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
            return true;
        });
        return this;
    }

    public void awaitClosed() {
        until("the window to close", () -> Optional.of(stage).filter(_ -> !stage.isShowing()));
    }

    /// Where the node is in the window, as drawn.
    public Bounds place(String query) {
        Node node = find(query);
        return onFx(() -> node.localToScene(node.getLayoutBounds()));
    }

    public Stage stage() {
        return stage;
    }

    /// The headless screen is 1,000 pixels high, and painting below it faults.
    public TestWindow resize(int width, int height) {
        onFx(() -> {
            stage.setWidth(width);
            stage.setHeight(height);
            return true;
        });
        until("the new size", () -> Optional.of(stage.getScene().getWidth()).filter(now -> now == width));
        return this;
    }

    public TestWindow screenshot(Path png) {
        WaitForAsyncUtils.waitForFxEvents();
        WritableImage image = onFx(() -> stage.getScene().snapshot(null));
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        var picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, width, height, pixels, 0, width);
        try {
            ImageIO.write(picture, "png", png.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    public static <T> T onFx(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, FxThread::run).join();
    }

    /// Waits until the probe, which runs on the FX thread, finds something.
    public <T> T until(String what, Supplier<Optional<T>> probe) {
        try {
            return await().dontCatchUncaughtExceptions()
                    .atMost(PATIENCE)
                    .pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(40))
                    .failFast(() -> !faults.isEmpty())
                    .until(() -> onFx(probe), Optional::isPresent)
                    .orElseThrow();
        } catch (RuntimeException e) {
            throw new AssertionError(
                    "Waited for " + what + ". The window says:\n" + text(".root"),
                    faults.isEmpty() ? e : faults.getFirst());
        }
    }

    @Override
    public void close() {
        shell.close();
        shell.closed().join();
        preferences.save();
        assertThat(faults).as("faults on the FX thread").isEmpty();
    }

    private Stream<Node> matching(String query) {
        Node root = stage.getScene().getRoot();
        if (query.equals(".root")) {
            return Stream.of(root);
        }
        Node scope = visible(root)
                .filter(Sheet.class::isInstance)
                .reduce((_, top) -> top)
                .orElse(root);
        if (query.startsWith("#") || query.startsWith(".")) {
            return visible(scope).filter(root.lookupAll(query)::contains);
        }
        return visible(scope)
                .filter(node -> query.equals(node.getAccessibleText())
                        || (node instanceof Labeled labeled && query.equals(labeled.getText())))
                .sorted(Comparator.comparing(node -> !(node instanceof ButtonBase)));
    }

    private String words(String query) {
        return matching(query)
                .flatMap(TestWindow::visible)
                .map(node -> switch (node) {
                    case TextFlow flow ->
                        flow.getChildren().stream()
                                .map(part -> part instanceof Text text ? text.getText() : "")
                                .collect(joining());
                    case Labeled labeled ->
                        requireNonNullElse(labeled.getText(), "").replace(Ui.HAIR, "");
                    case Text text
                    when !(text instanceof FontIcon)
                            && !(text.getParent() instanceof Labeled || text.getParent() instanceof TextFlow) ->
                        text.getText();
                    default -> "";
                })
                .filter(text -> !text.isEmpty())
                .collect(joining("\n"));
    }

    private static Stream<Node> visible(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        return node instanceof Parent parent
                ? Stream.concat(
                        Stream.of(node),
                        parent.getChildrenUnmodifiable().stream().flatMap(TestWindow::visible))
                : Stream.of(node);
    }

    private static void reveal(Node node) {
        for (Node above = node.getParent(); above != null; above = above.getParent()) {
            if (above instanceof ScrollPane scroll) {
                Node content = scroll.getContent();
                double room = scroll.getViewportBounds().getHeight();
                double hidden = content.getLayoutBounds().getHeight() - room;
                double y = content.sceneToLocal(node.localToScene(node.getLayoutBounds()))
                        .getCenterY();
                if (hidden > 0 && Math.abs(y - scroll.getVvalue() * hidden - room / 2) > room / 2 - 12) {
                    scroll.setVvalue(Math.clamp((y - room / 2) / hidden, 0, 1));
                    scroll.layout();
                }
            }
        }
    }
}
