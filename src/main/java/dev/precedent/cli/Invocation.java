package dev.precedent.cli;

import dev.precedent.cli.terminal.Input;
import dev.precedent.cli.terminal.ProgressMeter;
import dev.precedent.cli.terminal.ShellContext;
import dev.precedent.cli.terminal.Terminal;
import dev.precedent.cli.terminal.TextPage;
import dev.precedent.engine.api.Precedent;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.shape.Json;
import dev.precedent.model.AgentId;
import dev.precedent.model.Progress;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// What the commands of one command line share. Nothing is started until a command asks for it.
final class Invocation implements AutoCloseable {
    /// How runs name this front door.
    static final String CLIENT = "cli";

    private final Supplier<Precedent> starter;
    private final ShellContext shell;
    private final List<String> arguments;
    private final Terminal terminal;
    private final Input input;
    private final Progress progress;
    private Path folder;
    private @Nullable Precedent precedent;

    Invocation(Supplier<Precedent> starter, ShellContext shell, List<String> arguments) {
        this.starter = starter;
        this.shell = shell;
        this.arguments = arguments;
        this.terminal = new Terminal(shell, json());
        this.input = new Input(shell.in());
        this.progress = new ProgressMeter(terminal, InstantSource.system());
        this.folder = shell.folder();
    }

    /// Read from the arguments as typed, because it also decides how a line that does not parse is reported.
    boolean json() {
        return beforeDashes().contains(WindowCommand.JSON);
    }

    /// The arguments that may be options: after `--`, none is.
    List<String> beforeDashes() {
        return arguments.stream().takeWhile(argument -> !argument.equals("--")).toList();
    }

    ShellContext shell() {
        return shell;
    }

    Terminal terminal() {
        return terminal;
    }

    Input input() {
        return input;
    }

    Progress progress() {
        return progress;
    }

    /// `--project`, or else the caller's folder.
    Path folder() {
        return folder;
    }

    void useProject(Path project) {
        folder = project;
    }

    Precedent precedent() {
        if (precedent == null) {
            precedent = starter.get();
        }
        return precedent;
    }

    ProjectSettings settings() {
        return precedent().settings(folder);
    }

    Session session() {
        return precedent().open(folder, progress);
    }

    /// Where the details of a fault can be found.
    String logs() {
        return precedent == null
                ? "the data folder's logs"
                : precedent.home().resolve("logs").toString();
    }

    /// The agent as the project spells it, refused if there is none, so that a slip does not pass for "no results".
    @Nullable
    AgentId known(@Nullable AgentId agent) {
        return agent == null ? null : settings().roster().require(agent).id();
    }

    /// A path as the caller would type it into a command.
    String typed(Path path) {
        return Quoting.of((path.startsWith(shell.folder()) && !path.equals(shell.folder())
                        ? shell.folder().relativize(path)
                        : path)
                .toString());
    }

    /// Prints a page now, unless standard output is kept for JSON.
    void tell(Consumer<TextPage> layout) {
        if (!json()) {
            TextPage page = terminal.newPage();
            layout.accept(page);
            terminal.print(page);
        }
    }

    /// Asks, if a person is there. Only a typed yes is consent.
    boolean confirm(String question) {
        if (!terminal.canAsk()) {
            return false;
        }
        terminal.printRaw(question + " [y/N] ");
        return input.nextLine()
                .filter(reply -> reply.strip().matches("(?i)y|yes"))
                .isPresent();
    }

    /// Prints an answer, as JSON or for a person.
    void show(Answer answer) {
        if (json() && answer.shape() != null) {
            terminal.printRaw(Json.write(answer.shape()) + "\n");
        }
        tell(answer.page());
    }

    @Override
    public void close() {
        if (precedent != null) {
            precedent.close();
        }
    }

    /// A path as typed, which is from the current folder, unless neither that nor the path is in the project.
    String inProject(String typed) {
        try {
            Path root = settings().project().root();
            Path folder = shell.folder().toRealPath();
            Path file = folder.resolve(typed).normalize();
            return folder.startsWith(root) || file.startsWith(root) ? file + (typed.endsWith("/") ? "/" : "") : typed;
        } catch (InvalidPathException | IOException _) {
            return typed;
        }
    }
}
