package dev.precedent.engine.shape;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.server.Conformance;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class McpSettingsTest {
    private final McpSettings settings = new McpSettings(
            List.of("C:\\My \"tools\"\\precedent"),
            Path.of("shop"),
            Path.of("data"),
            Map.of(
                    "PRECEDENT_MODEL",
                    "coder",
                    "OLLAMA_HOST",
                    "",
                    "PRECEDENT_MONGO_URI",
                    "mongodb://me:hunter2@db",
                    "TERM",
                    "xterm"));

    @ParameterizedTest
    @CsvSource({
        "CLAUDE_CODE, mcpServers, ${PRECEDENT_MONGO_URI}",
        "CURSOR, mcpServers, ${env:PRECEDENT_MONGO_URI}",
        "VSCODE, servers, ${env:PRECEDENT_MONGO_URI}"
    })
    void eachClientGetsItsOwnKeyAndNoPassword(McpClient client, String key, String reference) {
        JsonNode server = Conformance.parse(settings.text(client)).path(key).path("precedent");

        assertThat(server.path("command").asText())
                .isEqualTo(settings.launcher().getFirst());
        assertThat(server.path("args")).map(JsonNode::asText).containsExactly("mcp", "--project", "shop");
        assertThat(server.path("env"))
                .isEqualTo(Conformance.JSON.valueToTree(Map.of(
                        "PRECEDENT_HOME", "data", "PRECEDENT_MODEL", "coder", "PRECEDENT_MONGO_URI", reference)));
    }

    @ParameterizedTest
    @CsvSource({"https://me:hunter2@gpu-box, false", "gpu-box/?key=hunter2, false", "gpu-box:11434, true"})
    void theModelServerIsSpelledOutOnlyWithoutCredentials(String host, boolean shown) {
        var shared =
                new McpSettings(List.of("precedent"), Path.of("shop"), Path.of("data"), Map.of("OLLAMA_HOST", host));

        for (McpClient client : McpClient.values()) {
            assertThat(shared.text(client)).contains("OLLAMA_HOST");
            assertThat(shared.text(client).contains(host)).isEqualTo(shown);
        }
    }

    @Test
    void codexGetsToml() {
        assertThat(settings.text(McpClient.CODEX)).isEqualTo("""
                [mcp_servers.precedent]
                command = "C:\\\\My \\"tools\\"\\\\precedent"
                args = ["mcp","--project","shop"]
                startup_timeout_sec = 60
                env_vars = ["PRECEDENT_MONGO_URI"]

                [mcp_servers.precedent.env]
                PRECEDENT_HOME = "data"
                PRECEDENT_MODEL = "coder"
                """);
    }
}
