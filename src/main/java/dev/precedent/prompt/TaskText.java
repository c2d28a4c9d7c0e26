package dev.precedent.prompt;

import dev.precedent.model.Words;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// What a task's own words say about it. A small model is asked only what these leave open.
public record TaskText(String text) {
    private static final String EXPLAIN = "explain|describe|summari[sz]e|tell me|show me";
    private static final Pattern ASKS = words(
            "^\\W*(what|why|where|which|who|how|(please |(can|could|would) you (please )?)?(" + EXPLAIN + "))\\b");
    private static final Pattern MAY_ASK = words("[?？]($|\\s)|^\\W*(is|are|does|list)\\b|\\b(wonder|want to know)\\b");
    private static final Pattern POLITE_ORDER = words("^\\W*((can|could|would|will) (you|we)|how about|why not)\\b");
    private static final Pattern LOOKS_UP =
            words("^\\W*((can|could) you )?(find (out|where|which)|locate|do (we|you|i))\\b");
    private static final Pattern REPAIRS =
            words("\\b(fail\\w*|fix(es|ing)?|broken|bugs?|pass(es|ing)?|errors?|crash\\w*|red|green)\\b");
    private static final Pattern CHECKS = words(
            "\\b(tests?|checks?|build|suite|specs?|ci|fail\\w*)\\b"
                    + "|\\btest_|_test\\b|(?-i:[a-z]Tests?)\\b|\\b(pass(es)?|succeeds?)( again| without\\b| by\\b|[.,;!]|\\s*$)");
    private static final Pattern MENDS = words("\\b(fix(es|ing)?|bugs?|succeeds?)\\b");
    private static final Pattern COSMETIC = words("\\b(typos?|spelling|grammar|wording)\\b");
    private static final Pattern WRITES_TESTS =
            words("\\b(add|write|create|update|extend|change|edit|remove|delete|rename)"
                    + "( (?!(so|until|make|fix|pass|satisfy|get)\\b)\\S+){0,3}"
                    + " ((\\S*[/._`-])?(tests?|specs?)(?![a-z])|\\S*(?-i:[a-z]Tests?)\\b|the checks?\\b)(?!\\S* pass)");

    /// A clause that says what must not be done. A comma ends it, unless more files follow.
    private static final Pattern PROHIBITION = words("(\\b(do not|don['’]?t|never|without|must not|avoid)( \\w+)?"
            + " (chang|edit|modif|touch|updat|alter|delet|remov|rewrit|add|writ|creat)\\w*|, not\\b)"
            + "[^\\n]*?(?=[.;:!?](\\s|$)|,(?! \\S+\\.\\w)| but |\\n|$)"
            + "|\\b(leave|keep)( \\S+){1,5}? (alone|unchanged|untouched|as (it )?is|as they are)\\b");

