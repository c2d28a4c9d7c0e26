package dev.precedent.engine.implement;

import static java.util.stream.Collectors.toSet;

import dev.precedent.model.code.Declaration;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.prompt.Identifiers;
import dev.precedent.prompt.NamedFiles;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// The files that a plan is chosen from. A small model plans an edit of nearly each that it is shown.
///
/// @param files the likeliest first
/// @param changed those that the run has changed so far
/// @param partial whether the model may search for others
record FileOffer(List<String> files, List<String> changed, boolean partial) {
    /// A repository of no more files than this is listed whole.
    private static final int SMALL_REPOSITORY = 30;

    /// @param searched the files that the model's own searches found
    static FileOffer of(Assignment work, SourceReader reader, List<String> searched) {
        List<String> all = reader.worktree().files();
        List<String> changed = Diff.parse(reader.worktree().diff()).paths();
        boolean large = work.budget().large();
        boolean whole = all.size() <= SMALL_REPOSITORY;
        // A follow-up says little, so its words find files by chance, and a small model strays into them.
        boolean narrow = !large && !work.task().earlier().isEmpty() && !changed.isEmpty();
        Stream<String> found = work.found().stream().limit(narrow ? 1 : Long.MAX_VALUE);
        Stream<String> rest = whole ? all.stream().filter(path -> !path.startsWith(".")) : Stream.empty();
        Stream<String> others = Stream.of(searched.stream(), found, changed.stream(), rest)
                .flatMap(paths -> paths)
                .filter(path -> searched.contains(path) || !path.equals(ProjectConfig.FILE_NAME))
                .filter(path -> reader.text(path).isPresent());
        List<String> files = Stream.concat(
                        work.named().stream().filter(path -> all.contains(path) || !changed.contains(path)), others)
                .distinct()
                .toList();
        List<String> unspared = files.stream().filter(work.spared().negate()).toList();
        List<String> offered = unspared.isEmpty() ? files : unspared;
        Predicate<String> near = nearThePlace(work, reader, offered);
        List<String> kept = offered.stream()
                .filter(near.or(searched::contains).or(changed::contains))
                .toList();
        return new FileOffer(
                kept,
                changed,
                (!whole && !narrow) || kept.size() < offered.size() || (large && offered.size() < all.size()));
    }

    /// Where a task gives a small model its place, by a file or a declared name: that place, the files that it
    /// draws on, the users of that name, and what is named like a word of the task. Otherwise, every file.
    private static Predicate<String> nearThePlace(Assignment work, SourceReader reader, List<String> offered) {
        if (work.budget().large()
                || work.need().isStructural()
                || !work.failure().isEmpty()
                // Nothing mentions a new file yet, so nothing shows where it is to be wired in.
                || work.named().stream().anyMatch(reader::isYetToBeMade)) {
            return _ -> true;
        }
        Set<String> spelled = Identifiers.compoundsIn(work.task().text()).collect(toSet());
        List<String> place = offered.stream()
                .filter(path ->
                        work.named().contains(path) || reader.callables(path).anyMatch(spelled::contains))
                .toList();
        Set<String> itsNames =
                place.stream().flatMap(reader::callables).filter(work::spells).collect(toSet());
        Set<String> itsWords = place.stream().flatMap(reader::identifiers).collect(toSet());
        return path -> place.isEmpty()
                || place.contains(path)
                || reader.isNamedLike(path, work.task().text())
                || reader.callables(path).anyMatch(work::spells)
                || reader.identifiers(path).anyMatch(itsNames::contains)
                || itsWords.contains(NamedFiles.bareName(path))
                || reader.outline(path).declarations().stream()
                        .filter(each -> each.kind() != Declaration.Kind.IMPORT && each.kind() != Declaration.Kind.KEY)
                        .anyMatch(each -> itsWords.contains(each.name()));
    }
}
