package dev.precedent.formats.shared;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.precedent.model.DecisionId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.SharedRule;
import dev.precedent.model.knowledge.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/// Writes a rules file.
final class RulesWriter {
    private static final String HEADER =
            "# The rules that `precedent check` holds every change to. Edit them here, or export them again.\nrules:\n";

    private RulesWriter() {}

    /// @param earlier the file as it is, whose title and unchanged entries are kept as they were written
    static String write(List<SharedRule> rules, String name, String earlier) {
        List<RulesReader.Entry> entries = RulesReader.read(name, earlier);
        if (!entries.isEmpty()
                && entries.stream().map(RulesReader.Entry::rule).toList().equals(rules)) {
            return earlier;
        }
        List<String> lines = earlier.lines().toList();
        List<Integer> dashes =
                entries.stream().map(entry -> dashLine(entry, lines)).toList();
        if (entries.isEmpty() || dashes.contains(-1)) {
            return HEADER + rules.stream().map(rule -> entry(rule, "  ")).collect(joining("\n"));
        }
        List<Integer> starts =
                dashes.stream().map(dash -> withComments(dash, lines)).toList();
        String indent = lines.get(dashes.getFirst()).replaceFirst("-.*", "");
        Map<DecisionId, Integer> places = IntStream.range(0, entries.size())
                .boxed()
                .collect(toMap(at -> entries.get(at).rule().decisionId(), at -> at));
        // Comments that stand apart belong to no entry, and outlive each.
        IntUnaryOperator next = at -> at + 1 < starts.size() ? starts.get(at + 1) : lines.size();
        IntUnaryOperator end = at -> withoutComments(next.applyAsInt(at), indent, lines);
        IntFunction<String> loose = at -> text(lines, end.applyAsInt(at), next.applyAsInt(at))
                .replaceFirst("\\s*\\z", "\n")
                .replaceFirst("\\A\n\\z", "");
        Set<DecisionId> kept = rules.stream().map(SharedRule::decisionId).collect(toSet());
        return text(lines, 0, starts.getFirst())
                + rules.stream()
                        .map(rule -> {
                            Integer at = places.get(rule.decisionId());
                            if (at == null) {
                                return entry(rule, indent);
                            }
                            return (entries.get(at).rule().equals(rule)
                                            ? text(lines, starts.get(at), end.applyAsInt(at))
                                            : text(lines, starts.get(at), dashes.get(at)) + entry(rule, indent))
                                    + loose.apply(at);
                        })
                        .collect(joining("\n"))
                + IntStream.range(0, entries.size())
                        .filter(at -> !kept.contains(entries.get(at).rule().decisionId()))
                        .mapToObj(loose)
                        .collect(joining());
    }

    private static int withoutComments(int from, String indent, List<String> lines) {
        int end = from;
        while (lines.get(end - 1).matches("\\s*| {0,%d}#.*".formatted(indent.length()))) {
            end--;
        }
        return end;
    }

    /// Or -1, if the entry does not start a line of a plain list.
    private static int dashLine(RulesReader.Entry entry, List<String> lines) {
        int line = entry.written().line();
        return lines.get(line).stripLeading().startsWith("- ") ? line : -1;
    }

    private static int withComments(int dash, List<String> lines) {
        int start = dash;
        while (start > 0
                && lines.get(start - 1).stripLeading().startsWith("#")
                && lines.get(start - 1).indexOf('#') <= lines.get(dash).indexOf('-')) {
            start--;
        }
        return start;
    }

    private static String text(List<String> lines, int from, int to) {
        return lines.subList(from, to).stream().map(line -> line + "\n").collect(joining());
    }

    private static String entry(SharedRule rule, String indent) {
        Statement said = rule.statement();
        var entry = new LinkedHashMap<String, Object>();
        entry.put("rule", said.chosen());
        put(entry, "question", said.question().equals(said.chosen()) ? "" : said.question());
        put(entry, "why", said.reasoning());
        put(entry, "files", rule.scope().globs());
        if (!rule.golden()) {
            entry.put("golden", false);
        }
        Optional.ofNullable(rule.guard()).ifPresent(guard -> entry.put("guard", guard(guard)));
        put(entry, "bad", rule.samples().bad());
        put(entry, "good", rule.samples().good());
        Optional.ofNullable(rule.id()).ifPresent(id -> entry.put("id", id.value()));
        var style = new DumperOptions();
        style.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
        style.setSplitLines(false);
        style.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
        return new Yaml(style).dump(List.of(entry)).replaceAll("(?md)^(?=.)", indent);
    }

    private static Map<String, Object> guard(Guard guard) {
        var entry = new LinkedHashMap<String, Object>();
        Guard.When when = guard.when();
        if (when != null) {
            entry.put("when", when.pattern());
        }
        if (guard.kind() == Guard.Kind.NEVER_EDIT) {
            entry.put("never-edit", guard.glob());
        } else {
            entry.put(guard.kind() == Guard.Kind.FORBIDDEN ? "forbid" : "require", guard.pattern());
            put(entry, "within", when == null ? "" : Words.of(when.within()));
            entry.put("in", Words.of(guard.reads()));
            put(entry, "files", guard.glob().equals("**") ? "" : guard.glob());
        }
        put(entry, "unless", guard.unless());
        Optional.ofNullable(guard.fix()).ifPresent(fix -> entry.put("fix", fix));
        return entry;
    }

    private static void put(Map<String, Object> entry, String key, String text) {
        if (!text.isEmpty()) {
            entry.put(key, text);
        }
    }

    /// One by itself is written without its list.
    private static void put(Map<String, Object> entry, String key, List<String> texts) {
        if (!texts.isEmpty()) {
            entry.put(key, texts.size() == 1 ? texts.getFirst() : new ArrayList<>(texts));
        }
    }
}
