package dev.precedent.cli;

import dev.precedent.model.run.RunRequest;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "run",
        customSynopsis = "precedent run [--no-memory] [--apply] TASK",
        description = {
            "Hand a task to the agents, and watch them.",
            "They work in a private copy: your checkout stays untouched until you apply the change. Ctrl-C cancels the run."
        },
        footer = {
            "  precedent run \"Round the corners of the product card\"",
            "  precedent run --apply \"Fix the failing cart test\"",
            "  precedent run --json \"Where is the cart total computed?\""
        })
final class RunCommand implements Callable<Answer> {
    private final Invocation call;

    @Mixin
    FreeText task = new FreeText();

    @Option(names = "--no-memory", description = "Run without precedents, patterns and guards.")
    boolean noMemory;

    @Option(names = "--apply", description = RunWatch.APPLY)
    boolean apply;

    RunCommand(Invocation call) {
        this.call = call;
    }

    @Override
    public Answer call() {
        var request = new RunRequest(task.readTask(call), !noMemory, Invocation.CLIENT, null);
        return RunWatch.launch(call, apply, runs -> runs.start(request));
    }
}
