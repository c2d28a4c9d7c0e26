package dev.precedent.formats.rules;

import dev.precedent.formats.FrontMatter;
import dev.precedent.formats.TextFile;
import dev.precedent.model.Glob;
import java.util.List;
import java.util.Locale;

/// When a rules file with front matter applies.
sealed interface Scope {
    /// To every file under its folder.
    record Always() implements Scope {}

    /// To the files that a glob names.
    record ByGlob(List<Glob> globs) implements Scope {
        boolean covers(String path) {
            return globs.stream().anyMatch(glob -> glob.matches(TextFile.fold(path)));
        }
    }

    /// When the agent finds it relevant.
    record OnRequest() implements Scope {}

    /// Only when a person names it, which here means under `requiredDocs`.
    record Manual() implements Scope {}

    static Scope ofCursor(FrontMatter settings) {
        return settings.text("alwaysapply").equalsIgnoreCase("true")
                ? new Always()
                : of(settings, "globs", described(settings));
    }

    static Scope ofCopilot(FrontMatter settings) {
        return of(settings, "applyto", described(settings));
    }

    static Scope ofClaude(FrontMatter settings) {
        return of(settings, "paths", new Always());
    }

    static Scope ofWindsurf(FrontMatter settings) {
        return switch (settings.text("trigger").toLowerCase(Locale.ROOT)) {
            case "glob" -> of(settings, "globs", new Manual());
            case "model_decision" -> new OnRequest();
            case "manual" -> new Manual();
            default -> new Always();
        };
    }

    private static Scope of(FrontMatter settings, String key, Scope otherwise) {
        List<Glob> globs = settings.list(key).stream()
                .map(glob -> new Glob(TextFile.fold(glob).replace('\\', '/')))
                .toList();
        return globs.isEmpty() ? otherwise : new ByGlob(globs);
    }

    private static Scope described(FrontMatter settings) {
        return settings.text("description").isEmpty() ? new Manual() : new OnRequest();
    }
}
