package dev.precedent.formats.yaml;

import dev.precedent.formats.NearestName;
import dev.precedent.formats.RepositoryFiles;
import dev.precedent.formats.TextFile;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/// A value in a YAML file that people write. It knows its line and key, for messages.
///
/// @param source the whole file's text
/// @param key the keys that lead to it, joined by dots
/// @param node nothing for an empty file
public record YamlValue(
        String file, String source, String key, @Nullable Node node) {
    private static final Pattern HIDDEN_CHARACTER = Pattern.compile("[\\p{Cc}\\p{Cf}&&[^\t\n\u200D]]");

    public static YamlValue parse(String file, String text) {
        try {
            return new YamlValue(file, text, "", new Yaml().compose(new StringReader(text)));
        } catch (MarkedYAMLException e) {
            // An unclosed quote or bracket is noticed far from where it opened.
            boolean unclosed = e.getContextMark() != null
                    && String.valueOf(e.getContext()).matches(".*(quoted|flow|simple key).*");
            Mark mark = unclosed ? e.getContextMark() : e.getProblemMark();
            String advice = e.getProblem().contains("TAB")
                    ? "Indent with spaces, not tabs."
                    : "Check the indentation, and quote a value that starts with a symbol or holds \": \" or braces.";
            throw failure(
                    file,
                    mark.getLine(),
                    keyAbove(text, mark.getLine()),
                    "this is not valid YAML (%s). %s".formatted(Words.shorten(e.getProblem(), 100), advice));
        } catch (YAMLException e) {
            throw PrecedentException.badInput("%s is not valid YAML: %s.".formatted(file, e.getMessage()));
        }
    }

    /// The entries of a mapping, in order, under the allowed spelling of their keys. Case, `-` and `_` do not matter.
    ///
    /// @param noun what a key is, for the message about an unknown one
    public SequencedMap<String, YamlValue> entries(String noun, List<String> allowed) {
        var entries = new LinkedHashMap<String, YamlValue>();
        if (isEmpty()) {
            return entries;
        }
        if (!(node instanceof MappingNode mapping)) {
            throw failure("expected lines of the form `%s: value`, such as `%s:`.".formatted(noun, allowed.getFirst()));
        }
        for (NodeTuple tuple : mapping.getValue()) {
            YamlValue typed = at(key, tuple.getKeyNode());
            String name = allowed.stream()
                    .filter(candidate -> candidate.equals(typed.text()))
                    .findFirst()
                    .or(() -> allowed.stream()
                            .filter(candidate -> isSameKey(candidate, typed.text()))
                            .findFirst())
                    .orElseThrow(() -> typed.unknown(noun, allowed));
            if (entries.put(name, at(key.isEmpty() ? name : key + "." + name, tuple.getValueNode())) != null) {
                throw typed.failure("\"%s\" appears twice. Merge the two.".formatted(name));
            }
        }
        return entries;
    }

    /// The keys and values of a mapping whose keys are free, in order.
    public List<Map.Entry<YamlValue, YamlValue>> pairs() {
        if (isEmpty()) {
            return List.of();
        }
        if (!(node instanceof MappingNode mapping)) {
            throw failure("expected lines of the form `name: value`.");
        }
        return mapping.getValue().stream()
                .map(tuple -> Map.entry(at(key, tuple.getKeyNode()), at(key, tuple.getValueNode())))
                .toList();
    }

    /// As texts, lists and maps, for writing out again.
    public Object plain() {
        if (node instanceof MappingNode) {
            var map = new LinkedHashMap<String, Object>();
            pairs().forEach(pair ->
                    map.put(pair.getKey().text(), pair.getValue().plain()));
            return map;
        }
        return node instanceof SequenceNode ? texts() : isEmpty() ? "" : text();
    }

    /// A file's text or a pattern, with its spaces and line ends.
    public String verbatim() {
        if (!(node instanceof ScalarNode scalar)) {
            throw failure("expected text. Quote it, or start it with | on a line of its own.");
        }
        requireNoTag(scalar);
        return scalar.getValue();
    }

    /// The items of a list. A single value is a list of one.
    public List<YamlValue> items() {
        if (node instanceof MappingNode) {
            throw failure("expected a list: start each line with \"- \".");
        }
        Stream<YamlValue> items = node instanceof SequenceNode list
                ? list.getValue().stream().map(item -> at(key, item))
                : Stream.of(this);
        return items.filter(item -> !item.isEmpty()).toList();
    }

    public List<String> texts() {
        return items().stream().map(YamlValue::text).toList();
    }

    /// As it was typed: `true` and `1.10` are text here.
    public String text() {
        if (!(node instanceof ScalarNode scalar)) {
            throw failure("expected text. Quote a value that holds \": \" or starts with a bracket.");
        }
        requireNoTag(scalar);
        if (HIDDEN_CHARACTER.matcher(scalar.getValue()).find()) {
            throw failure("the value holds an invisible or control character. Remove it.");
        }
        return scalar.getValue().strip();
    }

    public boolean flag() {
        return switch (TextFile.fold(text())) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw failure("\"%s\" is neither true nor false.".formatted(text()));
        };
    }

    /// A file in a repository, with forward slashes.
    public String filePath() {
        String path = text().replace('\\', '/').replaceFirst("^(\\./)+", "");
        if (RepositoryFiles.leavesRepository(path) || path.endsWith("/")) {
            throw failure("\"%s\" must be a file inside the repository, such as src/cart.js."
                    .formatted(Words.shorten(path, 80)));
        }
        return path;
    }

    public boolean isNull() {
        return node == null || node.getTag().equals(Tag.NULL);
    }

    public boolean isEmpty() {
        return isNull()
                || (node instanceof ScalarNode scalar
                        && scalar.getValue().isBlank()
                        && !scalar.getTag().isSecondary());
    }

    /// Where a mark is in [#source]. Marks count code points.
    int offset(Mark mark) {
        return source.offsetByCodePoints(0, mark.getIndex());
    }

    public PrecedentException failure(String problem) {
        return failure(file, line(), key, problem);
    }

    /// Where it starts, counted from 0.
    public int line() {
        return node == null ? 0 : node.getStartMark().getLine();
    }

    public static boolean isSameKey(String one, String other) {
        return one.replaceAll("[-_ ]", "").equalsIgnoreCase(other.replaceAll("[-_ ]", ""));
    }

    private void requireNoTag(ScalarNode scalar) {
        Mark start = scalar.getStartMark();
        if (start.getPointer() < start.getBuffer().length && start.getBuffer()[start.getPointer()] == '!') {
            throw failure("YAML drops a leading \"!\". Quote the whole value.");
        }
    }

    private YamlValue at(String path, Node child) {
        return new YamlValue(file, source, path, child);
    }

    private PrecedentException unknown(String noun, List<String> allowed) {
        String nearest = allowed.stream()
                .filter(name -> TextFile.fold(name).startsWith(TextFile.fold(text())))
                .findFirst()
                .or(() -> NearestName.to(text(), allowed))
                .orElseThrow();
        return failure("unknown %s \"%s\". Did you mean \"%s\"? The %ss are %s."
                .formatted(noun, Words.shorten(text(), 60), nearest, noun, String.join(", ", allowed)));
    }

    private static String keyAbove(String text, int line) {
        return text.lines()
                .limit(line + 1L)
                .filter(row -> row.matches("\\w[\\w-]*:.*"))
                .reduce((_, later) -> later)
                .map(row -> row.substring(0, row.indexOf(':')))
                .orElse("");
    }

    private static PrecedentException failure(String file, int line, String key, String problem) {
        return PrecedentException.badInput(
                "%s, line %s%s: %s".formatted(file, line + 1, key.isEmpty() ? "" : ", " + key, problem));
    }
}
