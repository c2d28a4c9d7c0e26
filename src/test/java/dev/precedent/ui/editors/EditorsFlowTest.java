package dev.precedent.ui.editors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.turn.Editor;
import dev.precedent.model.turn.HookEvent;
import dev.precedent.ui.AtWindow;
import dev.precedent.ui.TestWindow;
import dev.precedent.ui.state.EditorServer;
import java.net.URI;
import java.util.List;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.Test;

class EditorsFlowTest extends AtWindow {
    private static final String TOKEN = "a-token-for-this-test";

    @Override
    protected EditorServer server() {
        return (_, report) -> {
            report.accept(new EditorServer.Status.Listening(URI.create("http://127.0.0.1:7341"), TOKEN));
            return () -> {};
        };
    }

    @Test
    void settingsAndTheTokenCanBeCopiedAndClientsCallsAppear() {
        window.click("#status-mcp")
                .sees("Listening", "http://127.0.0.1:7341/mcp", "No editor has called yet")
                .seesNo(TOKEN);
        window.click("Codex").seesIn("#editor-settings", "[mcp_servers.").click("Copy the settings");
        assertThat(clipboard()).contains("[mcp_servers.", "mcp");
        window.click("Copy the token");
        assertThat(clipboard()).isEqualTo(TOKEN);

        app.session().live().announce("Cursor", "get_agent_knowledge", "api-agent");
        window.seesIn("#client-activity", "Cursor", "Get agent knowledge").seesNo("api-agent");
    }

    @Test
    void hooksAreInstalledAndRemovedAndACallShows() {
        window.click("#tab-editors").click("#hook-claude-code").sees("Has not called yet");
        assertThat(app.repo.read(Editor.CLAUDE_CODE.settings())).contains("hook claude-code");

        app.session()
                .hooks()
                .answer(new HookEvent(Editor.CLAUDE_CODE, HookEvent.Kind.FORGOT, "one", "", "", "", List.of(), true));
        window.sees("Last called").click("#hook-claude-code").seesNo("Last called");
        assertThat(app.repo.root().resolve(Editor.CLAUDE_CODE.settings())).doesNotExist();
    }

    private static String clipboard() {
        return TestWindow.onFx(() -> Clipboard.getSystemClipboard().getString());
    }
}
