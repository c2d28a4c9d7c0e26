package dev.precedent.benchmark;

import dev.precedent.testing.TestRepo;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/// Aider as a new process: offline, with three attempts at a check, and its `whole` edit format.
///
/// @param python an interpreter that has `aider-chat`
/// @param replyTokens ends a reply that loops
record AiderTool(Path python, ServedModel model, int replyTokens, boolean repoMap, Duration limit) {
    /// Aider has no option for its number of attempts. It also counts a reply that asks for files as one, which
    /// is given back, since Precedent's search costs it none.
    private static final String MAIN = """
        from aider.coders import Coder
        from aider.main import main

        add_mentioned = Coder.check_for_file_mentions

        def add_for_free(coder, text):
            added = add_mentioned(coder, text)
            if added and text == getattr(coder, "partial_response_content", None):
                coder.max_reflections += 1
            return added

        Coder.max_reflections = 2
        Coder.check_for_file_mentions = add_for_free
        main()
        """;

    /// Aider is spared the model calls that summarise its history.
    ///
    /// @param files in the chat from the start; it adds those that the task or a reply mentions
    Shell.Exit run(TestRepo repo, String task, String check, List<String> files)
            throws IOException, InterruptedException {
        repo.write(".aider.model.settings.yml", settings()).write(".aider.model.metadata.json", metadata());
        var command = new ArrayList<>(List.of(
                python.toString(),
                "-c",
                MAIN,
                "--model=" + name(),
                "--message=" + task,
                "--test-cmd=" + check,
                "--max-chat-history-tokens=" + model.context(),
                "--auto-test",
                "--yes-always",
                "--no-auto-commits",
                "--no-gitignore",
                "--no-pretty",
                "--no-analytics",
                "--no-check-update",
                "--no-show-release-notes",
                "--no-show-model-warnings",
                "--no-detect-urls",
                "--no-suggest-shell-commands"));
        command.addAll(files);
        var variables =
                Map.of("OLLAMA_API_BASE", model.host(), "LITELLM_LOCAL_MODEL_COST_MAP", "True", "HF_HUB_OFFLINE", "1");
        return new Shell(variables, limit).run(repo, command);
    }

    private String name() {
        return "ollama_chat/" + model.name();
    }

    private String settings() {
        return """
            - name: %s
              edit_format: whole
              use_repo_map: %s
              extra_params: {num_ctx: %d, max_tokens: %d}
            """.formatted(name(), repoMap, model.context(), replyTokens);
    }

    /// Without this, Aider goes online for it.
    private String metadata() {
        return """
            {"%s": {"max_input_tokens": %d, "max_output_tokens": %d, "litellm_provider": "ollama_chat", "mode": "chat"}}
            """.formatted(name(), model.context(), replyTokens);
    }
}
