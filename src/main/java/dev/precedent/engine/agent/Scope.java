package dev.precedent.engine.agent;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.precedent.learning.wording.Wording;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.prompt.Guidance;
import dev.precedent.prompt.NamedFiles;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Whether a rule is about the files being edited. "An invoice's total is rounded up", taught on `Invoice.java`, is
/// about invoices, and a small model that is told it rounds up every total.
///
/// @param here the terms of the task, and of the files' paths and text
/// @param binding the rules that this run is held to, whatever they seem to be about
record Scope(Job job, List<String> paths, Set<String> here, Set<DecisionId> binding) {
    /// A rule names what it is about in its first words.
    private static final int SUBJECT_WORDS = 6;

    /// "Scripts under tools/ci…" is about that folder. "Keep constants in src/config" is about every file.
    private static final Pattern FOLDER = Pattern.compile(
            "(?i)^(?:(?:all |every )?\\p{L}+ )?(?:under|inside|within|in) `?([\\w-]+(?:/[\\w-]+)++|[\\w-]+(?=/))/?`?[ ,]");

    /// "Helpers in src/util must be reused" names a folder, but speaks to the files outside it.
    private static final Pattern USED_ELSEWHERE =
            Pattern.compile("(?i)\\b(?:be|are|is) (?:\\p{L}+ )?(?:(?:re)?used|imported|called|shared|preferred)\\b");

    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    static Scope of(Job job, List<String> paths) {
        String text = paths.stream()
                .map(path -> path + "\n" + job.reader().text(path).orElse(""))
                .collect(joining("\n"));
        Set<DecisionId> binding =
                new Memory(job).binding().map(rule -> rule.item().decisionId()).collect(toSet());
        return new Scope(job, paths, Set.copyOf(job.terms(job.task().inContext() + "\n" + text)), binding);
    }

    /// A small model is swayed even by what it is told may not apply.
    Guidance narrow(Guidance guidance) {
        return job.budget().large() ? guidance : guidance.leavingOutAllBut(this::holds);
    }

    /// The rules that may not be about these files, for a model that can judge that.
    List<String> asides(Guidance guidance) {
        return narrow(guidance).only(rule -> !holds(rule)).ruleTexts();
    }

    boolean holds(Decision rule) {
        return rule.golden()
                || binding.contains(rule.decisionId())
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
                .flatMap(taughtOn -> job.terms(NamedFiles.bareName(taughtOn)).stream())
                .collect(toSet()));
        return subject.isEmpty() || !Collections.disjoint(subject, here);
    }

    private boolean isAboutThisFolder(Decision rule) {
        String chosen = rule.statement().chosen();
        Matcher opening = FOLDER.matcher(chosen);
        if (!opening.find() || USED_ELSEWHERE.matcher(chosen).find()) {
            return true;
        }
        String folder = opening.group(1);
        // "try/catch" is written like a folder, but the repository has no "try".
        return holdsAny(folder, paths)
                || !holdsAny(folder.split("/", 2)[0], job.worktree().files());
    }

    private static boolean holdsAny(String folder, List<String> files) {
        return files.stream().anyMatch(path -> ("/" + path).contains("/" + folder + "/"));
    }
}
