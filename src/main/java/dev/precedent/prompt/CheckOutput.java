package dev.precedent.prompt;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.Words;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.run.CheckResult;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/// Cuts what a failing check printed down to the lines that say what is wrong.
public final class CheckOutput {
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]*[A-Za-z]");
    private static final Pattern TELLING = Pattern.compile(
            "(?i)error|fail|assert|expect|actual|exception|panic|cannot|undefined|not ok|!=|\\.\\w+:\\d|, line \\d|^[E>] ");
    private static final Pattern NOISE = Pattern.compile(
            "^[^\\p{L}\\p{N}]*$|node_modules|node:internal|site-packages|^\\s*at (java|jdk|org\\.junit|org\\.apache\\.maven)|^Traceback");
    private static final Pattern INCIDENTAL =
            Pattern.compile("0x\\p{XDigit}+|(?<!\\d)\\d++(\\.\\d+| ?m?s\\b)|(?<=[:@]|line |_ms: )\\d+");
    private static final int LONGEST_LINE = 200;

    private CheckOutput() {}

    /// Each failed check with the gist of its output.
    public static String of(List<CheckResult> failed, int tokens) {
        return failed.stream()
                .map(result -> "$ %s\n%s%s"
                        .formatted(
                                result.command(),
                                gist(result.output(), tokens / failed.size()),
                                result.timedOut() ? "\nIt ran out of time." : ""))
                .collect(joining("\n"));
    }

    /// The telling lines first, then their neighbours, then the last ones; all in their own order.
    public static String gist(String output, int tokens) {
        List<String> lines = COLOUR.matcher(output)
                .replaceAll("")
                .lines()
                .filter(line -> !NOISE.matcher(line).find() && !line.startsWith(CheckResult.HINT))
                .map(line -> Words.shorten(line, LONGEST_LINE))
                .distinct()
                .toList();
        List<Integer> telling = IntStream.range(0, lines.size())
                .filter(i -> TELLING.matcher(lines.get(i)).find())
                .boxed()
                .toList();
        var wanted = new LinkedHashSet<>(telling);
        telling.stream().map(i -> i + 1).filter(i -> i < lines.size()).forEach(wanted::add);
        wanted.addAll(IntStream.range(0, lines.size()).boxed().toList().reversed());

        var kept = new TreeSet<Integer>();
        for (int line : wanted) {
            tokens -= Tokens.estimate(lines.get(line) + "\n");
            if (tokens < 0 && !kept.isEmpty()) {
                break;
            }
            kept.add(line);
        }
        return kept.stream().map(lines::get).collect(joining("\n"));
    }

    /// Whether two outputs differ only in times, addresses and line numbers. "Got 0" is not like "got 5".
    public static boolean alike(String one, String other) {
        return INCIDENTAL
                .matcher(one)
                .replaceAll("")
                .equals(INCIDENTAL.matcher(other).replaceAll(""));
    }
}
