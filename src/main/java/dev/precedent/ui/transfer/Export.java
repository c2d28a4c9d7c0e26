package dev.precedent.ui.transfer;

import static java.util.Objects.requireNonNull;

import dev.precedent.engine.api.Transfers;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.SharedRule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/// A way to write decisions out.
enum Export {
    JSON_LINES("JSON Lines", "decisions.jsonl", "Every decision, one to a line, as Import reads them."),
    MADR("MADR", "docs/decisions", "Each golden decision as a Markdown decision record, in a folder."),
    AGENTS_MD(
            "AGENTS.md",
            "AGENTS.md",
            "The golden decisions as a marked block, for other agents. The rest of the file stays as it is."),
    RULES(
            "Team rules",
            SharedRule.FILE,
            "The golden rules with their scopes and guards. Commit it, and they hold for your team and in CI.");

    final String title;
    final String usualPath;
    final String explanation;

    Export(String title, String usualPath, String explanation) {
        this.title = title;
        this.usualPath = usualPath;
        this.explanation = explanation;
    }

    /// Returns how many decisions it wrote. It blocks.
    ///
    /// @param replace whether JSON Lines may take the place of a file that is there
    int write(Transfers transfers, Path target, boolean replace) {
        return switch (this) {
            case JSON_LINES -> writeLines(transfers, target, replace);
            case MADR -> transfers.exportMadr(target).size();
            case RULES -> transfers.exportRules(target);
            case AGENTS_MD -> transfers.exportAgentsMd(target);
        };
    }

    /// Writes beside the target first, so that an export which is cut short costs no earlier one.
    private static int writeLines(Transfers transfers, Path target, boolean replace) {
        if (Files.isDirectory(target)) {
            throw PrecedentException.badInput(target + " is a folder. Name a file.");
        } else if (Files.exists(target) && !replace) {
            throw PrecedentException.conflict("That file exists. Choose another name, or allow it to be replaced.");
        }
        Path partial = target.resolveSibling(target.getFileName() + "." + Id.randomValue() + ".part");
        try {
            Files.createDirectories(requireNonNull(target.getParent()));
            try {
                int count;
                try (Writer out = Files.newBufferedWriter(partial)) {
                    count = transfers.exportJsonLines(out);
                }
                Files.move(partial, target, StandardCopyOption.REPLACE_EXISTING);
                return count;
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException | UncheckedIOException e) {
            throw new PrecedentException(
                    PrecedentException.Kind.BAD_INPUT,
                    "Could not write " + target + ". Check that its folder is writable and has room.",
                    e);
        }
    }
}
