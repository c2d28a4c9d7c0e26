package dev.precedent.formats.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.model.AgentId;
import dev.precedent.model.Glob;
import dev.precedent.model.project.AgentDefinition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AgentFilesTest extends SettingsFixture {
    private static final String DATABASE_AGENT = """
            ---
            description: Tables and migrations
            examples: Add an index
            files: ["**/*.sql"]
            ---
            You know the schema.
            """;

    @Test
    void everyFolderOfAgentDocsIsABuiltInAgentWithAGuide() {
        assertThat(AgentFiles.builtIn().agents())
                .allMatch(
                        agent -> agent.guide().builtIn() && agent.guide().text().contains("\n## "))
                .extracting(agent -> agent.id().value())
                .containsExactlyInAnyOrder(Path.of("agent-docs").toFile().list());
    }

    @ParameterizedTest
    @CsvSource({
        "src/components/Button.scss, theme-system-agent",
        "src/components/Button.styles.ts, theme-system-agent",
        "src/components/Button.js, component-agent",
        "src/store/cart.js, state-agent",
        "src/features/cartSlice.ts, state-agent",
        "src/main/java/shop/OrderController.java, api-agent",
        "pom.xml, architecture-agent"
    })
    void aFileBelongsToItsExpert(String path, String expert) {
        assertThat(AgentFiles.builtIn().owner(path).orElseThrow().id().value()).isEqualTo(expert);
    }

    @Test
    void aSecretIsMaskedInEveryTextOfAnAgent() {
        String secret = "q7Lw2Zr9Tb4Xk8Vn3Hd6Ms1Pf5Gc0Jy7Ua2E";
        repo.write("agent-docs/deploy/guide.md", "Guide ghp_" + secret);
        repo.write("agent-docs/deploy/agent.md", """
                ---
                domain: Domain TOKEN
                description: Description TOKEN
                examples: [Example TOKEN]
                ---
                Role TOKEN
                """.replace("TOKEN", "ghp_" + secret));

        assertThat(settings.roster().require(new AgentId("deploy")).toString())
                .doesNotContain(secret)
                .contains(
                        "Domain [secret]",
                        "Description [secret]",
                        "Example [secret]",
                        "Role [secret]",
                        "Guide [secret]");
    }

    @Test
    void aProjectAddsAnAgentThatItsSettingsCanName() {
        repo.write("agent-docs/Database-Agent/AGENT.md", "\uFEFF" + DATABASE_AGENT.replace("\n", "\r\n"));
        repo.write("agent-docs/Other notes/README.md", "Not an agent.\n");
        var id = new AgentId("database-agent");

        assertThat(settings.roster().agents())
                .hasSize(9)
                .last()
                .isEqualTo(new AgentDefinition(
                        id,
                        "database",
                        "Tables and migrations",
                        List.of("Add an index"),
                        List.of(new Glob("**/*.sql")),
                        List.of(),
                        "You know the schema.",
                        null));
        assertThat(configOf("requiredDocs: {database-agent: schema.md}").requiredDocs())
                .containsOnlyKeys(id);
    }

    @Test
    void anOverrideKeepsWhatItDoesNotState() {
        repo.write("agent-docs/api-agent/agent.md", "---\nrequiredDocs: docs/api.md\n---\n")
                .write("agent-docs/theme-system-agent/guide.md", "Ours.\n");

        assertThat(settings.roster().require(API).requiredDocs()).containsExactly("docs/api.md");
        assertThat(settings.roster().require(API))
                .usingRecursiveComparison()
                .ignoringFields("requiredDocs")
                .isEqualTo(AgentFiles.builtIn().require(API));
        assertThat(settings.roster().require(THEME).guide())
                .isEqualTo(new AgentDefinition.Guide("agent-docs/theme-system-agent/guide.md", "Ours.\n", false));
    }

    @Test
    void aBrokenAgentFileSaysWhatItNeeds() {
        Map.of(
                        DATABASE_AGENT.replace("files", "file"),
                        "line 4: unknown key \"file\". Did you mean \"files\"?",
                        DATABASE_AGENT.replace("examples: Add an index\n", ""),
                        "needs at least one typical task",
                        DATABASE_AGENT.replace("You know the schema.", ""),
                        "needs a role",
                        "# Title\n" + DATABASE_AGENT,
                        "must start with its settings")
                .forEach((text, message) -> {
                    repo.write("agent-docs/db/agent.md", text);
                    assertThatThrownBy(settings::roster).hasMessageContainingAll("agent-docs/db/agent.md", message);
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"system.db", "my agent", "a$b", "orchestrator"})
    void aNameThatCannotNameAViewIsRefused(String name) {
        repo.write("agent-docs/" + name + "/agent.md", DATABASE_AGENT);

        assertThatThrownBy(settings::roster).hasMessageContainingAll(name, "needs another name");
    }

    @Test
    void aGuideThatLinksOutOfTheRepositoryIsNotRead() throws IOException {
        Path agent = Files.createDirectories(repo.root().resolve("agent-docs/api-agent"));
        Files.createSymbolicLink(
                agent.resolve("guide.md"), Files.writeString(folder.resolve("private.md"), "Private\n"));

        assertThatThrownBy(settings::roster).hasMessageContaining("leads out of the repository");
    }
}
