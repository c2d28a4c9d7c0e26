package dev.precedent.engine.recall;

import static dev.precedent.testing.Known.correction;
import static dev.precedent.testing.Known.rule;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.benchmark.Lesson;
import dev.precedent.engine.api.Recaller;
import dev.precedent.engine.api.Recaller.Query;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.testing.Known;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HybridRecallerTest {
    private static final String ROUNDING = "Give the dialog rounded corners";

    private final Decision corners = rule("How rounded are corners?", "Corners use a radius of 8px");
    private final Decision retries = rule("What happens when a request fails?", "Retry it three times with backoff");
    private final Decision note = correction(
            "Give the button rounded corners", "Corners always use $radius-soft, never pixels", "styles/button.scss");

    @Test
    void offersWhatBearsOnTheTaskAndSaysWhy() {
        Recall recall = recall(ROUNDING, corners.with(evidence(0.8, 3, 1, null)), retries);

        assertThat(ids(recall.follow())).containsExactly(corners.decisionId());
        assertThat(recall.follow().getFirst().score()).isStrictlyBetween(0.0, 1.0);
        assertThat(recall.follow().getFirst().reason())
                .contains("alike in meaning", "\"rounded\"", "worked 3 of 4 times");
    }

    @Test
    void findsByMeaningWithNoWordInCommon() {
        assertThat(follow("Try the HTTP call again after a timeout", corners, retries))
                .containsExactly(retries.decisionId());
    }

    @Test
    void findsAnIdentifierInAnySpelling() {
        Decision helper = rule("Which helper?", "Always go through parseHTTPHeaders");
        assertThat(follow("parse_http_headers", helper, corners)).containsExactly(helper.decisionId());
    }

    @Test
    void aPersonsRuleIsNotBuriedByWhatWasImported() {
        String task = "Add a French label to the form";
        String question = "How is user-facing text written?";
        String chosen = "Through the i18n catalogue, never hard-coded";
        Decision stated = Known.stated(question, chosen);
        KnowledgeIndex index = Known.index(stated, rule(question, chosen));
        Embedding meaning = index.embed(retries.statement());
        for (int n = 0; n < 500; n++) {
            index.put(rule(retries.statement().question(), retries.statement().chosen()), meaning);
        }

        Recall recall = Known.recaller(index).recall(Query.of(task));

        assertThat(ids(recall.follow())).containsExactly(stated.decisionId());
    }

    @Test
    void aPersonsRuleNeedsLessLikenessThanAnImportedText() {
        String task = "Change the typeface of the heading";

        assertThat(follow(
                        task,
                        Known.stated("Which font do we use?", "Inter for everything")
                                .with(Known.placed(new AgentId("theme-system-agent"), Placement.RoutedBy.ROUTER))))
                .hasSize(1);
        assertThat(follow(task, rule("Which font do we use?", "Inter for everything")))
                .isEmpty();
    }

    @Test
    void theOnlyCorrectionIsNotOfferedForEverything() {
        assertThat(follow("Round off the product card", note)).containsExactly(note.decisionId());
        assertThat(recall("Add a retry to the API client", note)).isEqualTo(Recall.NOTHING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh", "ru", "ja", "de", "es"})
    void inAnyLanguageMostRulesAreFoundAndMostOtherTasksGetNothing(String language) {
        List<Lesson> lessons = Lesson.inLanguages().get(language);
        Recaller recaller = recaller(lessons.stream().map(Lesson::rule).toArray(Decision[]::new));

        assertThat(lessons)
                .filteredOn(
                        lesson -> ids(recaller.recall(Query.of(lesson.task())).follow())
                                .contains(lesson.rule().decisionId()))
                .hasSizeGreaterThanOrEqualTo(4);
        assertThat(lessons)
                .filteredOn(
                        lesson -> recaller.recall(Query.of(lesson.otherTask())).equals(Recall.NOTHING))
                .hasSizeGreaterThanOrEqualTo(4);
    }

    @Test
    void rulesInSixLanguagesAreNotOfferedForAChineseTaskOnSomethingElse() {
        Decision[] rules = Lesson.inLanguages().values().stream()
                .flatMap(lessons -> lessons.stream().skip(1).map(Lesson::rule))
                .toArray(Decision[]::new);

        assertThat(recall("把按钮改成蓝色", rules)).isEqualTo(Recall.NOTHING);
    }

    @Test
    void theTaskOfItsExampleCountsAsADecisionsText() {
        var example = new Example("Restyle the checkout stepper", "stepper.scss", "", "");
        Decision shown = corners.with(new Evidence(0.7, Result.SUCCESS, 1, 0, true, null, 1, null, example, 0));

        assertThat(follow("checkout stepper", corners)).isEmpty();
        assertThat(follow("checkout stepper", shown)).containsExactly(corners.decisionId());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 50})
    void nineInTenUnrelatedQuestionsGetNothing(int size) {
        Recaller recaller =
                recaller(Lesson.all().stream().limit(size).map(Lesson::rule).toArray(Decision[]::new));
        List<String> questions = Lesson.offTopic();

        assertThat(questions)
                .filteredOn(question -> !recaller.recall(Query.of(question)).equals(Recall.NOTHING))
                .hasSizeLessThanOrEqualTo(questions.size() / 10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \r\n", "?", "what is it"})
    void aTextThatSaysNothingGetsNothing(String text) {
        assertThat(recall(text, corners)).isEqualTo(Recall.NOTHING);
    }

    @Test
    void oneUnrelatedWordDoesNotFindTheOnlyDecision() {
        assertThat(recall("sourdough", Known.stated("How are prices stored?", "As whole cents")))
                .isEqualTo(Recall.NOTHING);
    }

    @Test
    void anEmptyStoreAnswersWithNothing() {
        assertThat(recall(ROUNDING)).isEqualTo(Recall.NOTHING);
    }

    @Test
    void ofTwoEqualMatchesTheBetterProvenComesFirst() {
        Decision proven =
                rule("How rounded are corners?", "Corners use a radius of 4px").with(evidence(0.9, 9, 0, null));
        assertThat(follow(ROUNDING, corners, proven)).containsExactly(proven.decisionId(), corners.decisionId());
    }

    @Test
    void aRelevantGoldenDecisionComesFirstAndAnIrrelevantOneNotAtAll() {
        Decision exact =
                rule(ROUNDING, "Give the dialog rounded corners of 4px").with(evidence(0.95, 20, 0, null));
        List<Scored<Decision>> follow =
                recall(ROUNDING, exact, golden(corners), golden(retries)).follow();

        assertThat(ids(follow)).containsExactly(corners.decisionId(), exact.decisionId());
        assertThat(follow.getFirst().score()).isBetween(follow.getLast().score(), 1.0);
        assertThat(follow.getFirst().reason()).startsWith("golden");
    }

    @Test
    void aFaintGoldenDecisionDoesNotPushAsideAClearMatch() {
        Decision colour = rule("Which colour do buttons have in the dark theme?", "Use the accent token");
        assertThat(follow(colour.statement().question(), colour, golden(rule("Table names?", "Plural"))))
                .containsExactly(colour.decisionId());
    }

    @ParameterizedTest
    @ValueSource(strings = {"PROPOSED", "SUPERSEDED", "RETIRED"})
    void onlyAnActiveDecisionIsOfferedToFollow(DecisionStatus status) {
        assertThat(recall(ROUNDING, corners.with(Curation.declared(status)))).isEqualTo(Recall.NOTHING);
    }

    @Test
    void aHeapOfUnprovenDecisionsDoesNotCrowdOutAProvenOne() {
        KnowledgeIndex index = Known.index(corners);
        Embedding meaning = index.embed(new Statement(ROUNDING, ROUNDING, ""));
        for (int n = 0; n < 1_500; n++) {
            index.put(rule(ROUNDING, ROUNDING).with(Curation.declared(DecisionStatus.PROPOSED)), meaning);
        }
        Recall recall = Known.recaller(index).recall(Query.of(ROUNDING));
        assertThat(ids(recall.follow())).containsExactly(corners.decisionId());
    }

    @Test
    void aFailedDecisionIsAWarningEvenIfItWasNeverProven() {
        Decision failed =
                corners.with(Curation.declared(DecisionStatus.PROPOSED)).with(evidence(0.1, 0, 1, "no pixels"));
        Recall recall = recall(ROUNDING, failed);

        assertThat(ids(recall.avoid())).containsExactly(corners.decisionId());
        assertThat(recall.follow()).isEmpty();
        assertThat(recall(ROUNDING, failed.with(failed.curation().withDeleted(true))))
                .isEqualTo(Recall.NOTHING);
    }

    @Test
    void theLatestSuccessorStandsInForASupersededDecisionHoweverItIsWorded() {
        Decision latest = rule("Brand refresh", "Use $shape-v3 everywhere");
        Decision between = superseded(note, latest);
        List<Scored<Decision>> follow =
                recall(ROUNDING, superseded(corners, between), between, latest).follow();

        assertThat(ids(follow)).containsExactly(latest.decisionId());
        assertThat(follow.getFirst().reason()).startsWith("replaces ");
    }

    @Test
    void anAgentIsOfferedItsSuccessorToAnotherAgentsDecision() {
        var theme = new AgentId("theme-system-agent");
        Decision latest =
                rule("Brand refresh", "Use $shape-v3 everywhere").with(Known.placed(theme, Placement.RoutedBy.PERSON));
        Recall recall = recaller(superseded(corners, latest), latest).recall(new Query(ROUNDING, theme, 5));

        assertThat(ids(recall.follow())).containsExactly(latest.decisionId());
    }

    @Test
    void aSupersededDecisionWithNoCurrentSuccessorGivesNothing() {
        Decision old = superseded(corners, retries);

        assertThat(follow(ROUNDING, old)).isEmpty();
        assertThat(follow(ROUNDING, old, retries.with(retries.curation().withDeleted(true))))
                .isEmpty();
        assertThat(follow(ROUNDING, old, superseded(retries, old))).isEmpty();
    }

    @Test
    void aPatternMatchesByItsOwnWordsOrAMemberUnlessItHasFaded() {
        LearnedPattern named = Known.pattern("Rounded corners on dialogs", false);
        LearnedPattern including = Known.pattern("House look", false, corners.decisionId());
        KnowledgeIndex index = Known.index(corners);
        Stream.of(
                        named,
                        including,
                        Known.pattern("Rounded corners", true, corners.decisionId()),
                        Known.pattern("Retry with backoff", false))
                .forEach(index::put);

        assertThat(Known.recaller(index).recall(Query.of(ROUNDING)).patterns())
                .extracting(Scored::item)
                .containsExactly(named, including);
    }

    @Test
    void theLimitCutsTheListAndMustBePositive() {
        Recaller recaller = recaller(corners, note);

        assertThat(recaller.recall(new Query(ROUNDING, null, 1)).follow()).hasSize(1);
        assertThatThrownBy(() -> recaller.recall(new Query(ROUNDING, null, 0)))
                .isInstanceOf(PrecedentException.class)
                .hasMessageContaining("at least 1");
    }

    private static Recaller recaller(Decision... known) {
        return Known.recaller(Known.index(known));
    }

    private static Recall recall(String text, Decision... known) {
        return recaller(known).recall(Query.of(text));
    }

    private static List<DecisionId> follow(String text, Decision... known) {
        return ids(recall(text, known).follow());
    }

    private static List<DecisionId> ids(List<Scored<Decision>> recalled) {
        return recalled.stream().map(scored -> scored.item().decisionId()).toList();
    }

    private static Decision golden(Decision decision) {
        return decision.with(decision.curation().withGolden(true));
    }

    private static Decision superseded(Decision old, Decision successor) {
        return old.with(old.curation().withSupersededBy(successor.decisionId()));
    }

    private static Evidence evidence(double confidence, int successes, int failures, @Nullable String avoidBecause) {
        return new Evidence(confidence, null, successes, failures, successes > 0, avoidBecause, 0, null, null, 0);
    }
}
