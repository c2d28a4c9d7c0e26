package dev.precedent.engine.knowledge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.AgentKnowledge;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.run.RunStatus;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class PatternsTest extends WithKnowledge {
    @Test
    void similarSuccessesFormAPatternWhoseIdStaysAsItGrows() {
        padded("profile");
        ActedRun unrelated = known.start("Switch the heading font");
        unrelated.decide("Set headings in Inter");
        unrelated.write("font-family: Inter;").verified();
        assertThat(known.patterns()).isEmpty();

        padded("product");
        LearnedPattern first = only();
        padded("news");

        assertThat(first.members()).hasSize(2);
        assertThat(only().patternId()).isEqualTo(first.patternId());
        assertThat(only().frequency()).isEqualTo(3);
        assertThat(only().successRate()).isEqualTo(1);
        assertThat(known.recall("Add padding to the team card").patterns())
                .extracting(Scored::item)
                .containsExactly(only());
    }

    @Test
    void theSnippetComesOnlyFromAnAppliedChangeThatWorked() {
        padded("profile");
        padded("product");
        ActedRun news = padded("news");
        assertThat(only().codeSnippet()).isNull();

        news.applied();
        assertThat(only().codeSnippet()).contains("padding: $space-2; // news");

        known.failed(news.subject, null);
        assertThat(only().codeSnippet()).isNull();
    }

    @Test
    void aRuleThatKeepsWorkingIsAPatternUntilItFailsAsOften() {
        Decision rule = known.rule("How are cards padded?", "Pad cards with $space-2");
        Supplier<ActedRun> used = () -> known.start("Pad a card").follow(rule).write("padding: $space-2;");
        used.get().verified();
        used.get().verified();
        used.get().end(RunStatus.REJECTED);
        assertThat(only().faded()).isFalse();

        used.get().end(RunStatus.REJECTED);

        assertThat(only())
                .extracting(LearnedPattern::faded, LearnedPattern::frequency, LearnedPattern::successRate)
                .containsExactly(true, 4, 0.5);
        assertThat(known.recall("How are cards padded?").patterns()).isEmpty();
    }

    @Test
    void neitherStagesNotesNorContradictingRulesFormPatterns() {
        for (String size : List.of("8px", "4px")) {
            ActedRun run = known.start("Pad the card").follow(known.rule("How are cards padded?", "Use " + size));
            run.decide(AgentId.RESEARCH, "Change card.scss");
            run.write("padding: " + size).verified();
        }

        assertThat(known.wiring.agents().all())
                .flatExtracting(AgentKnowledge::patterns)
                .isEmpty();
    }

    @Test
    void theModelsNameStaysWhileCodeGoesOnCounting() {
        padded("profile");
        padded("product");
        PatternNames names = known.wiring.patternNames();
        assertThat(names.pending())
                .singleElement()
                .satisfies(unnamed -> assertThat(unnamed.members()).hasSize(2));

        names.name(only().patternId(), "Token\npadding", "Cards are padded with spacing tokens.");
        padded("news");

        assertThat(only())
                .extracting(LearnedPattern::name, LearnedPattern::frequency)
                .containsExactly("Token padding", 3);
        assertThat(names.pending()).isEmpty();
    }

    @Test
    void aPatternDissolvesWhenAMemberIsReroutedAway() {
        padded("profile");
        padded("product");

        known.decisions.reroute(only().members().getLast(), TestKnowledge.API);

        assertThat(known.patterns()).isEmpty();
    }

    private ActedRun padded(String card) {
        ActedRun run = known.start("Add padding to the " + card + " card");
        run.decide("Pad the " + card + " card with $space-2");
        return run.write("padding: $space-2; // " + card).verified();
    }

    private LearnedPattern only() {
        List<LearnedPattern> patterns = known.patterns();
        assertThat(patterns).hasSize(1);
        return patterns.getFirst();
    }
}
