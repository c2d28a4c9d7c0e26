package dev.precedent.engine.implement;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.precedent.model.Words;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.code.Declaration;
import dev.precedent.model.code.Symbol;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.run.Need;
import dev.precedent.prompt.Bearing;
import dev.precedent.prompt.Excerpt;
import dev.precedent.prompt.NamedFiles;
import dev.precedent.prompt.Survey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Stream;

/// Lays out the files and symbols that a plan may be made of.
record Surveyor(Assignment work, SourceReader reader) {
    /// A repository of no more files than this is listed whole.
    private static final int SMALL_REPOSITORY = 30;

    private static final int MOST_DECLARATIONS = 6;
    private static final int LONGEST_SIGNATURE = 80;

    /// @param searched the files that the model's own searches found
    Survey survey(List<String> searched) {
        List<String> all = reader.worktree().files();
        List<String> changed = Diff.parse(reader.worktree().diff()).paths();
        boolean whole = all.size() <= SMALL_REPOSITORY;
        Stream<String> rest = whole ? all.stream().filter(path -> !path.startsWith(".")) : Stream.empty();
        // A follow-up says little, so its words find files by chance, and a small model strays into them.
        boolean narrow = !work.budget().large() && !work.task().earlier().isEmpty() && !changed.isEmpty();
        Stream<String> found = work.found().stream().limit(narrow ? 1 : Long.MAX_VALUE);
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

        var lines = new ArrayList<String>();
        var symbols = new ArrayList<Symbol>();
        int room = work.budget().survey();
        for (String path : offered) {
            boolean spent = room <= 0;
            List<Declaration> shown = telling(path).stream()
                    .filter(each -> !spent || spelled(each.name()))
                    .toList();
            lines.add(line(path, shown));
            room -= Tokens.estimate(lines.getLast());
            shown.stream()
                    .filter(Surveyor::canBeRenamed)
                    .forEach(declaration -> symbols.add(new Symbol(path, declaration.name())));
        }
        SequencedMap<String, Symbol> labelled = labelled(symbols, changed.isEmpty() && !spellsOtherCode(offered));
        return new Survey(
                lines,
                offered,
                removable(offered, searched),
                labelled,
                separable(labelled),
                changed,
                (!whole && !narrow) || (work.budget().large() && offered.size() < all.size()));
    }

    /// Told to delete a class and its uses, or to mend a failure, a small model deletes every file that it may. So it
    /// may take those that are named or that it searched for, and those that a task of that kind suggests.
    private List<String> removable(List<String> offered, List<String> searched) {
        if (work.budget().large()) {
            return offered;
        }
        List<String> suggested =
                work.failure().isEmpty() && work.need().isStructural() ? suggested(offered) : List.of();
        return offered.stream()
                .filter(path -> !isYetToBeMade(path))
                .filter(path -> work.named().contains(path) || searched.contains(path) || suggested.contains(path))
                .toList();
    }

    /// The likeliest file, and those whose name shares a word with the task. Told to move one function out of a file,
    /// a small model would move any of those instead, so then a file's own name must be spelled out.
    private List<String> suggested(List<String> offered) {
        if (work.need() == Need.MOVE && offered.stream().anyMatch(this::isSpelledInPart)) {
            return offered.stream()
                    .filter(path -> spelled(NamedFiles.bareName(path)))
                    .filter(path -> !isSpelledInPart(path))
                    .toList();
        }
        Set<String> said = Set.copyOf(reader.vocabulary().terms(work.task().text()));
        return offered.stream()
                .filter(path -> path.equals(offered.getFirst())
                        || !Collections.disjoint(said, reader.vocabulary().terms(NamedFiles.bareName(path))))
                .toList();
    }

    private boolean isYetToBeMade(String path) {
        return reader.obstacle(path).isEmpty() && reader.text(path).isEmpty();
    }

    /// Whether the task has the name of some of a file's functions and types, and not of all.
    private boolean isSpelledInPart(String path) {
        List<String> declared = reader.functionsAndTypes(path);
        return Bearing.compounds(work.task().text())
                        .anyMatch(name -> declared.contains(name) && !name.equalsIgnoreCase(NamedFiles.bareName(path)))
                && !declared.stream().allMatch(this::spelled);
    }

