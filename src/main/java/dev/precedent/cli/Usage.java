package dev.precedent.cli;

import dev.precedent.engine.shape.Version;
import dev.precedent.model.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/// Help, the version, and what to say about a line that does not parse.
final class Usage {
    private static final int WIDTH = 100;

    private Usage() {}

    /// Turns `-h` and a leading `help` into `--help`. Declared as an option, `-h` would claim every text that starts
    /// with those two characters.
    ///
    /// @param options how many of the arguments come before any `--`
    static String[] spellOutHelp(int options, String... arguments) {
        return IntStream.range(0, arguments.length)
                .mapToObj(i -> (i < options && arguments[i].equals("-h")) || (i == 0 && arguments[i].equals("help"))
                        ? "--help"
                        : arguments[i])
                .toArray(String[]::new);
    }

    /// The answer to `--help` or `--version`, if either was given.
    static Optional<Answer> requested(Invocation call, ParseResult parsed) {
        List<CommandLine> path = parsed.asCommandLineList();
        if (path.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
            return Optional.of(
                    verbatim(call, "help", help(path.getLast(), call.terminal().colours())));
        }
        if (path.stream().anyMatch(CommandLine::isVersionHelpRequested)) {
            String version = Version.CURRENT;
            return Optional.of(Answer.of(Map.of("version", version), page -> page.line("precedent " + version)));
        }
        return Optional.empty();
    }

    /// Prints text of the product's own as it stands, or as the one field of an object.
    static Answer verbatim(Invocation call, String field, String text) {
        return Answer.of(Map.of(field, text), _ -> call.terminal().printRaw(text));
    }

    static String explain(ParameterException mistake) {
        String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
        String what = mistake instanceof UnmatchedArgumentException unmatched
                ? unknown(unmatched)
                : mistake.getMessage() + ".";
        return "%s See `%s --help`.".formatted(what, command);
    }

    private static String unknown(UnmatchedArgumentException unmatched) {
        boolean takesCommands = !unmatched.getCommandLine().getSubcommands().isEmpty();
        String kind = unmatched.isUnknownOption() ? "option" : takesCommands ? "command" : "argument";
        return "Unknown %s '%s'."
                        .formatted(kind, Words.shorten(unmatched.getUnmatched().getFirst(), 80))
                + unmatched.getSuggestions().stream()
                        .findFirst()
                        .map(" Did you mean '%s'?"::formatted)
                        .orElse("");
    }

    private static String help(CommandLine command, boolean colours) {
        command.getCommandSpec()
                .usageMessage()
                .width(WIDTH)
                .longOptionsMaxWidth(28)
                .sortOptions(false)
                .sortSynopsis(false)
                .synopsisSubcommandLabel("[COMMAND]")
                .descriptionHeading("%n")
                .parameterListHeading("%n")
                .optionListHeading("%nOptions:%n")
                .commandListHeading("%nCommands:%n")
                .footerHeading("%nExamples:%n");
        return command.setSeparator(" ").getUsageMessage(colours ? Ansi.ON : Ansi.OFF);
    }
}
