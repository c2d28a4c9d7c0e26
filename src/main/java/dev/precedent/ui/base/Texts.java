package dev.precedent.ui.base;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.AgentId;
import dev.precedent.model.Words;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.TouchUp;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;

/// Values in the words that the window uses for them.
public final class Texts {
    private static final Pattern STARTS_WITH_PATH = Pattern.compile("\\S*[/.]\\w");
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm", Locale.ENGLISH);
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM", Locale.ENGLISH);
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("d MMM yyyy", Locale.ENGLISH);

    private Texts() {}

    /// "Theme system" for `theme-system-agent`.
    public static String name(AgentId agent) {
        String words = agent.value().replaceFirst("-agent$", "").replaceAll("[-_]", " ");
        return capitalised(words.replaceAll("\\bapi\\b", "API").replaceAll("\\bui\\b", "UI"));
    }

    /// "from a terminal", or an empty string for a task that was typed in a window.
    public static String origin(RunRequest request) {
        return switch (request.client()) {
            case "window" -> "";
            case "cli" -> "from a terminal";
            case "http" -> "over HTTP";
            case TouchUp.CLIENT -> TouchUp.CLIENT;
            case String editor -> "from " + editor;
        };
    }

    /// "Any status" for `ANY_STATUS`.
    public static String title(Enum<?> constant) {
        return capitalised(Words.of(constant).replace('-', ' '));
    }

    /// A text that starts with a path stays as it is.
    public static String capitalised(String text) {
        return text.isEmpty() || STARTS_WITH_PATH.matcher(text).lookingAt()
                ? text
                : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /// The parts that are not empty, with a dot between them.
    public static String joined(String... parts) {
        return Arrays.stream(parts).filter(part -> !part.isEmpty()).collect(joining(" · "));
    }

    /// "12,345".
    public static String number(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /// "7 of 9".
    public static String outOf(long part, long whole) {
        return number(part) + " of " + number(whole);
    }

    public static String percent(double share) {
        return Math.round(share * 100) + "%";
    }

    /// "78% · 7 of 9": a rate never stands without its counts.
    public static String rate(int successes, int judged) {
        return judged == 0 ? "No verdicts yet" : joined(percent((double) successes / judged), outOf(successes, judged));
    }

    public static String duration(Duration time) {
        long millis = Math.max(0, time.toMillis());
        return millis < 60_000
                ? String.format(Locale.ROOT, "%.1f s", millis / 1000.0)
                : "%d min %d s".formatted(time.toMinutes(), time.toSecondsPart());
    }

    /// A duration where room is short: "12.3 s", then "1:17".
    public static String stopwatch(Duration time) {
        return time.toMinutes() < 1
                ? duration(time)
                : String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
    }

    /// The time of day for today, else the date. Neither goes stale as "a minute ago" would.
    public static String when(Instant at) {
        var then = at.atZone(ZoneId.systemDefault());
        var today = LocalDate.now(ZoneId.systemDefault());
        return then.format(then.toLocalDate().equals(today) ? TIME : then.getYear() == today.getYear() ? DAY : DATE);
    }

    public static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /// Whether every word of the query occurs in the text, in any letter case.
    public static boolean holdsAll(String text, String query) {
        String lower = text.toLowerCase(Locale.ROOT);
        return Arrays.stream(query.toLowerCase(Locale.ROOT).split("\\s+")).allMatch(lower::contains);
    }
}
