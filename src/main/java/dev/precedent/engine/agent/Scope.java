package dev.precedent.engine.agent;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.precedent.model.knowledge.Decision;
import java.util.Collections;
import java.util.HashSet;
import java.util.stream.Stream;

/// Whether a rule is about the file being edited. "A dialog's heading needs an id", taught on `MergeDialog.jsx`, is
/// about dialogs, and a small model that is told it as a rule gives that id to every heading.
record Scope(Job job, String path) {
    /// A rule names what it is about in its first words.
    private static final int SUBJECT_WORDS = 6;

    boolean holds(Decision rule) {
        String opening = Stream.of(rule.statement().chosen().split("\\s+", -1))
                .limit(SUBJECT_WORDS)
                .filter(word -> word.matches("\\p{L}\\p{Ll}+('s|’s)?"))
                .collect(joining(" "));
        var subject = new HashSet<>(job.terms(opening));
        subject.retainAll(rule.origin().files().stream()
                .flatMap(taughtOn -> job.terms(taughtOn.replaceAll("^.*/|\\.\\w+$", "")).stream())
                .collect(toSet()));
        return rule.golden() || subject.isEmpty() || !Collections.disjoint(subject, job.terms(here()));
    }

    private String here() {
        return String.join(
                "\n", job.request().task(), path, job.worktree().read(path).orElse(""));
    }
}
