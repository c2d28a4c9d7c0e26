package dev.precedent.formats.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.AgentId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.project.ProjectConfig;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ConfigFileTest {
    @Property(seed = "1", tries = 3000)
    void anyTextIsEditedRightOrRefusedWithAMessage(@ForAll("yamlLike") String text) {
        var agent = new AgentId("api-agent");
        try {
            String edited = ConfigFile.withRequiredDocs(text, AgentFiles.builtIn(), agent, List.of("new.md"));

            ProjectConfig config =
                    ConfigFile.parse(edited, AgentFiles.builtIn()).config();
            assertThat(config.requiredDocs()).containsEntry(agent, List.of("new.md"));
            assertThat(config.checks())
                    .isEqualTo(ConfigFile.parse(text, AgentFiles.builtIn())
                            .config()
                            .checks());
        } catch (PrecedentException e) {
            assertThat(e).hasMessageContaining("precedent.yaml");
        }
    }

    @Provide
    Arbitrary<String> yamlLike() {
        return Arbitraries.of(
                        "checks:",
                        "requiredDocs:",
                        "confine:",
                        "\n  writable:",
                        "\n  api-agent:",
                        "\n",
                        "\n  - ",
                        " ",
                        " a",
                        " [",
                        "]",
                        " {",
                        "}",
                        " &x",
                        " *x",
                        " |",
                        " #",
                        "'",
                        "---",
                        "? ",
                        "!",
                        "🙂",
                        "~")
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
    }
}
