package dev.precedent.faults;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.live.Change;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/// Records decisions, and gives and changes verdicts on them and on runs. A Failed verdict has a note.
final class Judging implements Work {
    /// @param rules the notes of all Failed verdicts since the last Worked, sorted
    private record Verdict(Subject subject, Result result, String note, List<String> rules) {}

    private final Developer developer;
    private final Watcher window;
    private final Random random;
    private final List<RunId> runs;
    private final Map<String, Subject> decided = new LinkedHashMap<>();
    private final Map<Subject, Verdict> standing = new HashMap<>();
    private Optional<String> deciding = Optional.empty();
    private Optional<Verdict> giving = Optional.empty();
    private int acknowledged;

    Judging(Developer developer, Watcher window, Random random, List<RunId> runs) {
        this.developer = developer;
        this.window = window;
        this.random = random;
        this.runs = runs;
    }

    @Override
    public void step() {
        decide(Work.words(random));
        List<Subject> decisions = List.copyOf(decided.values());
        give(verdictOn(decisions.get(random.nextInt(decisions.size()))));
        if (!runs.isEmpty()) {
            give(verdictOn(Subject.of(runs.get(random.nextInt(runs.size())))));
        }
    }

    @Override
    public void assertKept(Change.Snapshot stored) {
        Optional<Subject> inDoubt = giving.map(Verdict::subject);
        standing.values().stream()
                .filter(verdict -> !inDoubt.equals(Optional.of(verdict.subject())))
                .forEach(verdict -> assertThat(wholeVerdict(stored, verdict.subject()))
                        .as("An acknowledged verdict")
                        .contains(verdict));
        giving.ifPresent(verdict -> assertThat(wholeVerdict(stored, verdict.subject()))
                .as("A verdict that was cut short")
                .isIn(Optional.of(verdict), Optional.ofNullable(standing.get(verdict.subject()))));
    }

    @Override
    public void recover() {
        deciding.ifPresent(this::decide);
        giving.ifPresent(this::give);
    }

    @Override
    public int audit() {
        Change.Snapshot stored = window.snapshot();
        assertKept(stored);
        assertThat(stored.decisions())
                .filteredOn(decision -> decision.origin().source().equals(Source.PERSON)
                        && decision.origin().author().equals(developer.name()))
                .extracting(decision -> decision.statement().chosen())
                .as("The recorded decisions")
                .containsExactlyInAnyOrderElementsOf(decided.keySet());
        return acknowledged;
    }

    private void decide(String words) {
        deciding = Optional.of(words);
        decided.put(words, Subject.of(new DecisionId(developer.app().order("decide", words + "?", words))));
        deciding = Optional.empty();
        acknowledged++;
    }

    private Verdict verdictOn(Subject subject) {
        if (random.nextBoolean()) {
            return new Verdict(subject, Result.SUCCESS, "", List.of());
        }
        String note = Work.words(random);
        Stream<String> earlier = Stream.ofNullable(standing.get(subject)).flatMap(verdict -> verdict.rules().stream());
        return new Verdict(
                subject,
                Result.FAILURE,
                note,
                Stream.concat(earlier, Stream.of(note)).sorted().toList());
    }

    private void give(Verdict verdict) {
        giving = Optional.of(verdict);
        developer.app().order("judge", verdict.subject().id(), verdict.result(), verdict.note());
        standing.put(verdict.subject(), verdict);
        giving = Optional.empty();
        acknowledged++;
    }

    /// The stored verdict, with the rules that stand by it, having checked that it is the only one.
    private Optional<Verdict> wholeVerdict(Change.Snapshot stored, Subject subject) {
        List<Outcome> outcomes = stored.outcomes().stream()
                .filter(outcome -> outcome.subject().equals(subject) && outcome.judge() == Judge.PERSON)
                .toList();
        assertThat(outcomes)
                .hasSizeLessThan(2)
                .allMatch(outcome -> outcome.author().equals(developer.name()));
        List<String> rules = stored.decisions().stream()
                .filter(decision -> decision.isCurrent()
                        && decision.origin().source().equals(new Source(Source.Kind.PERSON, subject.id())))
                .map(decision -> decision.statement().chosen())
                .sorted()
                .toList();
        if (outcomes.isEmpty()) {
            assertThat(rules).as("Corrections of %s with no verdict", subject).isEmpty();
        }
        return outcomes.stream()
                .map(outcome -> new Verdict(subject, outcome.result(), requireNonNullElse(outcome.note(), ""), rules))
                .findAny();
    }
}
