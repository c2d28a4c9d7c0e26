package dev.precedent.workspace.check;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// The file system as a confined check sees it: read-only but for what is said here. What is said of a deeper path
/// wins, and of the same path, what is said last. A path that does not exist is passed over.
final class Mounts {
    /// Bubblewrap takes 9,000 arguments, and a mount needs three.
    private static final int MOST = 2_000;

    private static final int MOST_LINK_HOPS = 40;

    /// What tools can make again, and refuse to work without writing to.
    private static final Set<String> REBUILT =
            Set.of("go-build pip uv ccache sccache zig bazel _logs .vite .vite-temp .tmp .locks".split(" "));

    /// Where tools keep what they have downloaded, beside their locks and logs.
    private static final Set<String> CACHES = Set.of(".cache", ".npm", ".m2", "repository");

    private enum Kind {
        /// Empty at first, so that links and other mounts can be made in it.
        BLANK,
        READ,
        LINK,
        OTHER
    }

    private record Mount(Kind kind, List<String> options) {}

    private final NavigableMap<Path, Mount> mounts = new TreeMap<>();
    private final Predicate<Path> canOverlay;

    Mounts(Predicate<Path> canOverlay) {
        this.canOverlay = canOverlay;
    }

    /// Shows an empty folder or file in its place.
    void hide(Path path) {
        real(path).filter(real -> real.getParent() != null).ifPresent(real -> {
            if (Files.isDirectory(real)) {
                put(real, Kind.BLANK, "--tmpfs", real);
            } else {
                put(real, Kind.OTHER, "--dev-bind", "/dev/null", real);
            }
        });
    }

    /// Keeps something readable that may lie in a hidden folder. It never uncovers such a folder itself.
    void read(Path path) {
        reach(path)
                .filter(real -> real.getParent() != null && !mounts.containsKey(real))
                .ifPresent(real -> put(real, Kind.READ, "--ro-bind-try", real, real));
    }

    void write(Path path) {
        reach(path).ifPresent(real -> put(real, Kind.OTHER, "--bind", real, real));
    }

    /// Lets a check write in a folder, and throws that away. Without an overlay it can only add to the folder and to
    /// the caches in it.
    void pretendWritable(Path path) {
        reach(path).filter(real -> real.getParent() != null && !isBlank(real)).ifPresent(real -> {
            if (!Files.isDirectory(real)) {
                read(real);
            } else if (canOverlay.test(real)) {
                mounts.put(real, new Mount(Kind.OTHER, Bubblewrap.overlay(real)));
            } else {
                refill(real);
            }
        });
    }

    /// Puts a writable folder of Precedent's own in the place of another.
    void replace(Path path, Path own) {
        real(path).ifPresent(real -> put(real, Kind.BLANK, "--bind", own, real));
    }

    void readAt(Path place, Path source) {
        put(place, Kind.OTHER, "--ro-bind", source, place);
    }

    /// Fills a hidden folder with links to what `source` holds, around whatever is mounted in it.
    void redirect(Path hidden, Path source) {
        for (Path child : children(source)) {
            Path place = hidden.resolve(requireNonNull(child.getFileName()));
            if (mounts.containsKey(place) || mounts.size() >= MOST) {
                continue;
            }
            if (mounts.keySet().stream().noneMatch(mounted -> mounted.startsWith(place))) {
                put(place, Kind.LINK, "--symlink", child, place);
            } else if (Files.isDirectory(child, NOFOLLOW_LINKS)) {
                redirect(place, child);
            }
        }
    }

    /// For bubblewrap, with each folder before what it holds.
    List<String> options() {
        var made = new TreeMap<Path, Kind>();
        var options = new ArrayList<String>();
        mounts.forEach((path, mount) -> {
            Kind around = Kind.READ;
            for (Path above = path.getParent(); above != null; above = above.getParent()) {
                if (made.containsKey(above)) {
                    around = made.get(above);
                    break;
                }
            }
            boolean visibleAnyway = (mount.kind() == Kind.READ || mount.kind() == Kind.LINK) && around != Kind.BLANK;
            if (!visibleAnyway) {
                made.put(path, mount.kind());
                options.addAll(mount.options());
            }
        });
        return options;
    }

    static Optional<Path> real(Path path) {
        try {
            return Optional.of(path.toRealPath());
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    private void refill(Path folder) {
        List<Path> children = children(folder);
        if (mounts.size() + children.size() > MOST) {
            read(folder);
            return;
        }
        put(folder, Kind.BLANK, "--tmpfs", folder);
        for (Path child : isRebuilt(folder) ? List.<Path>of() : children) {
            if (Files.isSymbolicLink(child)) {
                keepLink(child);
            } else if (isRebuilt(child)) {
                put(child, Kind.BLANK, "--tmpfs", child);
            } else if (CACHES.contains(name(child))) {
                pretendWritable(child);
            } else if (Files.isDirectory(child) || Files.isRegularFile(child)) {
                read(child);
            }
        }
    }

    /// A package's cache holds nothing that cannot be made again; a home's also holds installed tools.
    private static boolean isRebuilt(Path folder) {
        boolean inCache = name(folder.resolveSibling("")).matches("\\.cache|\\.npm");
        return Files.isDirectory(folder)
                && (folder.endsWith("node_modules/.cache")
                        || (REBUILT.contains(name(folder))
                                && (inCache || name(folder).startsWith("."))));
    }

    /// The real path, with the links on the way to it kept.
    private Optional<Path> reach(Path path) {
        Optional<Path> real = real(path);
        if (real.isPresent() && !real.get().equals(path)) {
            keepLinksTo(path.toAbsolutePath(), 0);
        }
        return real;
    }

    private void keepLinksTo(Path path, int hops) {
        Path parent = path.getParent();
        if (parent == null || hops > MOST_LINK_HOPS) {
            return;
        }
        keepLinksTo(parent, hops);
        if (Files.isSymbolicLink(path)) {
            real(parent)
                    .ifPresent(folder -> keepLink(folder.resolve(name(path)))
                            .ifPresent(target -> keepLinksTo(folder.resolve(target), hops + 1)));
        }
    }

    private Optional<Path> keepLink(Path link) {
        try {
            Path target = Files.readSymbolicLink(link);
            put(link, Kind.LINK, "--symlink", target, link);
            return Optional.of(target);
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    private boolean isBlank(Path path) {
        Mount mount = mounts.get(path);
        return mount != null && mount.kind() == Kind.BLANK;
    }

    private void put(Path path, Kind kind, Object... options) {
        mounts.put(
                path, new Mount(kind, Stream.of(options).map(Object::toString).toList()));
    }

    private static String name(Path path) {
        return String.valueOf(path.getFileName());
    }

    private static List<Path> children(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        } catch (IOException | UncheckedIOException _) {
            return List.of();
        }
    }
}
