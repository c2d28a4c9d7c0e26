package dev.precedent.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Range;

/// Lets every option go before or after its command. Left alone, picocli takes a command's own only after it.
final class WordOrder {
    private static final String LIST = "list";

    private WordOrder() {}

    /// The same arguments, with the words that name the command first.
    static String[] commandFirst(CommandLine root, String... arguments) {
        var names = new ArrayList<String>();
        var rest = new ArrayList<>(List.of(arguments));
        CommandLine command = root;
        int next = 0;
        while (next < rest.size() && !rest.get(next).equals("--")) {
            String word = rest.get(next);
            CommandLine below = command.getSubcommands().get(word);
            if (below != null) {
                names.add(rest.remove(next));
                command = below;
            } else if (word.startsWith("-")) {
                next += arities(root, word).anyMatch(arity -> arity.min() > 0) ? 2 : 1;
            } else if (next > 0 && arities(root, rest.get(next - 1)).anyMatch(arity -> arity.max() > 0)) {
                // The value of an option that can do without one, as in `--replay 5 eval`.
                next++;
            } else {
                break;
            }
        }
        if (next >= rest.size() && needsList(command, rest)) {
            names.add(LIST);
        }
        return Stream.concat(names.stream(), rest.stream()).toArray(String[]::new);
    }

    /// How many values the option takes, in each command that has it.
    private static Stream<Range> arities(CommandLine command, String name) {
        return Stream.concat(
                Stream.ofNullable(command.getCommandSpec().optionsMap().get(name))
                        .map(OptionSpec::arity),
                command.getSubcommands().values().stream().flatMap(below -> arities(below, name)));
    }

    /// `decisions` by itself means `decisions list`, so it takes that command's options too.
    private static boolean needsList(CommandLine command, List<String> options) {
        CommandLine list = command.getSubcommands().get(LIST);
        return list != null
                && options.stream()
                        .map(option -> list.getCommandSpec().optionsMap().get(option.split("=", 2)[0]))
                        .anyMatch(option -> option != null && !option.inherited());
    }
}
