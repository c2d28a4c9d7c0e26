package dev.precedent.services.install;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.setup.Bytes;
import dev.precedent.model.setup.Platform;
import dev.precedent.model.setup.SearchPath;
import dev.precedent.services.CondaLayout;
import dev.precedent.services.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/// Finds a program on the `PATH` or in the cache, and installs it into the cache when it is in neither.
public final class Programs {
    /// Written last. A conda environment cannot be moved into place, so this is what tells a whole one from a part.
    private static final String INSTALLED = ".installed";

    private final Path root;
    private final Map<String, String> env;

    public Programs(Folders folders, Map<String, String> env) {
        this.root = folders.cache().resolve("programs");
        this.env = Map.copyOf(env);
    }

    /// The program's executable, if it is there. Installs nothing.
    public Optional<Path> find(CondaProgram program) {
        return onPath(program.command()).or(() -> cached(program));
    }

    /// The program's executable, installed first if need be. Processes that ask at once share one installation.
    public Path require(CondaProgram program, Progress progress) {
        return find(program)
                .orElseGet(() -> InstallLock.holding(
                        root.resolve(program.command() + ".lock"),
                        () -> progress.say("Waiting for another process to install " + program.title()),
                        () -> cached(program).orElseGet(() -> install(program, progress))));
    }

    public Optional<Path> onPath(String command) {
        return SearchPath.of(env).find(command);
    }

    private Optional<Path> cached(CondaProgram program) {
        return Files.exists(prefix(program).resolve(INSTALLED)) ? inPrefix(program) : Optional.empty();
    }

    private Path install(CondaProgram program, Progress progress) {
        Path prefix = prefix(program);
        Path packages = root.resolve(program.command() + ".packages");
        try {
            Path installer = installer(progress);
            progress.say("Installing " + program.title() + " from conda-forge");
            FileTrees.delete(prefix);
            Subprocess.Result result = Subprocess.run(
                    List.of(
                            installer.toString(),
                            "create",
                            "--yes",
                            "--quiet",
                            "--prefix",
                            prefix.toString(),
                            "--override-channels",
                            "--channel",
                            "conda-forge",
                            program.condaSpec()),
                    installerEnv(packages));
            Path executable = inPrefix(program)
                    .filter(_ -> result.ok())
                    .orElseThrow(() -> PrecedentException.unavailable(
                            "Could not install %s from conda-forge. Check the connection and run `precedent setup`, or put `%s` on the PATH. %s said: %s"
                                    .formatted(
                                            program.title(),
                                            program.command(),
                                            installer.getFileName(),
                                            result.lastLines())));
            FileTrees.delete(packages);
            Files.writeString(prefix.resolve(INSTALLED), program.condaSpec());
            progress.say("Installed %s (%s) in %s"
                    .formatted(program.title(), Bytes.describe(FileTrees.size(prefix)), prefix));
            return executable;
        } catch (IOException e) {
            throw PrecedentException.unavailable(
                    "Could not install %s in %s: %s".formatted(program.title(), prefix, e), e);
        }
    }

    private Path installer(Progress progress) {
        return Stream.of("micromamba", "mamba", "conda")
                .flatMap(command -> onPath(command).stream())
                .findFirst()
                .orElseGet(() -> new Micromamba(root, env).require(progress));
    }

    /// The user's mirrors and proxies apply, and the user's own environments are left alone.
    private Map<String, String> installerEnv(Path packages) {
        var settings = new HashMap<>(env);
        settings.put("MAMBA_ROOT_PREFIX", packages.toString());
        settings.put("CONDA_PKGS_DIRS", packages.resolve("pkgs").toString());
        settings.put("CONDA_REGISTER_ENVS", "false");
        settings.put("MAMBA_REGISTER_ENVS", "false");
        return settings;
    }

    private Path prefix(CondaProgram program) {
        return root.resolve(program.command());
    }

    private Optional<Path> inPrefix(CondaProgram program) {
        return new CondaLayout(Platform.current()).programs(prefix(program)).find(program.command());
    }
}
