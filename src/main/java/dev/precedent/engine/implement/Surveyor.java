package dev.precedent.engine.implement;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.precedent.model.Words;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.code.Declaration;
import dev.precedent.model.code.Symbol;
import dev.precedent.model.run.Need;
import dev.precedent.prompt.Excerpt;
import dev.precedent.prompt.Identifiers;
import dev.precedent.prompt.LineRelevance;
import dev.precedent.prompt.NamedFiles;
import dev.precedent.prompt.Survey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Stream;

/// Lays out the files and symbols that a plan may be made of.
record Surveyor(Assignment work, SourceReader reader) {
    private static final int MOST_DECLARATIONS = 6;
    private static final int LONGEST_SIGNATURE = 80;

    /// @param searched the files that the model's own searches found
    Survey survey(List<String> searched) {
        var offer = FileOffer.of(work, reader, searched);
        List<String> offered = offer.files();
        var lines = new ArrayList<String>();
        var symbols = new ArrayList<Symbol>();
        int room = work.budget().survey();
        for (String path : offered) {
            boolean spent = room <= 0;
            List<Declaration> shown = telling(path).stream()
                    .filter(each -> !spent || work.spells(each.name()))
                    .toList();
            lines.add(line(path, shown));
            room -= Tokens.estimate(lines.getLast());
            shown.stream()
                    .filter(Surveyor::canBeRenamed)
                    .forEach(declaration -> symbols.add(new Symbol(path, declaration.name())));
        }
        SequencedMap<String, Symbol> labelled =
                labelled(symbols, offer.changed().isEmpty() && !spellsOtherCode(offered));
        return new Survey(
                lines,
                offered,
                new Removables(work, reader).among(offered, searched),
                labelled,
                separable(labelled),
                offer.changed(),
                offer.partial());
    }

    private String line(String path, List<Declaration> shown) {
        if (reader.isYetToBeMade(path)) {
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
                                .filter(member -> member.kind() != Declaration.Kind.KEY || work.spells(member.name()))))
                .filter(declaration -> declaration.kind() != Declaration.Kind.IMPORT)
                .toList();
        int most = work.budget().large() ? 4 * MOST_DECLARATIONS : MOST_DECLARATIONS;
        if (declared.size() <= most) {
            return declared;
        }
        LineRelevance bearing =
                reader.bearing(Excerpt.whole(path, reader.text(path).orElse("")), work.about());
        return declared.stream()
                .sorted(Comparator.comparing((Declaration each) -> !work.spells(each.name()))
                        .thenComparingDouble(each -> -bearing.of(each.lines())))
                .limit(most)
                .sorted(Comparator.comparingInt(each -> each.lines().first()))
                .toList();
    }

    /// A small model that is offered every symbol renames one that it has only glimpsed, so where the task spells some
    /// out, it gets those alone. A name that several files declare is labelled with its file.
    private SequencedMap<String, Symbol> labelled(List<Symbol> symbols, boolean open) {
        List<Symbol> named =
                symbols.stream().filter(symbol -> work.spells(symbol.name())).toList();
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
        Set<String> names = Identifiers.compoundsIn(work.task().text())
                .filter(name ->
                        !files.contains(name) && reader.vocabulary().terms(name).size() > 1)
                .collect(toSet());
        return work.need() == Need.RENAME
                && offered.stream().flatMap(reader::identifiers).anyMatch(names::contains);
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

    private static boolean canBeRenamed(Declaration declaration) {
        return declaration.name().matches("[.$#-]*[\\w$-]+")
                && (declaration.kind() != Declaration.Kind.KEY
                        || declaration.name().startsWith("--"));
    }
}
