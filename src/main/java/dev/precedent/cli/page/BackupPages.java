package dev.precedent.cli.page;

import dev.precedent.cli.terminal.TextPage;
import dev.precedent.engine.api.Backups;
import dev.precedent.engine.api.Runs;
import dev.precedent.model.Words;
import dev.precedent.model.setup.Bytes;
import java.util.Map;

/// What backing up, restoring and pruning have done.
public final class BackupPages {
    private BackupPages() {}

    public static void saved(TextPage page, Backups.Saved saved) {
        page.prose("Backed up %s to %s (%s)"
                .formatted(contents(saved.documents()), saved.path(), Bytes.describe(saved.bytes())));
    }

    public static void restored(TextPage page, Backups.Restored restored) {
        page.prose(
                restored.added().isEmpty()
                        ? "Nothing to add from " + restored.path()
                        : "Restored %s from %s".formatted(contents(restored.added()), restored.path()));
        if (restored.unchanged() > 0) {
            page.prose("Here already: " + Words.count(restored.unchanged(), "record"));
        }
        if (restored.leftOut() > 0) {
            page.prose("Left out: %s, either expired or held here in another state, which was kept"
                    .formatted(Words.count(restored.leftOut(), "record")));
        }
    }

    public static void pruned(TextPage page, Runs.Pruned pruned) {
        page.prose(
                pruned.runs() == 0
                        ? "No finished run of that age is left to prune."
                        : "Pruned %s of prompts and replies from %s."
                                .formatted(Bytes.describe(pruned.bytes()), Words.count(pruned.runs(), "run")));
    }

    private static String contents(Map<String, Long> documents) {
        long decisions = documents.getOrDefault("decisions", 0L);
        long runs = documents.getOrDefault("runs", 0L);
        long all = documents.values().stream().mapToLong(Long::longValue).sum();
        return "%s, %s and %s"
                .formatted(
                        Words.count(decisions, "decision"),
                        Words.count(runs, "run"),
                        Words.count(all - decisions - runs, "other record"));
    }
}
