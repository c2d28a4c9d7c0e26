package dev.precedent.engine.implement;

import dev.precedent.model.run.Need;
import dev.precedent.prompt.Identifiers;
import dev.precedent.prompt.NamedFiles;
import java.util.List;

/// Chooses the files that a plan may delete or move.
record Removables(Assignment work, SourceReader reader) {
    /// Told to delete a class and its uses, or to mend a failure, a small model deletes every file that it may. So it
    /// may take those that are named or that it searched for, and those that a task of that kind suggests.
    List<String> among(List<String> offered, List<String> searched) {
        if (work.budget().large()) {
            return offered;
        }
        List<String> suggested =
                work.failure().isEmpty() && work.need().isStructural() ? suggested(offered) : List.of();
        return offered.stream()
                .filter(path -> !reader.isYetToBeMade(path))
                .filter(path -> work.named().contains(path) || searched.contains(path) || suggested.contains(path))
                .toList();
    }

    /// The likeliest file, and those whose name shares a word with the task. Told to move or rename one function,
    /// a small model would move any of those instead, so then a file's own name must be spelled out.
    private List<String> suggested(List<String> offered) {
        if (work.need() != Need.DELETE && offered.stream().anyMatch(this::isSpelledInPart)) {
            return offered.stream()
                    .filter(path -> work.spells(NamedFiles.bareName(path)))
                    .filter(path -> !isSpelledInPart(path))
                    .toList();
        }
        return offered.stream()
                .filter(path -> path.equals(offered.getFirst())
                        || reader.isNamedLike(path, work.task().text()))
                .toList();
    }

    /// Whether the task has the name of some of a file's functions and types, and not of all.
    private boolean isSpelledInPart(String path) {
        List<String> declared = reader.functionsAndTypes(path);
        return Identifiers.compoundsIn(work.task().text())
                        .anyMatch(name -> declared.contains(name) && !name.equalsIgnoreCase(NamedFiles.bareName(path)))
                && !declared.stream().allMatch(work::spells);
    }
}
