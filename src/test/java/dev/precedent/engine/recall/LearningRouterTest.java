package dev.precedent.engine.recall;

import static dev.precedent.testing.Known.rule;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.precedent.formats.project.AgentFiles;
import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Placement.RoutedBy;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.project.Roster;
import dev.precedent.testing.Known;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LearningRouterTest {
    private static final AgentId THEME = new AgentId("theme-system-agent");
    private static final AgentId STATE = new AgentId("state-agent");
    private static final AgentId API = new AgentId("api-agent");
    private static final String DARK_MODE = "How does the user switch to the dark colour theme?";

    private final KnowledgeIndex index = Known.index();
    private Roster roster = AgentFiles.builtIn();
    private final LearningRouter router = new LearningRouter(index, () -> roster);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Paint the badge a darker shade of green       | theme-system-agent
            Show a confirmation popup with two buttons    | component-agent
            Keep the wishlist in a Redux store            | state-agent
            Answer with status 409 when the name is taken | api-agent
            Move the build from Gradle to Maven           | architecture-agent
            What do pandas eat in winter?                 | architecture-agent
            ''                                            | architecture-agent
            """)
    void aTextGoesToItsDomainOrElseToArchitecture(String text, String agent) {
        assertThat(route(text)).isEqualTo(new AgentId(agent));
    }

    @Test
    void everyExpertIsRankedWithItsShare() {
        List<Scored<AgentId>> ranked = router.rank(DARK_MODE, List.of());

        assertThat(ranked)
                .extracting(Scored::item)
                .containsExactlyInAnyOrderElementsOf(
                        roster.experts().stream().map(AgentDefinition::id).toList());
        assertThat(ranked).extracting(Scored::score).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(ranked.stream().mapToDouble(Scored::score).sum()).isCloseTo(1, within(1e-9));
    }

    @Test
    void aFileSpeaksForItsOwnerWhetherGivenOrNamed() {
        assertThat(router.route("Tidy this up", List.of("web/card.scss"))).isEqualTo(THEME);
        assertThat(router.rank("Tidy up `src\\store\\misc.js`.", List.of()).getFirst())
                .returns(STATE, Scored::item)
                .extracting(Scored::reason)
                .asString()
                .contains("owns src/store/misc.js");
    }

    @Test
    void oneRerouteMovesSimilarDecisionsAndNoOthers() {
        var similar = new Statement("Where is the dark theme turned on?", "A toggle flips the colour scheme", "");
        assertThat(route(similar)).isEqualTo(THEME);

        index.put(darkMode(RoutedBy.PERSON), null);

        assertThat(route(similar)).isEqualTo(STATE);
        assertThat(route("Give the footer more padding")).isEqualTo(THEME);
        assertThat(route("Add an endpoint for invoices")).isEqualTo(API);
    }

    @Test
    void aRerouteThatIsTakenBackLeavesNoTrace() {
        Decision moved = darkMode(RoutedBy.PERSON);
        double before = router.rank(DARK_MODE, List.of()).getFirst().score();
        index.put(moved, null);
        index.put(moved.with(moved.curation().withDeleted(true)).revised(Instant.EPOCH), null);

        assertThat(router.rank(DARK_MODE, List.of()).getFirst())
                .returns(THEME, Scored::item)
                .returns(before, Scored::score);
    }

    @Test
    void itsOwnGuessesTeachItNothing() {
        List<Scored<AgentId>> before = router.rank(DARK_MODE, List.of());
        IntStream.range(0, 20).forEach(_ -> index.put(darkMode(RoutedBy.ROUTER), null));

        assertThat(router.rank(DARK_MODE, List.of())).isEqualTo(before);
    }

    @Test
    void anAgentAddedToTheRosterTakesItsDomainAtOnce() {
        String task = "Translate the login page into Spanish";
        var translator = new AgentDefinition(
                new AgentId("i18n-agent"),
                "translation",
                "Translations, locales and languages such as French.",
                List.of(),
                List.of(),
                List.of(),
                "",
                null);
        assertThat(route(task)).isNotEqualTo(translator.id());

        roster = new Roster(
                Stream.concat(roster.agents().stream(), Stream.of(translator)).toList());

        assertThat(route(task)).isEqualTo(translator.id());
        assertThat(route("Give the footer more padding")).isEqualTo(THEME);
    }

    private static Decision darkMode(RoutedBy by) {
        return rule(DARK_MODE, "With a switch in the header that sets the theme")
                .with(Known.placed(STATE, by));
    }

    private AgentId route(String text) {
        return router.route(text, List.of());
    }

    private AgentId route(Statement statement) {
        return router.route(statement, index.embed(statement), List.of());
    }
}
