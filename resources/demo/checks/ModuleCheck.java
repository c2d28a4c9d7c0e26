import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Checks that the JavaScript modules fit together: brackets, imports, exports and the house rules. */
public class ModuleCheck {
    static final String COMMENT = "(?s:/\\*.*?\\*/)|(?<!:)//.*";
    static final String STRING = "\"(\\\\.|[^\"\\\\\n])*\"|'(\\\\.|[^'\\\\\n])*'|`[^`]*`";
    static final Map<Path, String> modules = new TreeMap<>();
    static final List<String> problems = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        try (var files = Files.walk(Path.of("src"))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".js")).toList()) {
                modules.put(file, blank(COMMENT, Files.readString(file)));
            }
        }
        modules.forEach((file, text) -> {
            String code = blank(STRING, text);
            checkBrackets(file, code);
            checkImports(file, text);
            checkNames(file, code);
            all("\\.innerHTML\\b", code).forEach(use -> report(file, use.start(), "use textContent, not innerHTML"));
            if (!file.endsWith("client.js")) {
                all("\\bfetch\\(", code).forEach(use -> report(file, use.start(), "call request from src/api/client.js, not fetch"));
            }
        });
        problems.forEach(System.out::println);
        System.exit(problems.isEmpty() ? 0 : 1);
    }

    static void checkBrackets(Path file, String code) {
        var open = new ArrayDeque<MatchResult>();
        for (MatchResult bracket : all("[(\\[{}\\])]", code)) {
            if ("([{".contains(bracket.group())) {
                open.push(bracket);
            } else if (open.isEmpty()) {
                report(file, bracket.start(), "remove the extra " + bracket.group());
            } else if ("([{".indexOf(open.peek().group()) == ")]}".indexOf(bracket.group())) {
                open.pop();
            } else {
                break;
            }
        }
        if (!open.isEmpty()) {
            report(file, open.peek().start(), "close the " + open.peek().group() + " that opens here");
        }
    }

    static void checkImports(Path file, String text) {
        for (MatchResult line : all("import\\s+(?:\\{([^}]*)}|.*?)\\s*from\\s*[\"'](.*?)[\"']", text)) {
            Path source = file.resolveSibling(line.group(2)).normalize();
            if (!modules.containsKey(source)) {
                report(file, line.start(), "import from a file that exists, not " + line.group(2));
            } else if (line.group(1) != null) {
                for (MatchResult name : all("(\\w+)(\\s+as\\s+\\w+)?", line.group(1))) {
                    if (!exports(source).contains(name.group(1))) {
                        report(source, 0, "export " + name.group(1) + ", which " + slashed(file) + " imports");
                    }
                }
            }
        }
    }

    static void checkNames(Path file, String code) {
        var declared = new HashSet<String>();
        for (MatchResult name : all("(?m)^(?:export )?(?:async )?(?:function|const|let|class) (\\w+)", code)) {
            if (!declared.add(name.group(1))) {
                report(file, name.start(), "declare " + name.group(1) + " only once");
            }
        }
        for (Path other : modules.keySet()) {
            for (String name : exports(other)) {
                List<MatchResult> uses = all("(?<![\\w.])" + name + "\\b(?!:)", code);
                // A name that is only ever called or dotted was never imported, declared or passed in.
                if (!uses.isEmpty() && !declared.contains(name) && uses.size() == all("(?<![\\w.]|function )" + name + "[(.]", code).size()) {
                    report(file, uses.get(0).start(), "import " + name + " from " + slashed(other));
                }
            }
        }
    }

    static List<String> exports(Path file) {
        return all("export\\s+(?:(?:async\\s+)?(?:function|const|let|class)\\s+(\\w+)|\\{([^}]*)})", modules.get(file)).stream()
                .flatMap(match -> all("\\w+", match.group(match.group(1) == null ? 2 : 1)).stream())
                .map(MatchResult::group)
                .toList();
    }

    static void report(Path file, int offset, String advice) {
        int line = all("\n", modules.get(file).substring(0, offset)).size() + 1;
        problems.add(slashed(file) + ":" + line + ": " + advice);
    }

    static String slashed(Path file) {
        return file.toString().replace('\\', '/');
    }

    /** Replaces matches with spaces, so that everything else keeps its place. */
    static String blank(String regex, String text) {
        return Pattern.compile(regex).matcher(text).replaceAll(match -> match.group().replaceAll(".", " "));
    }

    static List<MatchResult> all(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().toList();
    }
}
