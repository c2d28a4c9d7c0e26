package dev.precedent.workspace.check;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.project.Confinement;
import dev.precedent.model.project.ProjectConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Decides what one confined check can see and change.
///
/// @param scratch an empty folder that no earlier check has had, and so cannot have planted links in
/// @param own Precedent's environment
record Sandbox(Site site, Confinement confinement, Path scratch, Map<String, String> own) {
    /// A socket can be connected to even on a read-only mount, and these are where sockets lie.
    private static final List<String> SHARED =
            List.of("/run", "/var/run", "/var/tmp", "/var/snap", "/var/lib/incus", "/nix/var/nix/daemon-socket");

    /// What the system itself keeps among them.
    private static final List<String> SYSTEM = List.of("/run/current-system", "/run/opengl-driver", "/etc/resolv.conf");

    /// As deep as git follows them.
    private static final int MOST_BORROWINGS = 6;

    Map<String, String> variables() {
        return Variables.confined(own, confinement);
    }

    /// Bubblewrap's options.
    List<String> prepare(Mounts mounts) throws IOException {
        Path files = site.files().toRealPath();
        Path checkout = site.checkout().toRealPath();
        List<Path> homes = Stream.concat(
                        Variables.paths(own, Pattern.compile("HOME")),
                        Stream.of(Path.of(System.getProperty("user.home"))))
                .distinct()
                .toList();
        // A repository of dotfiles is the home, which holds the toolchains.
        boolean hidesCheckout =
                homes.stream().flatMap(home -> Mounts.real(home).stream()).noneMatch(home -> home.startsWith(checkout));

        SHARED.stream().map(Path::of).forEach(mounts::hide);
        mounts.replace(Path.of("/tmp"), Files.createDirectory(scratch.resolve("tmp")));
        if (hidesCheckout) {
            mounts.hide(checkout);
        }
        homes.forEach(mounts::pretendWritable);
        Variables.caches(variables()).forEach(mounts::pretendWritable);
        site.links().stream().map(checkout::resolve).forEach(mounts::pretendWritable);
        Variables.tools(variables()).stream()
                .filter(path -> !hidesCheckout
                        || !path.startsWith(checkout)
                        || !Files.exists(files.resolve(checkout.relativize(path))))
                .forEach(mounts::read);
        SYSTEM.stream().map(Path::of).forEach(mounts::read);
        mounts.read(OwnJava.HOME);
        Credentials.hide(mounts, homes, own, scratch);
        for (String path : confinement.writable()) {
            mounts.write(writable(path, homes.getFirst(), checkout));
        }
        mounts.hide(site.home());
        mounts.write(files);
        lendGit(mounts);
        if (hidesCheckout) {
            // Editable installs and workspaces' packages point into the checkout, and should find the changed code.
            mounts.redirect(checkout, files);
        }

        var options = new ArrayList<>(mounts.options());
        options.addAll(List.of("--chdir", files.toString()));
        if (confinement.network()) {
            options.add("--share-net");
        }
        return options;
    }

    private Path writable(String typed, Path home, Path checkout) throws IOException {
        Path path = typed.matches("~(/.*)?") ? Path.of(home + typed.substring(1)) : checkout.resolve(typed);
        if (!Files.exists(path)) {
            throw refused(typed, "does not exist. Make it, or take it off the list");
        }
        Path real = path.toRealPath();
        if (real.getParent() == null) {
            throw refused(typed, "is everything. Write `confine: false` instead");
        }
        Path data = site.home().toRealPath();
        if (real.startsWith(data) && !(real.startsWith(checkout) && checkout.startsWith(data))) {
            throw refused(typed, "belongs to Precedent. Take it off the list");
        }
        return path;
    }

    /// A check gets a copy of the repository, since Precedent's git would obey a hook or filter put in the real one.
    private void lendGit(Mounts mounts) throws IOException {
        Path git = site.git().toRealPath();
        Path copy = scratch.resolve("git");
        for (String folder : List.of("objects/info", "refs", "info")) {
            Files.createDirectories(copy.resolve(folder));
        }
        for (String file : List.of("HEAD", "config", "index", "packed-refs", "shallow", "info/attributes")) {
            if (Files.exists(git.resolve(file))) {
                Files.copy(git.resolve(file), copy.resolve(file), COPY_ATTRIBUTES);
            }
        }
        Path borrowed = git.resolveSibling("objects");
        Files.writeString(copy.resolve("objects/info/alternates"), borrowed + "\n");
        mounts.replace(git, copy);
        mounts.readAt(borrowed, git.resolve("objects"));
        readBorrowed(mounts, git.resolve("objects"), 0);
    }

    private static void readBorrowed(Mounts mounts, Path objects, int depth) throws IOException {
        Path alternates = objects.resolve("info/alternates");
        if (depth < MOST_BORROWINGS && Files.isRegularFile(alternates)) {
            for (String line : Files.readAllLines(alternates)) {
                if (!line.isBlank() && !line.startsWith("#")) {
                    mounts.read(objects.resolve(line));
                    readBorrowed(mounts, objects.resolve(line), depth + 1);
                }
            }
        }
    }

    private static PrecedentException refused(String path, String why) {
        return PrecedentException.badInput(
                "\"%s\", under `confine.writable` in %s, %s.".formatted(path, ProjectConfig.FILE_NAME, why));
    }
}
