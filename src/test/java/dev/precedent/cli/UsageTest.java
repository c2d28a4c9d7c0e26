package dev.precedent.cli;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.app.ServerWiring;
import dev.precedent.cli.terminal.ShellContext;
import dev.precedent.engine.api.Precedent;
import dev.precedent.model.PrecedentException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class UsageTest {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

    private final TestShell shell = TestShell.withoutApp();

    @Test
    void everyCommandsHelpHasExamplesAndStartsNothing() {
        everyCommand(tree()).forEach(command -> {
            String name = command.getCommandSpec().qualifiedName();
            String help = shell.text(arguments(name + " --help"));

            assertThat(help).startsWith("Usage: " + name);
            assertThat(help.substring(help.indexOf("Examples:"))).contains(name);
        });
    }

    @Test
    void everyExampleInTheHelpParses() {
        List<String> examples = everyCommand(tree())
                .flatMap(command ->
                        Stream.of(command.getCommandSpec().usageMessage().footer()))
                .toList();

        assertThat(examples)
                .hasSizeGreaterThan(50)
                .allSatisfy(example -> assertThat(
                                tree().parseArgs(arguments(example)).unmatched())
                        .isEmpty());
    }

    @Test
    void theReferenceNamesEveryCommandAndOption() throws IOException {
        String reference = Files.readString(Path.of("docs/commands.md"));

        everyCommand(tree()).forEach(command -> {
            assertThat(reference)
                    .contains(command.getCommandSpec().qualifiedName().replace("precedent ", "`"));
            command.getCommandSpec()
                    .options()
                    .forEach(option -> assertThat(reference).contains(option.longestName()));
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            decisons                    | Unknown command 'decisons'. Did you mean 'decisions'?
            runs shw last               | Unknown command 'shw'. Did you mean 'show'?
            run --aply "Fix the cart"   | Unknown option '--aply'. Did you mean '--apply'?
            run                         | The task is empty
            run " "                     | The task is empty
            brief ""                    | The task is empty
            recall                      | either a text to look for, or --stdin
            recall cart --stdin         | either a text to look for, or --stdin
            recall cart --limit 0       | '0' is not a whole number from 1
            --limit 0 recall cart       | '0' is not a whole number from 1
            recall cart --limit many    | 'many' is not a whole number from 1
            runs show                   | Missing required parameter
            runs show a b               | Unknown argument 'b'
            outcome last maybe          | 'maybe' is not one of worked, failed, clear
            outcome last clear --note x | would lose it
            decide --question Why       | --chosen
            decide --question " " --chosen x | "question" is empty
            decisions edit 7c1e         | Say what to change
            decisions guard 7c1e        | exactly one of
            decisions guard 7c1e --forbid a --remove | exactly one of
            decisions list --status old | not one of proposed, active, superseded, retired
            export --format pdf         | not one of jsonl, madr, agents-md
            runs prune                  | --older-than
            runs prune --older-than 3m  | not a number of hours, days or weeks
            import                      | Missing required parameter
            """)
    void badUsageGetsOneMessageBeforeAnythingStarts(String line, String message) {
        assertThat(shell.refusal(2, arguments("precedent " + line))).contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --apply --no-memory run list runs      | run --apply --no-memory list runs
            --agent runs --limit=3 recall cart     | recall --agent runs --limit=3 cart
            --note -x --json outcome last failed   | outcome --note -x --json last failed
            --json decisions --chosen list edit 7c | decisions edit --json --chosen list 7c
            --limit 5 runs                         | runs list --limit 5
            decisions --status=active              | decisions list --status=active
            --replay 5 --trust eval                | eval --replay 5 --trust
            --replay eval                          | eval --replay
            decisions --help                       | decisions --help
            runs shw --limit 5                     | runs shw --limit 5
            --json -- run                          | --json -- run
            """)
    void anOptionMayComeBeforeItsCommand(String typed, String read) {
        assertThat(WordOrder.commandFirst(tree(), arguments("precedent " + typed)))
                .containsExactly(arguments("precedent " + read));
    }

    @Test
    void theVersionIsGivenOnEitherSideOfACommand() {
        assertThat(List.of(shell.text("--version", "doctor"), shell.text("runs", "list", "--version")))
                .containsOnly(shell.text("--version"));
    }

    @Test
    void withoutJsonAFailureLeavesStandardOutputEmpty() {
        Printed printed = shell.run("nonsense").exitedWith(2);

        assertThat(printed.out()).isEmpty();
        assertThat(printed.err()).hasLineCount(1);
    }

    @Test
    void helpAnswersToItsUsualSpellings() {
        assertThat(List.of(shell.text("help", "runs", "show"), shell.text("runs", "show", "-h")))
                .containsOnly(shell.text("runs", "show", "--help"));
    }

    @Test
    void helpIsOneJsonValueToo() {
        assertThat(shell.json("run", "--help").get("help").asText()).startsWith("Usage: precedent run");
    }

    @Test
    void anUnexpectedFaultSaysWhereTheLogIsAndShowsNoTrace() {
        TestShell broken = TestShell.of(
                () -> {
                    throw new NoClassDefFoundError("some/Library");
                },
                shell.folder());

        assertThat(broken.refusal(1, "doctor")).contains("some/Library", "logs");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayTheWindowSaysSoAndStartsNothing() {
        assertThat(shell.refusal(3)).contains("needs a display");
        assertThat(shell.refusal(3, "demo")).contains("--no-window");
    }

    @Test
    void aClosedPipeEndsQuietly() {
        assertThat(failingOutput("Broken pipe")).isEqualTo(new Printed(0, "", ""));
    }

    @Test
    void aFullDiskDoesNotPassForAClosedPipe() {
        assertThat(failingOutput("No space left on device").exitedWith(2).err()).contains("No space left");
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @CsvSource(delimiter = '|', textBlock = """
            runs re                   | resume retry
            runs apply l              | last
            outcome last w            | worked
            mcp config cl             | claude-code
            export --format a         | agents-md
            decisions list --status s | superseded
            """)
    void bashCompletesWordsAsTheCommandsSpellThem(String typed, String offered, @TempDir Path folder)
            throws IOException {
        Path script = Files.writeString(folder.resolve("completion"), shell.text("completion"));
        Process bash = new ProcessBuilder("bash", "-c", """
                source "$0"; COMP_LINE="precedent $1"; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _complete_precedent; echo "${COMPREPLY[@]}"
                """, script.toString(), typed).start();

        assertThat(bash.getInputStream()).hasContent(offered);
    }

    @Test
    void aProjectThatIsNamedLikeACommandIsNotTakenForOne() {
        assertThat(shell.text("--project", "run", "--help")).isEqualTo(shell.text("--help"));
        assertThat(shell.text("--project", "run", "runs", "--help")).startsWith("Usage: precedent runs");
    }

    @Test
    void anOptionsValueThatIsNamedLikeACommandIsNotTakenForOne() {
        assertThat(shell.text("--output", "backup", "export", "--help")).startsWith("Usage: precedent export");
    }

    @Test
    void aSignalDuringTheCloseDoesNotCutItShort() {
        Thread command = Thread.currentThread();
        var undisturbed = new AtomicBoolean();
        var app = (Precedent) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Precedent.class}, (_, method, _) -> {
                    if (!method.getName().equals("close")) {
                        throw PrecedentException.badInput("This is no repository.");
                    }
                    command.interrupt();
                    undisturbed.set(!Thread.currentThread().isInterrupted());
                    return null;
                });

        TestShell.of(() -> app, shell.folder()).refusal(2, "runs");

        assertThat(undisturbed).isTrue();
    }

    private Printed failingOutput(String reason) {
        var err = new ByteArrayOutputStream();
        var out = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(reason);
            }
        };
        int status = shell.cli(InputStream.nullInputStream(), out, err).execute("--help");
        return new Printed(status, "", err.toString(StandardCharsets.UTF_8));
    }

    private CommandLine tree() {
        var silent = new ShellContext(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream(),
                Map.of(),
                shell.folder(),
                false);
        return CommandTree.tree(
                new Invocation(shell.precedent(), silent, List.of()), shell.window(), new ServerWiring(Map.of()));
    }

    private static Stream<CommandLine> everyCommand(CommandLine command) {
        return Stream.concat(
                Stream.of(command), command.getSubcommands().values().stream().flatMap(UsageTest::everyCommand));
    }

    /// Splits a line as a shell would, and drops the program's name.
    private static String[] arguments(String line) {
        return WORD.matcher(line)
                .results()
                .skip(1)
                .map(word -> requireNonNullElse(
                        word.group(3), requireNonNullElse(word.group(2), String.valueOf(word.group(1)))))
                .toArray(String[]::new);
    }
}
