package dev.precedent.engine.implement;

import dev.precedent.model.code.Outline;
import dev.precedent.prompt.EditQuestions;
import dev.precedent.prompt.Excerpt;
import dev.precedent.prompt.Parts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/// Finds the parts of a file that a step must rewrite, in the order of the file. A short file is one part.
record PartChoice(Assignment work, SourceReader reader, String path, EditQuestions questions) {
    /// Of a long file, little more than those lines: there is nothing to choose, and each needless line can be damaged.
    List<Excerpt> holding(List<Integer> lines, String text) {
        Excerpt whole = Excerpt.whole(path, text);
        int budget = work.budget().code();
        return Parts.withNeighboursJoined(
                Parts.of(whole, reader.outline(path), whole.tokens() <= budget ? budget : budget / 4).stream()
                        .filter(part -> lines.stream().anyMatch(line -> part.from() < line && line <= part.to()))
                        .toList(),
                budget);
    }

    /// Those that the model picks.
    List<Excerpt> picked(String text) {
        List<Excerpt> parts = reader.parts(
                path,
                text,
                work.about() + "\n" + questions.step(),
                work.budget().code());
        if (parts.size() == 1) {
            return parts;
        }
        Outline outline = reader.outline(path);
        var chosen = new ArrayList<Excerpt>();
        int pageSize = work.budget().partsOffered();
        boolean goOn = true;
        for (int from = 0; goOn; from += pageSize) {
            var page = new LinkedHashMap<String, Excerpt>();
            parts.stream().skip(from).limit(pageSize).forEach(part -> page.put(Parts.label(part, outline), part));
            EditQuestions.Chosen answer = work.model().ask(questions.parts(path, page, from + pageSize < parts.size()));
            chosen.addAll(answer.parts());
            goOn = answer.wantsOthers();
        }
        return Parts.withNeighboursJoined(chosen, work.budget().code());
    }
}
