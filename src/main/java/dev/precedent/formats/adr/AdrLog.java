package dev.precedent.formats.adr;

import dev.precedent.engine.transfer.Incoming;
import dev.precedent.formats.Markdown;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// A file that holds several numbered records, each under a heading of its own.
final class AdrLog {
    private static final Pattern NUMBERED =
            Pattern.compile("(?i)\\W*+(?:\\p{L}{1,8}+[-_ #]*+)?(\\d{1,6}+)(?![-/.]\\d).*");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,6}");

    /// A label in bold that opens a line, and that a record of its own would have as a heading.
    private static final Pattern LABEL =
            Pattern.compile("(?m)^(?:[-*] (?=\\*\\*(?i:decision)))?\\*\\*([^*\\n]{1,40}?)(?::\\*\\*|\\*\\*:)[ \\t]*");

    private AdrLog() {}

    /// The records that state a decision, each known as `file#number`.
    static List<Incoming> read(String ref, String text) {
        var records = new LinkedHashMap<String, AdrText>();
        for (Numbered each : among(Markdown.blocks(text))) {
            String name = refOf(ref, each.number());
            records.put(records.containsKey(name) ? name + "-" + records.size() : name, each.record());
        }
        return records.entrySet().stream()
                .map(entry -> incoming(
                        entry.getKey(),
                        entry.getValue(),
                        mentions -> mentions.stream()
                                .flatMap(mention ->
                                        NUMBER.matcher(mention).results().limit(1))
                                .map(number -> refOf(ref, number.group()))
                                .filter(other -> records.containsKey(other) && !other.equals(entry.getKey()))))
                .toList();
    }

    private record Numbered(String number, AdrText record) {}

    /// A heading such as "Phase 1" or "2025" is numbered too, and only groups the records under it.
    private static List<Numbered> among(List<Markdown.Block> blocks) {
        var found = new ArrayList<Numbered>();
        for (int at = 0; at < blocks.size(); at++) {
            Markdown.Block title = blocks.get(at);
            Matcher number = NUMBERED.matcher(RecordOutline.isHeading(title) ? title.title() : "");
            if (!number.matches()) {
                continue;
            }
            List<Markdown.Block> body = blocks.subList(at + 1, blocks.size()).stream()
                    .takeWhile(block -> !RecordOutline.isHeading(block) || block.level() > title.level())
                    .toList();
            List<Numbered> inner = among(body);
            var record = new AdrText("record.md", "# " + title.title() + "\n\n" + withLabelsAsHeadings(body));
            found.addAll(inner);
            if (inner.isEmpty()
                    && record.namesItsDecision()
                    && !record.isTitledDecision()
                    && record.whyNot().isEmpty()) {
                found.add(new Numbered(number.group(1), record));
            }
            at += body.size();
        }
        return found;
    }

    static Incoming incoming(String ref, AdrText record, Function<List<String>, Stream<String>> refs) {
        DecisionStatus status = record.status();
        String successor = status == DecisionStatus.SUPERSEDED
                ? refs.apply(record.successorMentions()).findFirst().orElse(null)
                : null;
        var form = new Incoming.Adr(
                successor, refs.apply(record.predecessorMentions()).toList());
        return new Incoming(
                ref, 0, form, record.statement(), new Source(Source.Kind.IMPORT, ref), null, Curation.declared(status));
    }

    private static String refOf(String file, String number) {
        return file + "#" + Integer.parseInt(number);
    }

    private static String withLabelsAsHeadings(List<Markdown.Block> body) {
        return Markdown.join(body.stream()
                .map(block -> block.kind() == Markdown.Kind.CODE
                        ? block
                        : new Markdown.Block(
                                block.kind(),
                                block.level(),
                                block.lines(),
                                LABEL.matcher(block.text()).replaceAll("\n###### $1\n\n")))
                .toList());
    }
}
