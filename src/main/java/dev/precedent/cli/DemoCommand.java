package dev.precedent.cli;

import dev.precedent.cli.terminal.Style;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "demo",
        description = "Open the window on a fresh copy of the sample project.",
        footer = {"  precedent demo", "  precedent demo --no-window"})
final class DemoCommand implements Callable<Answer> {
    private final Invocation call;
    private final WindowOpener window;

    @Option(names = "--no-window", description = "Only make the copy, and say where it is.")
    boolean noWindow;

    record Copy(String project, List<String> suggestedTasks) {}

    DemoCommand(Invocation call, WindowOpener window) {
        this.call = call;
        this.window = window;
    }

    @Override
    public Answer call() {
        if (!noWindow) {
            WindowCommand.requireDisplay(call.shell(), "`precedent demo --no-window` makes a copy to try from here.");
        }
        Path folder = call.precedent().createDemo();
        var copy = new Copy(folder.toString(), call.precedent().settings(folder).suggestedTasks());
        if (!noWindow) {
            window.open(call.precedent(), folder, true);
        }
        return Answer.of(copy, page -> {
            page.line("The sample project is in " + folder);
            if (noWindow) {
                page.heading("Try there");
                copy.suggestedTasks()
                        .forEach(task -> page.line(Style.ACCENT.of("  precedent run " + Quoting.of(task))));
            }
        });
    }
}
