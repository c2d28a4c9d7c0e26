package dev.precedent.model.turn;

import dev.precedent.model.Glob;

/// A client whose agent calls hooks.
public enum Editor {
    CLAUDE_CODE("Claude Code", ".claude/settings.local.json", "{CLAUDE.md,CLAUDE.local.md,**/.claude/rules/**}"),
    CODEX("Codex", ".codex/hooks.json", "{AGENTS.md,AGENTS.override.md}"),
    CURSOR("Cursor", ".cursor/hooks.json", "{AGENTS.md,.cursorrules,**/.cursor/rules/**}");

    private final String title;
    private final String settings;
    private final String rulesFiles;

    Editor(String title, String settings, String rulesFiles) {
        this.title = title;
        this.settings = settings;
        this.rulesFiles = rulesFiles;
    }

    public String title() {
        return title;
    }

    /// Where its hooks are set, from the repository's root.
    public String settings() {
        return settings;
    }

    /// The rules files that it gives its agent by itself.
    public Glob rulesFiles() {
        return new Glob(rulesFiles);
    }
}
