package dev.precedent.services;

import dev.precedent.model.setup.Part;
import dev.precedent.model.setup.Platform;
import dev.precedent.services.install.Programs;
import dev.precedent.services.install.Subprocess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/// Git is the one program that Precedent does not install: a developer's own is the one that knows their settings.
public final class GitCheck {
    private GitCheck() {}

    public static Part of(Programs programs, Map<String, String> env) {
        return programs.onPath("git")
                .flatMap(git -> version(git, env))
                .map(version -> new Part("git", true, version, null))
                .orElseGet(() -> new Part("git", false, "No working git is on the PATH.", remedy()));
    }

    private static Optional<String> version(Path git, Map<String, String> env) {
        try {
            return Optional.of(Subprocess.run(List.of(git.toString(), "--version"), env))
                    .filter(Subprocess.Result::ok)
                    .map(Subprocess.Result::lastLines);
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    private static String remedy() {
        return switch (Platform.current()) {
            case LINUX -> "Install it, for example with `sudo apt-get install git`.";
            case MAC -> "Install it with `xcode-select --install`.";
            case WINDOWS -> "Install it with `winget install Git.Git`.";
        };
    }
}
