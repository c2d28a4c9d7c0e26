package dev.precedent.model.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.model.AgentId;
import dev.precedent.model.Glob;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RosterTest {
    private final Roster roster = new Roster(List.of(
            agent("verify", "**"),
            agent("theme", "*.{css,scss}"),
            agent("component", "src/components/**", "*.tsx"),
            agent("state", "*.store.tsx")));

    @ParameterizedTest
    @CsvSource({
        "src/components/Button.scss, theme",
        "src/components/index.js, component",
        "src/cart.store.tsx, state",
        "README.md,"
    })
    void fileBelongsToTheExpertWithTheMostParticularGlob(String path, String owner) {
        assertThat(roster.owner(path).map(agent -> agent.id().value())).isEqualTo(Optional.ofNullable(owner));
    }

    @Test
    void findsAnAgentAsAPersonTypesIt() {
        assertThat(roster.require(new AgentId(" Theme ")).id()).hasToString("theme");
    }

    @Test
    void unknownAgentIsRefusedWithTheChoices() {
        assertThatThrownBy(() -> roster.require(new AgentId("css")))
                .hasMessageEndingWith("Choose one of: verify, theme, component, state.");
    }

    private static AgentDefinition agent(String id, String... globs) {
        return new AgentDefinition(
                new AgentId(id),
                id,
                "",
                List.of(),
                Stream.of(globs).map(Glob::new).toList(),
                List.of(),
                "",
                null);
    }
}
