package dev.precedent.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.precedent.model.PrecedentException;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Locale;
import picocli.CommandLine.Model.UsageMessageSpec;

/// A command's two output streams, always in UTF-8.
///
/// Answers go to standard output, and notes to standard error. Only standard output is known to be a terminal, so only
/// it is coloured and redrawn.
public final class Terminal {
    private static final String WRAP_OFF = "\033[?7l";
    private static final String WRAP_ON = "\033[?7h";
    private static final String LINE_UP = "\033[A";
    private static final String ERASE_BELOW = "\r\033[J";

    private final ShellContext shell;
    private final boolean json;
    private final PrintStream notes;
    private int redrawnLines;
    private int width;

    /// With `json`, standard output is kept for the one JSON value.
    public Terminal(ShellContext shell, boolean json) {
        this.shell = shell;
        this.json = json;
        this.notes = new PrintStream(shell.err(), true, UTF_8);
    }

    /// Whether a person is there to answer a question.
    public boolean canAsk() {
        return shell.interactive() && !json;
    }

    public boolean canRedraw() {
        return canAsk() && !"dumb".equals(shell.environment().get("TERM"));
    }

    public boolean colours() {
        return !json && !shell.has("NO_COLOR") && (canRedraw() || shell.has("FORCE_COLOR"));
    }

    public synchronized TextPage newPage() {
        if (width == 0) {
            width = shell.interactive() ? new UsageMessageSpec().autoWidth(true).width() : TextPage.UNBOUNDED;
        }
        return new TextPage(width);
    }

    public void print(TextPage page) {
        printRaw(render(page));
    }

    /// For text that is safe as it stands: JSON, help and the completion script.
    public synchronized void printRaw(String text) {
        write(erased() + text);
    }

    /// Says something on standard error.
    public synchronized void note(String message) {
        if (redrawnLines > 0) {
            write(erased());
        }
        message.lines().forEach(line -> notes.print(Text.of(line).render(false) + "\n"));
    }

    /// Shows the page in place of the one that was last redrawn. Whatever is printed next replaces it too.
    public synchronized void redraw(TextPage page) {
        // A line that wrapped would throw off the count of lines to erase.
        write(erased() + WRAP_OFF + render(page) + WRAP_ON);
        redrawnLines = page.lines().size();
    }

    private String render(TextPage page) {
        return page.lines().stream().map(line -> line.render(colours()) + "\n").collect(joining());
    }

    private String erased() {
        String erase = redrawnLines == 0 ? "" : LINE_UP.repeat(redrawnLines) + ERASE_BELOW;
        redrawnLines = 0;
        return erase;
    }

    private void write(String text) {
        try {
            shell.out().write(text.getBytes(UTF_8));
            shell.out().flush();
        } catch (IOException e) {
            // The JDK has no exception of its own for a closed pipe, and a full disk must not pass for one.
            if (String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT).contains("pipe")) {
                throw new OutputClosed(e);
            }
            throw PrecedentException.badInput("Standard output cannot be written: %s.".formatted(e.getMessage()));
        }
    }
}
