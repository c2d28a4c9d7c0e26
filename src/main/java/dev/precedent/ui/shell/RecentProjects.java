package dev.precedent.ui.shell;

import static java.util.stream.Collectors.joining;

import dev.precedent.ui.base.Preferences;
import dev.precedent.ui.base.Texts;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/// The folders last opened, latest first.
final class RecentProjects {
    private static final String KEY = "recent";
    private static final int KEPT = 8;

    private final Preferences preferences;

    RecentProjects(Preferences preferences) {
        this.preferences = preferences;
    }

    List<String> folders() {
        return preferences.text(KEY, "").lines().toList();
    }

    void add(Path folder) {
        preferences.put(
                KEY,
                Stream.concat(Stream.of(folder.toString()), folders().stream())
                        .distinct()
                        .limit(KEPT)
                        .collect(joining("\n")));
    }

    static String nameOf(String folder) {
        return Texts.fileName(folder.replace('\\', '/'));
    }
}
