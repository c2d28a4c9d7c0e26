package dev.precedent.prompt;

import dev.precedent.model.Words;
import java.util.List;
import java.util.regex.Pattern;

/// What a task's own words say about it. A small model is asked only what these leave open.
public record TaskText(String text) {
    private static final String EXPLAIN = "explain|describe|summari[sz]e|tell me|show me";
    private static final Pattern ASKS = words(
            "^\\W*(what|why|where|which|who|how|(please |(can|could|would) you (please )?)?(" + EXPLAIN + "))\\b");
    private static final Pattern MAY_ASK = words("[?？]($|\\s)|^\\W*(is|are|does|list)\\b|\\b(wonder|want to know)\\b");
    private static final Pattern POLITE_ORDER = words("^\\W*((can|could|would|will) (you|we)|how about|why not)\\b");
    private static final Pattern REPAIRS =
            words("\\b(fail\\w*|fix\\w*|broken|bugs?|pass(es|ing)?|errors?|crash\\w*|red|green)\\b");
    private static final Pattern CHECKS = words("\\b(tests?|checks?|build|suite|specs?|ci|fail\\w*|fix\\w*|bugs?)\\b");
    private static final Pattern WRITES_TESTS = words(
            "\\b(add|write|create|update|extend|change|edit|remove|delete|rename)( \\S+){0,3} \\S*(test|spec|check)");
    private static final Pattern CREATES = words(
            "\\bcreate\\b|\\b(new|add an?)( \\S+){0,2} (file|component|module|class|page|stylesheet|script|service)\\b");
    private static final Pattern ADDS = words("\\b(create|add|new|write|move|extract|make|generate|put)\\b");
    private static final Pattern SPREADS =
            words("\\b(everywhere|across|both|rename|callers?|usages?|(all|every|each)( \\S+){0,2} (files?|components?)"
                    + "|(and|then) (also |then )?(use|show|call|update|add|export|import|display|wire))\\b");
    private static final Pattern PATH =
            Pattern.compile("(?<![\\w/.:@-])[\\p{L}\\p{N}_./-]*[\\p{L}\\p{N}_]\\.[A-Za-z]\\w{0,7}(?![\\w(/]|\\.\\w)");
    private static final String POINTS_TO = "\\b(from|like|see|per|to match|according to|following|using"
            + "|(as|defined|described|listed|declared) in)( the)? [`'\"]?\\S*";

    /// What the task wants back.
    public enum Need {
        EDIT,
        ANSWER,
        UNCLEAR
    }

    public Need need() {
        List<String> sentences = List.of(text.strip().split("(?<=[.?!])\\s+", -1));
        if (ASKS.matcher(text).find() && !text.matches("(?is)\\W*(how about|why not)\\b.*")) {
            boolean onlyAsks = sentences.stream()
                    .allMatch(s -> s.endsWith("?") || ASKS.matcher(s).find());
            return onlyAsks ? Need.ANSWER : Need.UNCLEAR;
        }
        return MAY_ASK.matcher(text).find() && !POLITE_ORDER.matcher(text).find() ? Need.UNCLEAR : Need.EDIT;
    }

    /// Whether it is about something broken, so that the checks' output may say where.
    public boolean repairs() {
        return REPAIRS.matcher(text).find() && CHECKS.matcher(text).find();
    }

    public boolean writesTests() {
        return WRITES_TESTS.matcher(text).find();
    }

    /// Whether a path that it names and that does not exist is meant to be made.
    public boolean adds() {
        return ADDS.matcher(text).find();
    }

    /// Whether it says to change something in the file, as opposed to making it pass.
    public boolean editsInside(String path) {
        return !repairs() && text.contains(fileName(path));
    }

    public boolean mayCreate() {
        return CREATES.matcher(text).find();
    }

    public boolean maySpanFiles() {
        return SPREADS.matcher(text).find();
    }

    /// The words in it that are spelled like a file's path.
    public List<String> paths() {
        return PATH.matcher(text)
                .results()
                .map(path -> path.group().replaceFirst("^\\./", ""))
                .distinct()
                .toList();
    }

    /// Whether it names a file only as a place to look: "use the colour from tokens.css".
    public boolean onlyPointsTo(String path) {
        String name = Pattern.quote(fileName(path));
        boolean takesAway = words("\\b(remove|delete|drop|move|extract|export|strip|return)\\b")
                .matcher(text)
                .find();
        return !takesAway && words(POINTS_TO + name).matcher(text).find();
    }

    /// The question that a decision about this task answers.
    public String question(String format) {
        return format.formatted(Words.shorten(text, 240).replaceFirst("[.!]+$", ""));
    }

    private static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private static Pattern words(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
}
