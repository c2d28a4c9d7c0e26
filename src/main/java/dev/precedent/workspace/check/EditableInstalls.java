package dev.precedent.workspace.check;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/// Has an unconfined check's Python import the worktree's code. An environment outside the checkout, such as conda's or
/// Poetry's, would import the developer's unchanged files, and the check would pass on those.
final class EditableInstalls {
    private static final String HOOK = "sitecustomize.py";

    private EditableInstalls() {}

    /// The environment, with a hook that every Python runs at its start.
    static Map<String, String> redirected(Map<String, String> own, Site site, Path scratch) throws IOException {
        try (InputStream hook = requireNonNull(EditableInstalls.class.getResourceAsStream("/checks/" + HOOK))) {
            Files.copy(hook, scratch.resolve(HOOK));
        }
        Files.writeString(
                scratch.resolve("folders"),
                site.checkout().toRealPath() + "\0" + site.files().toRealPath());
        var variables = new HashMap<>(own);
        variables.merge("PYTHONPATH", scratch.toString(), (earlier, hook) -> hook + File.pathSeparator + earlier);
        return variables;
    }
}
