package dev.precedent.workspace.find;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.TermWeight;
import java.util.Comparator;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// Scores files against a query's terms: BM25 over their content, plus what their names and folders say.
final class FileRelevance {
    private static final double LENGTH_PENALTY = 0.6;
    private static final double NAME_WEIGHT = 1.0;
    private static final double FOLDER_WEIGHT = 0.3;

    /// Of a long text, such as a check's output, the rarest terms say enough.
    private static final int MOST_TERMS = 48;

    private static final int WORDS_IN_A_REASON = 4;

    private final List<Term> terms;
    private final double usualLength;

    private record Term(int number, String word, double rarity, double rarityInPaths) {}

    FileRelevance(SequencedMap<Integer, String> query, List<IndexedFile> files) {
        this.usualLength = Math.max(
                1,
                files.stream().mapToInt(file -> file.content().size()).average().orElse(1));
        this.terms = query.entrySet().stream()
                .map(term -> weigh(term.getKey(), term.getValue(), files))
                .sorted(Comparator.comparingDouble(Term::rarity).reversed())
                .limit(MOST_TERMS)
                .toList();
    }

    double of(IndexedFile file) {
        double length = file.content().size() / usualLength;
        double inContent = 0;
        double inName = 0;
        double inFolders = 0;
        int nameTermsMatched = 0;
        for (Term term : terms) {
            int count = file.content().count(term.number());
            inContent += term.rarity() * TermWeight.frequency(count, length, LENGTH_PENALTY);
            if (file.name().count(term.number()) > 0) {
                inName += term.rarityInPaths();
                nameTermsMatched++;
            } else if (file.folders().count(term.number()) > 0) {
                inFolders += term.rarityInPaths();
            }
        }
        // "button" says more of `Button.tsx` than of `RadioButtonGroup.tsx`.
        double nameShare = nameTermsMatched / (double) Math.max(1, file.name().size());
        return inContent + NAME_WEIGHT * inName * (0.5 + nameShare) + FOLDER_WEIGHT * inFolders;
    }

    String reason(IndexedFile file) {
        String inPath = words(term -> file.name().count(term) + file.folders().count(term) > 0);
        String inContent = words(term -> file.content().count(term) > 0);
        return Stream.of(
                        inPath.isEmpty() ? "" : "its path has " + inPath,
                        inContent.isEmpty() ? "" : "it mentions " + inContent)
                .filter(part -> !part.isEmpty())
                .collect(joining("; "));
    }

    private String words(Predicate<Integer> matches) {
        return terms.stream()
                .filter(term -> matches.test(term.number()))
                .map(Term::word)
                .distinct()
                .limit(WORDS_IN_A_REASON)
                .collect(joining(", "));
    }

    private static Term weigh(int term, String word, List<IndexedFile> files) {
        int inContent = 0;
        int inPaths = 0;
        for (IndexedFile file : files) {
            inContent += Math.min(1, file.content().count(term));
            inPaths += Math.min(1, file.name().count(term) + file.folders().count(term));
        }
        return new Term(
                term, word, TermWeight.rarity(inContent, files.size()), TermWeight.rarity(inPaths, files.size()));
    }
}
