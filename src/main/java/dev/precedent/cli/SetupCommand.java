package dev.precedent.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
        name = "setup",
        description = "Install whatever is missing: MongoDB, Ollama and a model.",
        footer = {"  precedent setup", "  precedent setup --json"})
record SetupCommand(Invocation invocation) implements Callable<Answer> {
    @Override
    public Answer call() {
        return DoctorCommand.report(invocation, invocation.precedent().setup().install(invocation.progress()));
    }
}
