package dev.precedent.workspace.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// A process and everything that it starts.
///
/// A child whose parent has exited is no longer anyone's descendant, so descendants are noted while they can be seen.
/// On Linux two more signs find those that were missed: the session that the tree starts in, and a mark in its
/// environment, which a daemon keeps when it leaves the session.
final class ProcessTree implements AutoCloseable {
    private static final String MARK = "PRECEDENT_CHECK";
    private static final Path PROC = Path.of("/proc");
    private static final Optional<Path> SETSID = Stream.of("/usr/bin/setsid", "/bin/setsid")
            .map(Path::of)
            .filter(Files::isExecutable)
            .findFirst();

    /// A process can start another between being seen and being killed.
    private static final int MOST_SWEEPS = 20;

    private final Process root;
    private final String mark;
    private final Set<ProcessHandle> noted = new HashSet<>();
    private boolean ended;

    private ProcessTree(Process root, String mark) {
        this.root = root;
        this.mark = mark;
    }

    static ProcessTree start(ProcessBuilder builder, String mark) throws IOException {
        builder.environment().put(MARK, mark);
        builder.command(Stream.concat(SETSID.map(Path::toString).stream(), builder.command().stream())
                .toList());
        return new ProcessTree(Parent.start(builder), mark);
    }

    static void endMarked(String mark) {
        sweep(process -> isMarked(process, mark));
    }

    Process root() {
        return root;
    }

    void noteDescendants() {
        noted.removeIf(process -> !process.isAlive());
        root.descendants().forEach(noted::add);
    }

    void end() {
        if (!ended) {
            ended = true;
            noteDescendants();
            // Through the handle, since Process.destroy would close the output before it is all read.
            root.toHandle().destroyForcibly();
            sweep(process -> noted.contains(process) || isInSession(process) || isMarked(process, mark));
        }
    }

    @Override
    public void close() {
        end();
    }

    private static void sweep(Predicate<ProcessHandle> belongs) {
        var killed = new HashSet<ProcessHandle>();
        for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
            List<ProcessHandle> found =
                    ProcessHandle.allProcesses().filter(belongs).toList();
            found.forEach(ProcessHandle::destroyForcibly);
            if (!killed.addAll(found)) {
                return;
            }
        }
    }

    private boolean isInSession(ProcessHandle process) {
        // After the program's name, which may hold anything, come its state, parent, group and session.
        String stat = procFile(process, "stat");
        List<String> fields =
                List.of(stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", 5));
        return fields.size() == 5 && fields.get(3).equals(Long.toString(root.pid()));
    }

    private static boolean isMarked(ProcessHandle process, String mark) {
        String entry = new String((MARK + "=" + mark + "\0").getBytes(UTF_8), ISO_8859_1);
        return procFile(process, "environ").contains(entry);
    }

    private static String procFile(ProcessHandle process, String name) {
        try {
            return Files.readString(PROC.resolve(Long.toString(process.pid()), name), ISO_8859_1);
        } catch (IOException _) {
            // It has ended, it is another user's, or this is not Linux.
            return "";
        }
    }
}
