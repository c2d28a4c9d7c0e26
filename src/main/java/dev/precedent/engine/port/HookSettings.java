package dev.precedent.engine.port;

import dev.precedent.model.turn.Editor;
import java.nio.file.Path;
import java.util.List;

/// Precedent's entries in clients' settings for one checkout.
public interface HookSettings {
    Path install(Editor editor, List<String> launcher);

    Path remove(Editor editor);

    boolean isInstalled(Editor editor);
}