    private String line(String path, List<Declaration> shown) {
        if (isYetToBeMade(path)) {
            return path + " (does not exist yet)";
        }
        return path
                + (shown.isEmpty() ? "" : ": ")
                + shown.stream()
                        .map(declaration -> Words.shorten(declaration.signature(), LONGEST_SIGNATURE))
                        .collect(joining("; "));
    }

    /// The file's declarations that the task spells out or bears most on, in their own order.
    private List<Declaration> telling(String path) {
        List<Declaration> declared = reader.outline(path).declarations().stream()
                .flatMap(top -> Stream.concat(
                        Stream.of(top),
                        top.members().stream()
                                .filter(member -> member.kind() != Declaration.Kind.KEY || spelled(member.name()))))
                .filter(declaration -> declaration.kind() != Declaration.Kind.IMPORT)
                .toList();
        int most = work.budget().large() ? 4 * MOST_DECLARATIONS : MOST_DECLARATIONS;
        if (declared.size() <= most) {
            return declared;
        }
        Bearing bearing = reader.bearing(Excerpt.whole(path, reader.text(path).orElse("")), work.about());
        return declared.stream()
                .sorted(Comparator.comparing((Declaration each) -> !spelled(each.name()))
                        .thenComparingDouble(each -> -bearing.of(each.lines())))
                .limit(most)
                .sorted(Comparator.comparingInt(each -> each.lines().first()))
                .toList();
    }

    /// A small model that is offered every symbol renames one that it has only glimpsed, so where the task spells some
    /// out, it gets those alone. A name that several files declare is labelled with its file.
    private SequencedMap<String, Symbol> labelled(List<Symbol> symbols, boolean open) {
        List<Symbol> named =
                symbols.stream().filter(symbol -> spelled(symbol.name())).toList();
        var labelled = new LinkedHashMap<String, Symbol>();
        for (Symbol symbol : (work.budget().large() || (named.isEmpty() && open && work.need() == Need.RENAME)
                        ? symbols
                        : named)
                .stream().distinct().toList()) {
            labelled.put(
                    labelled.containsKey(symbol.name()) ? symbol.name() + " in " + symbol.path() : symbol.name(),
                    symbol);
        }
        return labelled;
    }

    /// Whether the task has a name that is in the code and in no outline, such as a parameter's. That takes an edit.
    private boolean spellsOtherCode(List<String> offered) {
        Set<String> files = offered.stream().map(NamedFiles::bareName).collect(toSet());
        Set<String> names = Bearing.compounds(work.task().text())
                .filter(name ->
                        !files.contains(name) && reader.vocabulary().terms(name).size() > 1)
                .collect(toSet());
        return work.need() == Need.RENAME
                && offered.stream()
                        .flatMap(path -> reader.text(path).stream())
                        .flatMap(Bearing::identifiers)
                        .anyMatch(names::contains);
    }

    /// What a file is named after moves, or goes, with the file.
    private List<String> separable(SequencedMap<String, Symbol> labelled) {
        return labelled.entrySet().stream()
                .filter(each -> !each.getValue()
                        .name()
                        .equals(NamedFiles.bareName(each.getValue().path())))
                .filter(each -> !isOfAFactory(each.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /// The calls of such a method cannot be found once it is gone.
    private boolean isOfAFactory(Symbol symbol) {
        return reader.outline(symbol.path()).declarations().stream()
                .filter(top -> top.kind() == Declaration.Kind.FUNCTION)
                .flatMap(top -> top.members().stream())
                .anyMatch(member -> member.name().equals(symbol.name()));
    }

    private boolean spelled(String name) {
        String bare = Symbol.bare(name);
        return work.task().text().contains(bare)
                && Bearing.identifiers(work.task().text()).anyMatch(bare::equals);
    }

    private static boolean canBeRenamed(Declaration declaration) {
        return declaration.name().matches("[.$#-]*[\\w$-]+")
                && (declaration.kind() != Declaration.Kind.KEY
                        || declaration.name().startsWith("--"));
    }
}
