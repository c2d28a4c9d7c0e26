package dev.precedent.formats.shared;

import static java.util.stream.Collectors.joining;

import dev.precedent.formats.TextFile;
import dev.precedent.formats.yaml.Fields;
import dev.precedent.formats.yaml.YamlValue;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardForm;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.SharedRule;
import dev.precedent.model.knowledge.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Reads a rules file.
final class RulesReader {
    private static final int MOST_RULES = 5_000;

    private RulesReader() {}

    /// A rule, and the value that it was read from.
    record Entry(SharedRule rule, YamlValue written) {}

    static List<Entry> read(String name, String text) {
        List<YamlValue> items =
                Fields.of(YamlValue.parse(name, TextFile.clean(text)), "rules").items("rules");
        if (items.size() > MOST_RULES) {
            throw PrecedentException.badInput(
                    "%s has over %s. Keep fewer.".formatted(name, Words.count(MOST_RULES, "rule")));
        }
        var ids = new HashSet<DecisionId>();
        return items.stream()
                .map(item -> {
                    SharedRule rule = rule(item);
                    if (!ids.add(rule.decisionId())) {
                        throw item.failure(
                                rule.id() == null
                                        ? "this rule is there twice. Keep one."
                                        : "another rule has this id. Leave the id out of a new rule.");
                    }
                    return new Entry(rule, item);
                })
                .toList();
    }

    private static SharedRule rule(YamlValue item) {
        Fields fields = Fields.of(item, "rule", "id", "question", "why", "files", "golden", "guard", "bad", "good");
        String words = fields.require("rule").verbatim();
        String question = fields.verbatim("question");
        List<String> globs = fields.texts("files");
        List<String> bad = code(fields, "bad");
        List<String> good = code(fields, "good");
        return new SharedRule(
                fields.find("id").map(id -> new DecisionId(id.text())).orElse(null),
                at(
                        item,
                        () -> Statement.checked(
                                question.isBlank() ? words : question,
                                words,
                                fields.find("why").map(YamlValue::verbatim).orElse(""))),
                at(item, () -> Scope.checked(globs)),
                Samples.NONE.plus(new Samples(bad, good)),
                fields.find("guard").map(RulesReader::guard).orElse(null),
                fields.find("golden").map(YamlValue::flag).orElse(true));
    }

    private static Guard guard(YamlValue value) {
        Fields fields =
                Fields.of(value, "forbid", "require", "never-edit", "in", "files", "when", "within", "unless", "fix");
        boolean neverEdit = fields.find("never-edit").isPresent();
        List<String> files = fields.texts(neverEdit ? "never-edit" : "files");
        // An empty rewrite takes the match out, and so is not the same as none.
        Optional<YamlValue> fix = value.pairs().stream()
                .filter(pair -> YamlValue.isSameKey(pair.getKey().text(), "fix"))
                .map(Map.Entry::getValue)
                .filter(given -> !given.isNull())
                .findAny();
        Function<String, @Nullable String> pattern =
                key -> fields.find(key).map(RulesReader::pattern).orElse(null);
        var form = new GuardForm(
                files.isEmpty() ? null : String.join(",", files),
                pattern.apply("forbid"),
                pattern.apply("require"),
                neverEdit,
                choice(fields, "in", Guard.Reads.class).orElse(null),
                pattern.apply("when"),
                choice(fields, "within", Guard.Within.class).orElse(null),
                fields.items("unless").stream().map(RulesReader::pattern).toList(),
                fix.map(RulesReader::pattern).orElse(null));
        return at(value, form::guard);
    }

    /// Without the line end that a `|` block adds.
    private static String pattern(YamlValue value) {
        String written = value.verbatim();
        return written.endsWith("\n") ? written.substring(0, written.length() - 1) : written;
    }

    private static List<String> code(Fields fields, String key) {
        return fields.items(key).stream().map(YamlValue::verbatim).toList();
    }

    private static <E extends Enum<E>> Optional<E> choice(Fields fields, String key, Class<E> type) {
        return fields.find(key)
                .map(value -> Words.parse(type, value.text())
                        .orElseThrow(() -> value.failure("\"%s\" is not one of: %s."
                                .formatted(
                                        Words.shorten(value.text(), 40),
                                        Stream.of(type.getEnumConstants())
                                                .map(Words::of)
                                                .collect(joining(", "))))));
    }

    private static <T> T at(YamlValue item, Supplier<T> checked) {
        try {
            return checked.get();
        } catch (PrecedentException e) {
            throw item.failure(e.getMessage());
        }
    }
}
