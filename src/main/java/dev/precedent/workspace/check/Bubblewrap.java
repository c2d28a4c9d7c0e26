package dev.precedent.workspace.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.Cancelled;
import dev.precedent.model.Words;
import dev.precedent.model.setup.Part;
import dev.precedent.model.setup.Platform;
import dev.precedent.model.setup.SearchPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The program that confines checks. What it can do is found by running it: a kernel, a container or AppArmor may
/// forbid what an installed one needs.
public final class Bubblewrap {
    private static final Duration PROBE_LIMIT = Duration.ofSeconds(30);

    /// Root would otherwise keep the right to undo the mounts.
    private static final List<String> ISOLATION =
            List.of("--unshare-all --cap-drop ALL --die-with-parent --new-session --ro-bind / / --dev /dev --proc /proc"
                    .split(" "));

    private static @Nullable Bubblewrap installed;

    private final String program;
    private final Optional<String> obstacle;
    private final Map<Path, Boolean> overlays = new ConcurrentHashMap<>();

    /// @param searchPath folders to look in, as in `PATH`
    Bubblewrap(String searchPath) {
        program = SearchPath.of(Map.of("PATH", searchPath))
                .findFile("bwrap")
                .map(Path::toString)
                .orElse("");
        if (!isLinux()) {
            obstacle = Optional.of("confining needs Linux");
        } else if (program.isEmpty()) {
            obstacle = Optional.of("bubblewrap is not installed");
        } else {
            obstacle = failure(List.of()).map("bubblewrap does not work here (%s)"::formatted);
        }
    }

    /// This machine's, which is tried once in a process.
    public static synchronized Bubblewrap installed() {
        if (installed == null) {
            installed = new Bubblewrap(requireNonNullElse(System.getenv("PATH"), "") + ":/usr/bin");
        }
        return installed;
    }

    /// Why checks cannot be confined here, as the end of a sentence; nothing if they can.
    public Optional<String> obstacle() {
        return obstacle;
    }

    /// Never a missing part, since runs work without it.
    public Part health() {
        if (obstacle.isEmpty()) {
            return new Part("checks", true, "Confined by bubblewrap, unless a project loosens that.", null);
        }
        String remedy = program.isEmpty()
                ? "To confine them, install it, for example with `sudo apt-get install bubblewrap`."
                : "To confine them, allow bubblewrap to make user namespaces. On Ubuntu 24.04, install `apparmor-profiles`, link `/usr/share/apparmor/extra-profiles/bwrap-userns-restrict` into `/etc/apparmor.d`, and reload AppArmor.";
        return new Part("checks", true, "Not confined: %s.".formatted(obstacle.get()), isLinux() ? remedy : null);
    }

    List<String> command(List<String> options, List<String> confined) {
        return Stream.of(List.of(program), ISOLATION, options, List.of("--"), confined)
                .flatMap(List::stream)
                .toList();
    }

    /// Whether writes to a folder can go to a layer that is thrown away. That takes bubblewrap 0.11 and a file system
    /// that allows it, and would hide whatever is mounted further down.
    boolean canOverlay(Path folder) {
        return overlays.computeIfAbsent(
                folder, _ -> !holdsMount(folder) && failure(overlay(folder)).isEmpty());
    }

    static List<String> overlay(Path folder) {
        return List.of("--overlay-src", folder.toString(), "--tmp-overlay", folder.toString());
    }

    private static boolean holdsMount(Path folder) {
        try {
            return new String(Files.readAllBytes(Path.of("/proc/self/mounts")), UTF_8)
                    .contains(" " + folder.toString().replace(" ", "\\040") + "/");
        } catch (IOException _) {
            return true;
        }
    }

    private Optional<String> failure(List<String> options) {
        var builder = new ProcessBuilder(command(options, List.of("/bin/sh", "-c", ":"))).redirectErrorStream(true);
        try {
            Process probe = Parent.start(builder);
            try {
                var output = BoundedOutput.reading(probe.getInputStream());
                if (!probe.waitFor(PROBE_LIMIT)) {
                    return Optional.of("it does not answer");
                }
                return probe.exitValue() == 0
                        ? Optional.empty()
                        : Optional.of(Words.shorten(output.text().strip(), 200));
            } finally {
                probe.destroyForcibly();
            }
        } catch (IOException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        } catch (InterruptedException e) {
            throw Cancelled.by(e);
        }
    }

    private static boolean isLinux() {
        return Platform.current() == Platform.LINUX;
    }
}
