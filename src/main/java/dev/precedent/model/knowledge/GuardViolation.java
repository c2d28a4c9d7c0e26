package dev.precedent.model.knowledge;

import dev.precedent.model.Words;
import dev.precedent.model.project.SecretValues;
import dev.precedent.model.project.Secrets;

/// Where a change breaks a guard.
///
/// @param line the line's number, or 0 when it is the file as a whole that breaks it
/// @param text the offending line; for a whole file an empty string, or why the guard could not be tried on it
public record GuardViolation(Guard guard, String path, int line, String text) {
    /// "a.scss:12", or the path alone.
    public String place() {
        return line == 0 ? path : path + ":" + line;
    }

    /// Fit to be shown or stored.
    public GuardViolation masked() {
        String safe = Secrets.isLikelyAt(path) && line > 0
                ? Secrets.MASK
                : SecretValues.forFile(path).replace(text, _ -> Secrets.MASK);
        return new GuardViolation(guard, path, line, safe);
    }

    /// The line, or what is wrong with the file.
    public String detail() {
        if (line > 0 || !text.isEmpty()) {
            return Words.shorten(text, 200);
        }
        if (guard.kind() == Guard.Kind.NEVER_EDIT) {
            return "This file is never edited.";
        }
        if (guard.reads() == Guard.Reads.PATH) {
            return "Its path %s match %s"
                    .formatted(guard.kind() == Guard.Kind.REQUIRED ? "must" : "must not", guard.pattern());
        }
        return (guard.reads() == Guard.Reads.LINES ? "None of its new lines has " : "It lacks ") + guard.pattern();
    }
}
