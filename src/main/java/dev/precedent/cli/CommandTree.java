package dev.precedent.cli;

import dev.precedent.engine.shape.McpClient;
import dev.precedent.model.AgentId;
import dev.precedent.model.eval.Arm;
import dev.precedent.model.eval.CaseFilter;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.run.ImplementerKind;
import dev.precedent.model.turn.Editor;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/// Every command, and the rules by which arguments are read.
final class CommandTree {
    private CommandTree() {}

    static CommandLine tree(Invocation call, WindowOpener window, Servers servers) {
        List<Object> all = List.of(
                new DemoCommand(call, window),
                new SetupCommand(call),
                new DoctorCommand(call),
                new InitCommand(call),
                new TrustCommand(call),
                new ProjectCommand(call),
                new RunCommand(call),
                new RunsCommand(call),
                new OutcomeCommand(call),
                new TeachCommand(call),
                new RulesCommand(call),
                new CheckCommand(call),
                new HookCommand(call),
                new DecideCommand(call),
                new DecisionsCommand(call),
                new ReviewCommand(call),
                new RecallCommand(call),
                new BriefCommand(call),
                new AgentsCommand(call),
                new ImportCommand(call),
                new ExportCommand(call),
                new BackupCommand(call),
                new RestoreCommand(call),
                new EvalCommand(call),
                new ModelsCommand(call),
                new DigestCommand(call),
                new ServeCommand(call, servers),
                new McpCommand(call, servers),
                new CompletionCommand(call));
        var root = new CommandLine(new WindowCommand(call, window));
        needed(all, call).forEach(root::addSubcommand);

        // What people type stays text: "@file" names no file of arguments, and "run" can be an option's value.
        root.setExpandAtFiles(false).setAllowSubcommandsAsOptionParameters(true);
        root.getSubcommands().values().stream()
                .filter(command -> command.getMixins().values().stream().anyMatch(FreeText.class::isInstance))
                .forEach(command -> command.setUnmatchedOptionsArePositionalParams(true));

        readAsWords(root, Arm.class);
        readAsWords(root, ImplementerKind.class);
        readAsWords(root, CaseFilter.Portion.class);
        readAsWords(root, McpClient.class);
        readAsWords(root, DecisionStatus.class);
        readAsWords(root, OutcomeCommand.Verdict.class);
        readAsWords(root, ExportCommand.Format.class);
        readAsWords(root, CheckCommand.Format.class);
        readAsWords(root, HookCommand.Client.class);
        readAsWords(root, Editor.class);
        readAsWords(root, Guard.Reads.class);
        readAsWords(root, Guard.Within.class);
        readAsWords(root, CompletionCommand.Dialect.class);
        return root.setOverwrittenOptionsAllowed(true)
                .registerConverter(
                        Path.class, path -> call.shell().folder().resolve(path).normalize())
                .registerConverter(AgentId.class, AgentId::new);
    }

    private static <E extends Enum<E>> void readAsWords(CommandLine root, Class<E> choice) {
        root.registerConverter(choice, Converters.word(choice));
    }

    /// Reading all the commands' annotations is a large part of the start-up, so one that is named is read alone.
    /// `completion` describes the others, and so needs them all.
    private static List<Object> needed(List<Object> all, Invocation call) {
        String typed = firstWord(call.beforeDashes());
        return all.stream()
                .filter(command -> !(command instanceof CompletionCommand))
                .filter(command ->
                        command.getClass().getAnnotation(Command.class).name().equals(typed))
                .findFirst()
                .map(List::of)
                .orElse(all);
    }

    /// The first argument but for `--json` and `--project`. A word after any other option may be that option's value.
    private static String firstWord(List<String> arguments) {
        return IntStream.range(0, arguments.size())
                .filter(i -> i == 0 || !arguments.get(i - 1).equals(WindowCommand.PROJECT))
                .mapToObj(arguments::get)
                .filter(argument -> !argument.equals(WindowCommand.JSON) && !argument.startsWith(WindowCommand.PROJECT))
                .findFirst()
                .orElse("");
    }
}
