package dev.precedent.model.project;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/// Finds the passwords, keys and tokens in a text, by their shape or by the name that they are given. Each lies within
/// a line, and is found from that line alone, so a file and its diff agree.
public enum SecretValues {
    /// A value must stand in quotes, since a bare word is a variable.
    IN_CODE,
    IN_PROSE,
    IN_SETTINGS;

    private static final Pattern SETTINGS_FILE = Pattern.compile("""
            (?ix) ( \\.(ya?ml|toml|ini|cfg|cnf|conf|properties|sh|bash|zsh|service|example|sample|template|dist)
                  | (^|/)(Dockerfile|Containerfile|Makefile|Procfile|\\.env)[^/]* ) $""");
    private static final Pattern PROSE_FILE = Pattern.compile("(?i)\\.(mdx?|txt|rst|adoc|http|log)$");

    /// The tokens that services mark as theirs.
    private static final Pattern MARKED = Pattern.compile("""
            (?x) (?=[Aeghnprsx]) (?<![\\w-]) (?<value>
                (AKIA|ASIA)[A-Z2-7]{16}\\b | (gh[pousr]|npm|hf)_[A-Za-z0-9]{34,}+ | github_pat_\\w{50,}+
              | glpat-[\\w-]{20,}+ | xox[abeprs]-\\d[\\w-]{20,}+ | [sr]k_live_[A-Za-z0-9]{20,}+ | pypi-AgE[\\w-]{50,}+
              | sk-(ant|proj|svcacct)-[\\w-]{40,}+ | sk-[A-Za-z0-9]{40,}+ | AIza[\\w-]{30,}+
              | eyJ[\\w-]{8,}+\\.eyJ[\\w-]{8,}+\\.[\\w-]{16,}+ )""");

    private static final Pattern SAMPLE = Pattern.compile("(?i)example|(.)\\1{5}");
    private static final Pattern IN_ADDRESS = Pattern.compile("://[^\\s/:@\"']{0,100}+:(?<value>[^\\s/\"'`]{1,200})@");
    private static final Pattern IN_HEADER =
            Pattern.compile("(?:Bearer|Basic) (?=[\\w.~+/-]{0,200}\\d)(?<value>[\\w.~+/=-]{16,}+)");

    private static final String WORD = """
            (?x) (?=[apstAPST]) (?<word>(?i: passw(or)?d | passphrase | (?<=_)(pwd|pass) | token
                | (api|access|private|secret)[_-]?key(_base)? | secret ))""";
    private static final Pattern QUOTED = Pattern.compile(WORD + """
            (["']\\]?)? (:\\ ?[A-Za-z]++(?=\\ ?=))? \\h{0,80}+ (?<sign>:=|=>|={1,3}|:|\\|\\||\\?\\?|,) \\h{0,80}+
            [bru]? (?<quote>["'`]) (?<value>[a-z]{4}(\\ [a-z]{4}){3} | ((?!\\k<quote>)\\S){3,200}+) \\k<quote>""");
    private static final Pattern JOINED =
            Pattern.compile(WORD + "(=|:-|>(?=[^\\s<]{3,200}+</)) (?<value>[^\\s\"'`;&<}]{3,200}+)");
    private static final Pattern BARE = Pattern.compile(
            WORD + "[\"']? \\h{0,80}+ [=:] \\h{0,80}+ (?<value>[^\\s\"']{3,200}+) (?=\\h*+(\\#|\\r?$))",
            Pattern.MULTILINE | Pattern.UNIX_LINES);
    private static final Pattern GENERATED = Pattern.compile(WORD + """
            ["']?\\ ?[=:]\\ ?["']? (?=[\\w+/=!@\\#%^&*~-]{0,200}\\d) (?<value>[\\w+/=!@\\#%^&*~-]{8,}+) (?![(\\[]|\\.\\w)""");

    /// What stands for a value that is kept elsewhere, or for none.
    private static final Pattern REFERENCE = Pattern.compile("""
            (?ix) .*(\\$\\{|\\{\\{|\\#\\{|%\\(\\w+\\)s).* | \\$\\(.* | \\$[a-z_]+ | %\\w+%? | \\{\\w.* | :\\w+ | [<{\\[].*[>}\\]]
              | \\*+ | \\.{3} | (?-i:(/[a-z:_-]+)+/?)
              | true | false | null | none | yes | off""");
    private static final Pattern EXPRESSION = Pattern.compile("[\\w.]+[(\\[].*|.*[,;{(]|[a-z]+(\\.[a-zA-Z_]+)+");

