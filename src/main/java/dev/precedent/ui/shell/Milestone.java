package dev.precedent.ui.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.scene.Scene;
import org.slf4j.LoggerFactory;

/// A moment of the window's start, which the log records.
public enum Milestone {
    WINDOW("The window is on show"),
    PROJECT("The project is on show, with all its decisions");

    private final String words;

    Milestone(String words) {
        this.words = words;
    }

    /// Whether the log in this file records it.
    public boolean isIn(Path log) throws IOException {
        return Files.exists(log) && new String(Files.readAllBytes(log), UTF_8).contains(words);
    }

    /// A pulse ends only when the frame before it has been painted, so what the next one lays out is on the screen by
    /// the time that a third begins.
    void logOnceDrawn(Scene scene) {
        scene.addPreLayoutPulseListener(new Runnable() {
            private int pulses;

            @Override
            public void run() {
                if (++pulses < 3) {
                    Platform.requestNextPulse();
                } else {
                    scene.removePreLayoutPulseListener(this);
                    LoggerFactory.getLogger(Milestone.class).info(words);
                }
            }
        });
        Platform.requestNextPulse();
    }
}
