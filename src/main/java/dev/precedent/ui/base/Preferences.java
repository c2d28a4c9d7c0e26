package dev.precedent.ui.base;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// What the window remembers between launches. It is read before the window opens and written off the FX thread.
public final class Preferences {
    private static final Logger LOG = LoggerFactory.getLogger(Preferences.class);

    private final Properties values = new Properties();
    private final Path file;
    private final AtomicBoolean unsaved = new AtomicBoolean();

    private Preferences(Path file) {
        this.file = file;
    }

    /// Reads `window.properties` in the data folder. A damaged file costs only the layout.
    public static Preferences in(Path home) {
        var preferences = new Preferences(home.resolve("window.properties"));
        if (Files.exists(preferences.file)) {
            try (Reader reader = Files.newBufferedReader(preferences.file)) {
                preferences.values.load(reader);
            } catch (IOException | IllegalArgumentException e) {
                LOG.warn("Could not read {}", preferences.file, e);
            }
        }
        return preferences;
    }

    public String text(String key, String fallback) {
        return values.getProperty(key, fallback).strip();
    }

    public boolean flag(String key) {
        return Boolean.parseBoolean(text(key, ""));
    }

    public double number(String key, double fallback) {
        String text = text(key, "");
        return text.matches("-?\\d{1,9}(\\.\\d+)?") ? Double.parseDouble(text) : fallback;
    }

    public void put(String key, Object value) {
        values.compute(key, (_, _) -> value.toString().isEmpty() ? null : value.toString());
        if (unsaved.compareAndSet(false, true)) {
            CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS).execute(this::save);
        }
    }

    /// Writes what has changed, now.
    public synchronized void save() {
        if (!unsaved.getAndSet(false)) {
            return;
        }
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            try (Writer writer = Files.newBufferedWriter(file)) {
                values.store(writer, "Precedent's window");
            }
        } catch (IOException e) {
            LOG.warn("Could not write {}", file, e);
        }
    }
}
