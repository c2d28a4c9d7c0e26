package dev.precedent.syntax;

import dev.precedent.model.code.Occurrence;
import dev.precedent.model.code.Rewrite;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/// Replacements in several files, all by their offsets in the texts as they were. Of two that overlap, the one that
/// starts first is made, and else the longer.
final class Replacements {
    private record Edit(int start, int end, String text) {}

    private record File(String text, Set<Edit> edits) {}

    private static final Comparator<Edit> ORDER = Comparator.comparingInt(Edit::start)
            .thenComparingInt(edit -> edit.start() == edit.end() ? Integer.MIN_VALUE : -edit.end());

    private final Map<String, File> files = new TreeMap<>();

    void replace(String path, String whole, int start, int end, String text) {
        files.computeIfAbsent(path, _ -> new File(whole, new LinkedHashSet<>()))
                .edits()
                .add(new Edit(start, end, text));
    }

    void replace(ParsedFile source, int start, int end, String text) {
        replace(source.path, source.text, start, end, text);
    }

    void replace(ParsedFile source, Node node, String text) {
        replace(source, node.start, node.end, text);
    }

    void insert(ParsedFile source, int at, String text) {
        replace(source, at, at, text);
    }

    Rewrite rewrite(Map<String, String> moves, List<Occurrence> doubtful) {
        Map<String, String> texts = new TreeMap<>();
        files.forEach((path, file) -> {
            String text = apply(file);
            if (!text.equals(file.text())) {
                texts.put(moves.getOrDefault(path, path), text);
            }
        });
        return new Rewrite(moves, texts, doubtful);
    }

    private static String apply(File file) {
        List<Edit> edits = new ArrayList<>(file.edits());
        edits.sort(ORDER);
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (Edit edit : edits) {
            if (edit.start() >= done) {
                text.append(file.text(), done, edit.start()).append(edit.text());
                done = edit.end();
            }
        }
        return text.append(file.text(), done, file.text().length()).toString();
    }
}
