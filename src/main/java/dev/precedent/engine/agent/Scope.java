package dev.precedent.engine.agent;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.precedent.learning.wording.Wording;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.prompt.Guidance;
import dev.precedent.prompt.TaskText;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Whether a rule is about the files being edited. "A dialog's heading needs an id", taught on `MergeDialog.jsx`, is
/// about dialogs, and a small model that is told it gives that id to every heading.
///
/// @param here the terms of the task, and of the files' paths and text
record Scope(Job job, List<String> paths, Set<String> here) {
    /// A rule names what it is about in its first words.
    private static final int SUBJECT_WORDS = 6;

    /// "Pages under src/portal…" is about that folder. "Keep constants in src/config" is about every file.
    private static final Pattern FOLDER = Pattern.compile(
            "(?i)^(?:(?:all |every )?\\p{L}+ )?(?:under|inside|within|in) `?([\\w-]+(?:/[\\w-]+)++|[\\w-]+(?=/))/?`?[ ,]");

    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    static Scope of(Job job, List<String> paths) {
        String text = paths.stream()
                .map(path -> path + "\n" + job.text(path).orElse(""))
                .collect(joining("\n"));
        return new Scope(job, paths, Set.copyOf(job.terms(job.request().task() + "\n" + text)));
    }

    /// A slow model is mostly a small one, which is swayed even by what it is told may not apply.
    Guidance narrow(Guidance guidance) {
        return job.budget().isQuick() ? guidance : guidance.leavingOutAllBut(this::holds);
    }

    /// The rules that may not be about these files, for a model that can judge that.
    List<String> asides(Guidance guidance) {
        return narrow(guidance).only(rule -> !holds(rule)).ruleTexts();
    }

    boolean holds(Decision rule) {
        return rule.golden()
                || paths.isEmpty()
                || (isAboutThisSubject(rule) && isAboutThisFolder(rule) && !isCoincidence(rule));
    }

    /// Among hundreds of imported decisions, one has a word in common with any task. It takes more to make a rule of
    /// it: a second word, code that it spells out, or having worked.
    private boolean isCoincidence(Decision rule) {
        Statement said = rule.statement();
        return rule.origin().source().kind() == Source.Kind.IMPORT
                && rule.evidence().successes() == 0
                && job.terms(said.question() + "\n" + said.chosen()).stream()
                                .distinct()
                                .filter(here::contains)
                                .count()
                        < 2
                && Wording.of(said.chosen()).wanted().values().stream()
                        .noneMatch(value -> LETTER.matcher(value).find());
    }

    private boolean isAboutThisSubject(Decision rule) {
        String opening = Stream.of(rule.statement().chosen().split("\\s+", -1))
                .limit(SUBJECT_WORDS)
                .filter(word -> word.matches("\\p{L}\\p{Ll}+('s|’s)?"))
                .collect(joining(" "));
        var subject = new HashSet<>(job.terms(opening));
        subject.retainAll(rule.origin().files().stream()
                .flatMap(taughtOn -> job.terms(TaskText.bareName(taughtOn)).stream())
                .collect(toSet()));
        return subject.isEmpty() || !Collections.disjoint(subject, here);
    }

    private boolean isAboutThisFolder(Decision rule) {
        Matcher opening = FOLDER.matcher(rule.statement().chosen());
        return !opening.find() || paths.stream().anyMatch(path -> ("/" + path).contains("/" + opening.group(1) + "/"));
    }
}
