package dev.precedent.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void noControlCharacterReachesEitherStream() {
        String hostile = IntStream.concat(IntStream.range(0, 0xA0), IntStream.of(0x2028, 0x202E, 0x2066))
                .mapToObj(Character::toString)
                .collect(joining());
        Terminal terminal = terminal(false, Map.of());

        terminal.print(terminal.newPage()
                .line(hostile)
                .prose(hostile)
                .field(hostile, hostile)
                .verbatim("", Style.PLAIN, hostile));
        terminal.note(hostile);

        assertThat(List.of(out.toString(UTF_8), err.toString(UTF_8)))
                .allSatisfy(shown -> assertThat(shown)
                        .doesNotContainPattern("[\\p{Cc}\\p{Cf}\\p{Zl}&&[^\\n\\t]]")
                        .contains("<U+001B>", "<U+009B>", "<U+202E>", "ABC"));
    }

    @ParameterizedTest
    @CsvSource({
        "true,TERM,xterm,true",
        "true,NO_COLOR,1,false",
        "true,NO_COLOR,'',true",
        "true,TERM,dumb,false",
        "false,TERM,xterm,false",
        "false,FORCE_COLOR,1,true"
    })
    void colourFollowsTheTerminalAndTheEnvironment(
            boolean interactive, String variable, String value, boolean coloured) {
        Terminal terminal = terminal(interactive, Map.of(variable, value));

        terminal.print(new TextPage(80).line(Style.GOOD.of("+café")));

        assertThat(out.toString(UTF_8)).isEqualTo(coloured ? "\033[32m+café\033[0m\n" : "+café\n");
    }

    @Test
    void whatIsPrintedNextErasesWhatWasRedrawn() {
        Terminal terminal = terminal(true, Map.of());
        terminal.redraw(new TextPage(80).line("one").line("two"));
        out.reset();

        terminal.print(new TextPage(80).line("done"));

        assertThat(out.toString(UTF_8)).isEqualTo("\033[A\033[A\r\033[Jdone\n");
    }

    @Test
    void inAPipeProgressIsALineForEachTenth() {
        var meter = new ProgressMeter(terminal(false, Map.of()), ticking(Duration.ofSeconds(1)));

        IntStream.rangeClosed(0, 1000).forEach(done -> meter.report("Downloading", done * 5_000_000L, 5_000_000_000L));

        assertThat(out.size()).isZero();
        assertThat(err.toString(UTF_8))
                .startsWith("Downloading\n  10%\n")
                .endsWith("100%\n")
                .hasLineCount(11);
    }

    @Test
    void aQuickStepIsOnlyNamed() {
        var meter = new ProgressMeter(terminal(false, Map.of()), ticking(Duration.ofMillis(1)));

        IntStream.rangeClosed(0, 10).forEach(done -> meter.report("Reading", done, 10));

        assertThat(err.toString(UTF_8)).isEqualTo("Reading\n");
    }

    @Test
    void inATerminalProgressIsABar() {
        var meter = new ProgressMeter(terminal(true, Map.of("NO_COLOR", "1")), ticking(Duration.ofSeconds(1)));

        meter.report("Downloading", 0, 4);
        meter.report("Downloading", 1, 4);

        assertThat(out.toString(UTF_8)).contains("██████░░░░░░░░░░░░░░░░░░ 25%");
    }

    @Test
    void proseWrapsBesideItsLabelAndKeepsLongWordsWhole() {
        TextPage page = new TextPage(40)
                .field("Chosen", "Keep every colour in src/styles/settings/_colour-variables.scss and nowhere else");

        assertThat(lines(page))
                .containsExactly(
                        "  Chosen      Keep every colour in",
                        "              src/styles/settings/_colour-variables.scss",
                        "              and nowhere else");
    }

    @Test
    void aTablesLastColumnGivesWayInATerminalButNotInAPipe() {
        List<List<Text>> rows = List.of(List.of(Text.of("7c1e"), Text.of("Prices are whole cents, in a long 💶")));

        assertThat(lines(new TextPage(30).table(List.of("ID", "CHOSEN"), rows)))
                .containsExactly("ID    CHOSEN", "7c1e  Prices are whole cents,…");
        assertThat(lines(new TextPage(TextPage.UNBOUNDED).table(rows)))
                .containsExactly("7c1e  Prices are whole cents, in a long 💶");
    }

    private Terminal terminal(boolean interactive, Map<String, String> environment) {
        return new Terminal(
                new ShellContext(InputStream.nullInputStream(), out, err, environment, Path.of(""), interactive),
                false);
    }

    private static InstantSource ticking(Duration tick) {
        return Stream.iterate(Instant.EPOCH, now -> now.plus(tick)).iterator()::next;
    }

    private static List<String> lines(TextPage page) {
        return page.lines().stream().map(line -> line.render(false)).toList();
    }
}
