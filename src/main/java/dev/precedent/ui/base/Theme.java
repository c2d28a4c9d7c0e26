package dev.precedent.ui.base;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.precedent.model.Words;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/// Light or dark: the system's choice until the person makes one.
public final class Theme {
    private static final String KEY = "theme";
    private static final List<String> SHEETS = List.of("base", "widgets", "shell", "run", "knowledge");
    private static final List<String> FONTS =
            List.of("inter/Inter-Regular.otf", "inter/Inter-SemiBold.otf", "jetbrains_mono/JetBrainsMono-Regular.ttf");

    /// What the person asked for.
    public enum Choice {
        SYSTEM,
        LIGHT,
        DARK
    }

    private final Preferences preferences;
    private final ObjectProperty<Choice> choice;
    private final BooleanBinding dark;

    public Theme(Preferences preferences) {
        this.preferences = preferences;
        choice = new SimpleObjectProperty<>(
                Words.parse(Choice.class, preferences.text(KEY, "")).orElse(Choice.SYSTEM));
        var system = Platform.getPreferences().colorSchemeProperty();
        dark = choice.isEqualTo(Choice.DARK)
                .or(choice.isEqualTo(Choice.SYSTEM).and(system.isEqualTo(ColorScheme.DARK)));
    }

    /// Reads the fonts, which is I/O: call it before the window opens, once the toolkit runs.
    public static void loadFonts() {
        FONTS.forEach(font -> Font.loadFont(resource("/com/formdev/flatlaf/fonts/" + font), 13));
    }

    /// Styles the scene now, and again at every change.
    public void dress(Scene scene) {
        dark.subscribe(isDark -> {
            scene.setUserAgentStylesheet((isDark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS());
            scene.getStylesheets()
                    .setAll(Stream.concat(Stream.of(isDark ? "dark" : "light"), SHEETS.stream())
                            .map(name -> resource("/css/" + name + ".css"))
                            .toList());
        });
    }

    public ObservableValue<Boolean> dark() {
        return dark;
    }

    public void choose(Choice chosen) {
        choice.set(chosen);
        preferences.put(KEY, Words.of(chosen));
    }

    public void toggle() {
        choose(dark.get() ? Choice.LIGHT : Choice.DARK);
    }

    /// The address of a bundled file.
    public static String resource(String path) {
        return requireNonNull(Theme.class.getResource(path), path).toExternalForm();
    }
}