    /// A parser and a design system have tokens too.
    private static final Pattern RANDOM = Pattern.compile(
            "(?!--|#\\p{XDigit}{3,8}$|[a-z]++[-_][a-z]++[-_]|\\d{1,12}$)((?=.*\\d).{8,}|\\p{Alnum}{24,})");

    private record Span(int start, int end) {}

    public static SecretValues forFile(String path) {
        return SETTINGS_FILE.matcher(path).find()
                ? IN_SETTINGS
                : PROSE_FILE.matcher(path).find() ? IN_PROSE : IN_CODE;
    }

    public boolean occur(String text) {
        return !spans(text).isEmpty();
    }

    /// The text with a stand-in for each secret.
    public String replace(String text, UnaryOperator<String> standIn) {
        var result = new StringBuilder();
        int done = 0;
        for (Span span : spans(text)) {
            if (span.end() > done) {
                int start = Math.max(done, span.start());
                result.append(text, done, start).append(standIn.apply(text.substring(start, span.end())));
                done = span.end();
            }
        }
        return result.append(text, done, text.length()).toString();
    }

    private List<Span> spans(String text) {
        var spans = new ArrayList<Span>();
        collect(spans, MARKED, text, found -> !SAMPLE.matcher(found.group()).find());
        collect(
                spans,
                IN_ADDRESS,
                text,
                found -> !REFERENCE.matcher(found.group("value")).matches());
        collect(spans, IN_HEADER, text, _ -> true);
        collect(spans, QUOTED, text, found -> {
            var named = new Named(text, found);
            // As in getenv("DB_PASSWORD", "fallback"), and not as in a list of fields.
            return named.isSecret()
                    && !named.follows("? \"", "? '")
                    && (!found.group("sign").equals(",") || (named.isVariable() && named.follows("(\"", "('")));
        });
        collect(spans, JOINED, text, found -> {
            var named = new Named(text, found);
            boolean inString = named.follows(";", "?", "&", "<", "${") || named.isInQuotes();
            return named.isSecret() && !named.isExpression() && (inString || (this != IN_CODE && named.isVariable()));
        });
        if (this != IN_CODE) {
            collect(
                    spans,
                    GENERATED,
                    text,
                    found -> RANDOM.matcher(found.group("value")).matches());
            collect(spans, BARE, text, found -> {
                var named = new Named(text, found);
                return named.isSecret()
                        && !named.isExpression()
                        && !named.follows("${")
                        && (this == IN_SETTINGS || named.isVariable());
            });
        }
        spans.sort(Comparator.comparingInt(Span::start).thenComparingInt(span -> -span.end()));
        return spans;
    }

    private static void collect(List<Span> spans, Pattern pattern, String text, Predicate<MatchResult> secret) {
        pattern.matcher(text)
                .results()
                .filter(secret)
                .forEach(found -> spans.add(new Span(found.start("value"), found.end("value"))));
    }

    /// A value under a name that ends in a word for a secret.
    private record Named(String text, MatchResult found) {
        private static final int LONGEST_NAME = 100;
        private static final int NEAR = 300;

        boolean isSecret() {
            String value = found.group("value");
            // A label, or the key of a translation: `password: "Password"`.
            boolean repeatsName =
                    letters(value.substring(value.lastIndexOf('.') + 1)).equals(letters(name()));
            return !repeatsName
                    && !REFERENCE.matcher(value).matches()
                    && (!found.group("word").equalsIgnoreCase("token")
                            || RANDOM.matcher(value).matches());
        }

        boolean isExpression() {
            return EXPRESSION.matcher(found.group("value")).matches();
        }

        /// Whether it is spelt like a variable of the environment.
        boolean isVariable() {
            return name().equals(name().toUpperCase(Locale.ROOT));
        }

        boolean isInQuotes() {
            String near = text.substring(Math.max(0, start() - NEAR), start());
            String before = near.substring(near.lastIndexOf('\n') + 1);
            return "\"'"
                    .chars()
                    .anyMatch(quote ->
                            before.chars().filter(unit -> unit == quote).count() % 2 == 1);
        }

        boolean follows(String... marks) {
            return List.of(marks).stream().anyMatch(mark -> text.startsWith(mark, start() - mark.length()));
        }

        private String name() {
            return text.substring(start(), found.end("word"));
        }

        private int start() {
            int start = found.start();
            int least = Math.max(0, start - LONGEST_NAME);
            while (start > least
                    && (Character.isLetterOrDigit(text.charAt(start - 1)) || text.charAt(start - 1) == '_')) {
                start--;
            }
            return start;
        }

        private static String letters(String words) {
            return words.replaceAll("[_-]", "").toLowerCase(Locale.ROOT);
        }
    }
}