    private static final Pattern CREATES = words(
            "\\bcreate\\b|\\b(new|add an?)( \\S+){0,2} (file|component|module|class|page|stylesheet|script|service)\\b");
    private static final Pattern ADDS = words("\\b(create|add|new|write|move|extract|make|generate|put)\\b");
    private static final Pattern SPREADS =
            words("\\b(everywhere|across|both|rename|callers?|usages?|(all|every|each)( \\S+){0,2} (files?|components?)"
                    + "|(and|then) (also |then )?(use|show|call|update|add|export|import|display|wire))\\b");
    private static final Pattern CUTS =
            verbs("remove|delete|drop|rewrite|simplify|extract|move|split|strip|trim|shorten|refactor");
    private static final Pattern REWORDS = verbs("replace|convert|translate|rename");
    private static final Pattern PATH = Pattern.compile(
            "(?<![\\p{L}\\p{N}_/.:@-])[\\p{L}\\p{N}_./-]*[\\p{L}\\p{N}_]\\.[A-Za-z]\\w{0,7}(?![\\w(/]|\\.\\w)");
    private static final String POINTS_TO = "\\b(from|like|see|per|to match|according to|following|using|satisf(y|ies)"
            + "|(as|as \\w+ed|described|listed|specified) (in|by))";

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
            boolean setsScene = text.matches("(?is)\\W*(where|what|how)\\b[^?,:]*[,:][^?]*");
            return onlyAsks && !setsScene ? Need.ANSWER : Need.UNCLEAR;
        }
        if (LOOKS_UP.matcher(text).find()) {
            return Need.UNCLEAR;
        }
        return MAY_ASK.matcher(text).find() && !POLITE_ORDER.matcher(text).find() ? Need.UNCLEAR : Need.EDIT;
    }

    /// Whether it is about something broken, so that the checks' output may say where.
    public boolean repairs() {
        boolean mends = MENDS.matcher(text).find() && !COSMETIC.matcher(text).find();
        return mends || (REPAIRS.matcher(text).find() && speaksOfChecks());
    }

    public boolean speaksOfChecks() {
        return CHECKS.matcher(text).find();
    }

    public boolean writesTests() {
        return WRITES_TESTS.matcher(orders()).find();
    }

    /// Whether a path that it names and that does not exist is meant to be made.
    public boolean adds() {
        return ADDS.matcher(orders()).find();
    }

    /// Whether it says to change something in the file, as opposed to making it pass.
    public boolean editsInside(String path) {
        return names(path) && (!repairs() || COSMETIC.matcher(orders()).find());
    }

    /// Whether it names the file, other than to forbid something.
    public boolean names(String path) {
        return words(mention(path)).matcher(orders()).find();
    }

    /// Whether it says to leave the file alone. "Don't change the API in a.js" spares only the API.
    public boolean spares(String path) {
        Pattern whole = words("(?<!(?<!anything) (in|of) )(?<!\\S)" + mention(path));
        return !names(path) && whole.matcher(text).find();
    }

    /// Whether code may go missing because it says so.
    boolean cuts() {
        return CUTS.matcher(orders()).find();
    }

    /// Whether it may change every line, while leaving about as much code as there was.
    boolean rewords() {
        return REWORDS.matcher(orders()).find();
    }

    public boolean mayCreate() {
        return CREATES.matcher(orders()).find();
    }

    public boolean maySpanFiles() {
        return SPREADS.matcher(orders()).find();
    }

    /// The words in it that are spelled like a file's path.
    public List<String> paths() {
        return PATH.matcher(text)
                .results()
                .map(path -> path.group().replaceFirst("^\\./", ""))
                .distinct()
                .toList();
    }

    /// With each path cut to its file's bare name. Folders and extensions say where, and would match anything there.
    public String withoutFolders() {
        return PATH.matcher(text)
                .replaceAll(path ->
                        Matcher.quoteReplacement(path.group().contains("/") ? bareName(path.group()) : path.group()));
    }

    /// A file's name, without its folders and its extension.
    public static String bareName(String path) {
        return path.replaceAll("^.*/|\\.[^./]*$", "");
    }

    /// Whether it names a file only as a place to look: "use the colour from tokens.css".
    public boolean onlyPointsTo(String path) {
        // What is to be fixed is where it is defined.
        String pointer = "(" + POINTS_TO + (repairs() ? "" : "|\\b(defined|declared) in") + ")( the)? ";
        boolean takesAway = words("\\b(remove|delete|drop|move|extract|export|strip|return)\\b")
                .matcher(text)
                .find();
        return !takesAway && words(pointer + mention(path)).matcher(text).find();
    }

    /// The question that a decision about this task answers.
    public String question(String format) {
        return format.formatted(Words.shorten(text, 240).replaceFirst("[.!]+$", ""));
    }

    private String orders() {
        return PROHIBITION.matcher(text).replaceAll("");
    }

    /// The file's name as a whole word, with any folders and an opening quote.
    private static String mention(String path) {
        return "(?<![\\w/.-])[`'\"]?([\\w/.-]*/)?" + Pattern.quote(path.substring(path.lastIndexOf('/') + 1))
                + "(?!\\.?\\w)";
    }

    /// "The delete button" and "a dropdown" ask for nothing.
    private static Pattern verbs(String verbs) {
        return words("(?<!\\b(a|an|the) )\\b(" + verbs + ")\\b(?![(-])");
    }

    private static Pattern words(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
}
