package dev.precedent.cli;

import dev.precedent.model.run.ImplementerKind;
import dev.precedent.model.run.RunRequest;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "run",
        customSynopsis = "precedent run [--file PATH]... [OPTIONS] TASK",
        description = {
            "Hand a task to the agents, and watch them.",
            "They work in a private copy: your checkout stays untouched until you apply the change. Ctrl-C cancels the run."
        },
        footer = {
            "  precedent run \"Round the corners of the product card\"",
            "  precedent run --apply \"Fix the failing cart test\"",
            "  precedent run --file src/cart.js \"Round the total to cents\"",
            "  precedent run --json \"Where is the cart total computed?\""
        })
final class RunCommand implements Callable<Answer> {
    private final Invocation call;

    @Mixin
    FreeText task = new FreeText();

    @Mixin
    PinnedFiles pinned = new PinnedFiles();

    @Option(
            names = "--implementer",
            paramLabel = "planned|tools",
            description = "Work from a plan, or by tool calls. By default, as suits the model.")
    @Nullable
    ImplementerKind implementer;

    @Option(names = "--no-memory", description = "Run without precedents and patterns. Guards still hold.")
    boolean noMemory;

    @Option(names = "--apply", description = RunWatch.APPLY)
    boolean apply;

    RunCommand(Invocation call) {
        this.call = call;
    }

    @Override
    public Answer call() {
        var request = new RunRequest(
                task.readTask(call), !noMemory, Invocation.CLIENT, null, pinned.paths(call), implementer, null);
        return RunWatch.launch(call, apply, runs -> runs.start(request));
    }
}
