package dev.precedent.engine.shape;

/// An editor or agent for which there are ready-made MCP settings.
public enum McpClient {
    CLAUDE_CODE("Claude Code", ".mcp.json"),
    CURSOR("Cursor", ".cursor/mcp.json"),
    VSCODE("VS Code", ".vscode/mcp.json"),
    CODEX("Codex", ".codex/config.toml");

    private final String title;
    private final String file;

    McpClient(String title, String file) {
        this.title = title;
        this.file = file;
    }

    public String title() {
        return title;
    }

    /// Where its settings go in the repository.
    public String file() {
        return file;
    }
}
