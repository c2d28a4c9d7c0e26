package dev.precedent.services.install;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.setup.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/// The installer of last resort: one static executable from its makers' releases.
final class Micromamba {
    private static final String RELEASES = "https://github.com/mamba-org/micromamba-releases/releases/latest/download";

    private final Path folder;
    private final DownloadSite releases;
    private final Downloads downloads;

    Micromamba(Path folder, Map<String, String> env) {
        this.folder = folder;
        this.releases = new DownloadSite(env, "MICROMAMBA_RELEASES", RELEASES);
        this.downloads = new Downloads(env);
    }

    Path require(Progress progress) {
        Path executable = folder.resolve(Platform.current().executable("micromamba"));
        return InstallLock.holding(
                folder.resolve("micromamba.lock"),
                () -> progress.say("Waiting for another process to download micromamba"),
                () -> Files.isExecutable(executable) ? executable : download(executable, progress));
    }

    private Path download(Path executable, Progress progress) {
        String asset = asset(Platform.current(), System.getProperty("os.arch"));
        try {
            String sha256 =
                    downloads.text(releases.resolve(asset + ".sha256")).strip().split("\\s", 2)[0];
            downloads.save(new Downloads.Item("micromamba", releases.resolve(asset), 0, sha256), executable, progress);
            executable.toFile().setExecutable(true);
            return executable;
        } catch (IOException e) {
            throw PrecedentException.unavailable(
                    "Could not download micromamba: %s. Try again, or put micromamba, mamba or conda on the PATH."
                            .formatted(e.getMessage()),
                    e);
        }
    }

    static String asset(Platform platform, String architecture) {
        boolean arm = architecture.equals("aarch64");
        return switch (platform) {
            case LINUX -> arm ? "micromamba-linux-aarch64" : "micromamba-linux-64";
            case MAC -> arm ? "micromamba-osx-arm64" : "micromamba-osx-64";
            case WINDOWS -> "micromamba-win-64";
        };
    }
}
