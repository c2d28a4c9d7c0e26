import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Checks that the stylesheets are well formed and keep to the design system. */
public class StyleCheck {
    static final Path VARIABLES = Path.of("styles", "_variables.scss");
    static final List<String> problems = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        List<String> shared = all("(\\$[\\w-]+)\\s*:", read(VARIABLES));
        try (var files = Files.walk(Path.of(""))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".scss")).sorted().toList()) {
                check(file, read(file), shared);
            }
        }
        problems.forEach(System.out::println);
        System.exit(problems.isEmpty() ? 0 : 1);
    }

    static void check(Path file, String text, List<String> shared) {
        List<String> own = all("(\\$[\\w-]+)\\s*:", text);
        boolean usesShared = !all("(@(use|import) .*variables)", text).isEmpty();
        String[] lines = text.split("\n");
        int depth = 0;
        for (int number = 1; number <= lines.length; number++) {
            String line = lines[number - 1].strip();
            String at = file.toString().replace('\\', '/') + ":" + number + ": ";
            for (String variable : all("(\\$[\\w-]+)", line)) {
                if (!own.contains(variable) && !shared.contains(variable)) {
                    problems.add(at + "replace " + variable + " with one of " + String.join(", ", shared));
                } else if (!own.contains(variable) && !usesShared) {
                    String folder = file.toAbsolutePath().getParent().relativize(Path.of("styles").toAbsolutePath()).toString();
                    problems.add(at + "start the file with @use \"" + Path.of(folder, "variables") + "\" as *;");
                    usesShared = true;
                }
            }
            if (!file.equals(VARIABLES)) {
                all(":.*?(#\\p{XDigit}{3,8})\\b(?!.*\\{$)", line)
                        .forEach(hex -> problems.add(at + "replace " + hex + " with a $color- variable"));
            }
            if (line.matches("[$\\w-]+:\\s.*[^;{},(]") && !nextLine(lines, number).matches("[})].*|[^:]*[;,]")) {
                problems.add(at + "end the declaration with ;");
            }
            if (depth == 0 && line.matches("[\\w-]+:\\s.*;")) {
                problems.add(at + "move this declaration inside a rule");
            }
            depth += all("(\\{)", line).size() - all("(})", line).size();
            if (depth < 0 || (depth > 0 && number == lines.length)) {
                problems.add(at + (depth < 0 ? "remove the extra }" : "add the missing }"));
                return;
            }
        }
    }

    static String nextLine(String[] lines, int number) {
        return number < lines.length ? lines[number].strip() : "";
    }

    /** The file without its comments, and with every line in its place. */
    static String read(Path file) throws IOException {
        return Pattern.compile("(?s)/\\*.*?\\*/|(?<!:)//[^\n]*")
                .matcher(Files.readString(file))
                .replaceAll(comment -> comment.group().replaceAll("[^\n]", ""));
    }

    static List<String> all(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
    }
}
