package dev.precedent.cli;

import dev.precedent.engine.shape.McpClient;
import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.DecisionStatus;
import java.nio.file.Path;
import picocli.CommandLine;

/// Every command, and the rules by which arguments are read.
final class Commands {
    private Commands() {}

    static CommandLine tree(Invocation call, Window window, Servers servers) {
        CommandLine root = new CommandLine(new WindowCommand(call, window))
                .addSubcommand(new DemoCommand(call, window))
                .addSubcommand(new SetupCommand(call))
                .addSubcommand(new DoctorCommand(call))
                .addSubcommand(new InitCommand(call))
                .addSubcommand(new TrustCommand(call))
                .addSubcommand(new RunCommand(call))
                .addSubcommand(new RunsCommand(call))
                .addSubcommand(new OutcomeCommand(call))
                .addSubcommand(new DecideCommand(call))
                .addSubcommand(new DecisionsCommand(call))
                .addSubcommand(new ReviewCommand(call))
                .addSubcommand(new RecallCommand(call))
                .addSubcommand(new BriefCommand(call))
                .addSubcommand(new AgentsCommand(call))
                .addSubcommand(new ImportCommand(call))
                .addSubcommand(new ExportCommand(call))
                .addSubcommand(new ModelsCommand(call))
                .addSubcommand(new DigestCommand(call))
                .addSubcommand(new ServeCommand(call, servers))
                .addSubcommand(new McpCommand(call, servers))
                .addSubcommand(new CompletionCommand(call));

        // What people type stays text: "@file" names no file of arguments, and "run" can be an option's value.
        root.setExpandAtFiles(false).setAllowSubcommandsAsOptionParameters(true);
        root.getSubcommands().values().stream()
                .filter(command -> command.getMixins().values().stream().anyMatch(FreeText.class::isInstance))
                .forEach(command -> command.setUnmatchedOptionsArePositionalParams(true));

        return root.setOverwrittenOptionsAllowed(true)
                .registerConverter(
                        Path.class, path -> call.shell().folder().resolve(path).normalize())
                .registerConverter(AgentId.class, AgentId::new)
                .registerConverter(McpClient.class, Converters.word(McpClient.class))
                .registerConverter(DecisionStatus.class, Converters.word(DecisionStatus.class))
                .registerConverter(OutcomeCommand.Verdict.class, Converters.word(OutcomeCommand.Verdict.class))
                .registerConverter(ExportCommand.Format.class, Converters.word(ExportCommand.Format.class))
                .registerConverter(CompletionCommand.Dialect.class, Converters.word(CompletionCommand.Dialect.class));
    }
}
