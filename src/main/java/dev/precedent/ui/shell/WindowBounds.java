package dev.precedent.ui.shell;

import dev.precedent.ui.base.Preferences;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/// The window's size and place, from one launch to the next.
final class WindowBounds {
    private static final double LEAST_WIDTH = 1100;
    private static final double LEAST_HEIGHT = 700;

    private WindowBounds() {}

    static void remember(Stage stage, Preferences preferences) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width =
                Math.max(LEAST_WIDTH, preferences.number("window.width", Math.min(1480, screen.getWidth() * 0.9)));
        double height =
                Math.max(LEAST_HEIGHT, preferences.number("window.height", Math.min(920, screen.getHeight() * 0.9)));
        stage.setMinWidth(LEAST_WIDTH);
        stage.setMinHeight(LEAST_HEIGHT);
        stage.setWidth(width);
        stage.setHeight(height);
        double x = preferences.number("window.x", Double.NaN);
        double y = preferences.number("window.y", Double.NaN);
        // The screen that it was on may have been unplugged since.
        if (Screen.getScreens().stream().anyMatch(each -> each.getBounds().contains(x + width / 2, y + 20))) {
            stage.setX(x);
            stage.setY(y);
        }
        stage.setMaximized(preferences.flag("window.maximized"));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, _ -> {
            preferences.put("window.maximized", stage.isMaximized());
            if (!stage.isMaximized() && !stage.isFullScreen()) {
                preferences.put("window.x", stage.getX());
                preferences.put("window.y", stage.getY());
                preferences.put("window.width", stage.getWidth());
                preferences.put("window.height", stage.getHeight());
            }
        });
    }
}
