package dev.precedent.formats.rules;

import dev.precedent.formats.FrontMatter;
import dev.precedent.formats.TextFile;
import dev.precedent.model.Glob;
import dev.precedent.model.knowledge.Scope;
import java.util.List;
import java.util.Locale;

/// When a rules file with front matter applies.
sealed interface Trigger {
    /// To every file under its folder.
    record Always() implements Trigger {}

    /// To the files that a glob names.
    record ByGlob(List<Glob> globs) implements Trigger {
        boolean covers(String path) {
            return globs.stream().anyMatch(glob -> glob.matches(TextFile.fold(path)));
        }
    }

    /// When the agent finds it relevant.
    record OnRequest() implements Trigger {}

    /// Only when a person names it, which here means under `requiredDocs`.
    record Manual() implements Trigger {}

    /// The same as a rule's scope, for a file whose tool keeps it in this folder. Globs in a nested folder are written
    /// from that folder, or now and then from the root.
    default Scope scopeIn(String folder) {
        return switch (this) {
            case Always _ -> new Scope(List.of(folder + "**"));
            case ByGlob(List<Glob> globs) ->
                Scope.of(globs.stream()
                        .map(glob -> within(folder, glob.pattern()))
                        .toList());
            case OnRequest _, Manual _ -> Scope.NONE;
        };
    }

    private static String within(String folder, String glob) {
        if (glob.startsWith("!")) {
            return "!" + within(folder, glob.substring(1));
        }
        return glob.startsWith(TextFile.fold(folder))
                ? glob
                : folder + (glob.contains("/") ? glob.replaceFirst("^\\.?/", "") : "**/" + glob);
    }

    static Trigger ofCursor(FrontMatter settings) {
        return settings.text("alwaysapply").equalsIgnoreCase("true")
                ? new Always()
                : of(settings, "globs", described(settings));
    }

    static Trigger ofCopilot(FrontMatter settings) {
        return of(settings, "applyto", described(settings));
    }

    static Trigger ofClaude(FrontMatter settings) {
        return of(settings, "paths", new Always());
    }

    static Trigger ofWindsurf(FrontMatter settings) {
        return switch (settings.text("trigger").toLowerCase(Locale.ROOT)) {
            case "glob" -> of(settings, "globs", new Manual());
            case "model_decision" -> new OnRequest();
            case "manual" -> new Manual();
            default -> new Always();
        };
    }

    private static Trigger of(FrontMatter settings, String key, Trigger otherwise) {
        List<Glob> globs = settings.list(key).stream()
                .map(glob -> new Glob(TextFile.fold(glob).replace('\\', '/')))
                .toList();
        return globs.isEmpty() ? otherwise : new ByGlob(globs);
    }

    private static Trigger described(FrontMatter settings) {
        return settings.text("description").isEmpty() ? new Manual() : new OnRequest();
    }
}
