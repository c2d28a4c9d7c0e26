package dev.precedent.engine.knowledge.outcome;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.engine.knowledge.ActedRun;
import dev.precedent.engine.knowledge.WithKnowledge;
import dev.precedent.model.ReviewId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Subject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Seeded sequences of verdicts on the real store. Whatever came before, only the verdicts that stand may show,
/// apart from their notes, which add up and are never removed.
class LastVerdictAloneTest extends WithKnowledge {
    private static final List<String> NOTES = Arrays.asList(null, "Pad cards by 4px", "Pad cards with $space-3");

    private record Voice(Subject subject, Judge judge) {}

    private record Said(Result result, @Nullable String note) {
        boolean isNewAfter(@Nullable Said earlier) {
            return earlier == null
                    || !(equals(earlier) || (note == null && result == Result.FAILURE && earlier.result() == result));
        }
    }

    private record State(Set<List<Object>> decisions, Set<LearnedPattern> patterns, Set<ReviewId> reviews) {}

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void changingAndClearingLeaveWhatTheLastVerdictsAloneWould(long seed) {
        List<Voice> voices = threeRunsThatCiteOneRule();
        State untouched = state();
        var random = new Random(seed);
        var standing = new LinkedHashMap<Voice, Said>();
        for (int step = 0; step < 20; step++) {
            Voice model = voices.get(random.nextInt(voices.size()));
            var said = new Said(
                    random.nextBoolean() ? Result.SUCCESS : Result.FAILURE, NOTES.get(random.nextInt(NOTES.size())));
            if (random.nextInt(4) == 0) {
                standing.remove(model);
                clear(model);
            } else if (said.isNewAfter(standing.get(model))) {
                standing.putLast(model, said);
                give(model, said);
            }
        }
        State afterAll = state();
        assertThat(afterAll).isNotEqualTo(untouched);

        standing.keySet().forEach(this::clear);
        assertThat(state()).isEqualTo(untouched);
        assertThat(known.all())
                .filteredOn(each -> NOTES.contains(each.statement().chosen()))
                .isNotEmpty()
                .noneMatch(Decision::isCurrent);

        standing.forEach(this::give);
        assertThat(state()).isEqualTo(afterAll);
    }

    private List<Voice> threeRunsThatCiteOneRule() {
        Decision rule = known.decisions.promote(
                known.rule("How are cards padded?", "Pad cards with $space-2").decisionId());
        var subjects = new ArrayList<>(List.of(Subject.of(rule.decisionId())));
        for (String card : List.of("profile", "product", "news")) {
            ActedRun run = known.start("Add padding to the " + card + " card");
            Decision made = run.decide("Pad the " + card + " card with $space-2", rule);
            run.write("padding: $space-2; // " + card).verified().applied();
            subjects.add(card.equals("news") ? Subject.of(made.decisionId()) : run.subject);
        }
        assertThat(known.patterns()).isNotEmpty();
        return subjects.stream()
                .flatMap(subject -> Stream.of(Judge.PERSON, Judge.MCP).map(judge -> new Voice(subject, judge)))
                .toList();
    }

    private void give(Voice model, Said said) {
        known.verdicts.give(model.subject(), model.judge(), said.result(), said.note());
    }

    private void clear(Voice model) {
        known.verdicts.clear(model.subject(), model.judge());
    }

    private State state() {
        return new State(
                known.all().stream()
                        .filter(each -> !NOTES.contains(each.statement().chosen()))
                        .map(each ->
                                List.<Object>of(each.decisionId(), each.statement(), each.curation(), each.evidence()))
                        .collect(toSet()),
                Set.copyOf(known.patterns()),
                known.reviews.open().stream()
                        .filter(item -> !isPairWithNote(item))
                        .map(ReviewItem::reviewId)
                        .collect(toSet()));
    }

    /// Pairs are suggested from the index, where a note that comes and goes this fast may lag behind the store.
    private boolean isPairWithNote(ReviewItem item) {
        return item.decisions().stream()
                .map(known.decisions::get)
                .anyMatch(decision -> NOTES.contains(decision.statement().chosen()));
    }
}
