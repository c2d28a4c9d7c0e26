package dev.precedent.formats.hooks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.engine.port.HookSettings;
import dev.precedent.formats.RepositoryFiles;
import dev.precedent.formats.StateFolder;
import dev.precedent.formats.TextFile;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.turn.Editor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Edits a client's JSON settings. The file as it was is kept under the home, so that removing gives back its very
/// bytes.
public final class HookSettingsFiles implements HookSettings {
    private static final int TIMEOUT_SECONDS = 30;
    private static final Pattern INDENT = Pattern.compile("\n([ \t]+)\"");

    private final Path root;
    private final Path home;
    private final StateFolder kept;
    private final ObjectMapper json = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    /// @param text null if there was no file
    private record Before(@Nullable String text, boolean hadFolder) {}

    public HookSettingsFiles(Path root, Path home) {
        this.root = root;
        this.home = home;
        kept = new StateFolder(home.resolve("turns").resolve(Id.derivedValue(root.toString())));
    }

    @Override
    public Path install(Editor editor, List<String> launcher) {
        Path file = root.resolve(editor.settings());
        Optional<String> text = read(file);
        ObjectNode settings = parse(file, text.orElse(""));
        if (!strip(settings, editor)) {
            kept.writeJson(before(editor), new Before(text.orElse(null), Files.exists(file.resolveSibling(""))));
        }
        // Whatever keeps Precedent from starting must not pass for an answer.
        String command = "PRECEDENT_HOME=%s %s hook %s || true"
                .formatted(
                        Words.forShell(home.toString()),
                        launcher.stream().map(Words::forShell).collect(joining(" ")),
                        Words.of(editor));
        if (editor == Editor.CURSOR && !settings.has("version")) {
            settings.put("version", 1);
        }
        events(editor).forEach(event -> {
            ObjectNode entry = settings.withObjectProperty("hooks")
                    .withArrayProperty(event.name())
                    .addObject();
            if (!event.matcher().isEmpty()) {
                entry.put("matcher", event.matcher());
            }
            (editor == Editor.CURSOR
                            ? entry
                            : entry.putArray("hooks").addObject().put("type", "command"))
                    .put("command", command)
                    .put("timeout", TIMEOUT_SECONDS);
        });
        return write(file, written(settings, text.orElse("")));
    }

    @Override
    public Path remove(Editor editor) {
        Path file = root.resolve(editor.settings());
        String text = read(file).orElse("");
        ObjectNode settings = parse(file, text);
        if (!strip(settings, editor)) {
            return file;
        }
        Before before = kept.readJson(before(editor), Before.class).orElse(new Before(null, true));
        ObjectNode original = parse(file, requireNonNullElse(before.text(), ""));
        if (editor == Editor.CURSOR
                && !original.has("version")
                && (!settings.has("hooks") || settings.get("hooks").equals(original.get("hooks")))) {
            settings.remove("version");
        }
        if (!withoutEmptyHooks(original).equals(settings)) {
            return write(file, written(settings, text));
        }
        if (before.text() != null) {
            return write(file, before.text());
        }
        if (file.toFile().delete() && !before.hadFolder()) {
            file.resolveSibling("").toFile().delete();
        }
        return file;
    }

    @Override
    public boolean isInstalled(Editor editor) {
        try {
            Path file = root.resolve(editor.settings());
            return strip(parse(file, read(file).orElse("")), editor);
        } catch (PrecedentException _) {
            return false;
        }
    }

    private record Event(String name, String matcher) {}

    private static List<Event> events(Editor editor) {
        return switch (editor) {
            case CLAUDE_CODE, CODEX ->
                Stream.of(
                                new Event("SessionStart", ""),
                                new Event("UserPromptSubmit", ""),
                                new Event(
                                        "PostToolUse",
                                        editor == Editor.CODEX
                                                ? "apply_patch|Bash"
                                                : "Read|Edit|MultiEdit|Write|NotebookEdit|Bash"),
                                new Event("Stop", ""),
                                new Event("SessionEnd", ""))
                        .filter(event -> editor != Editor.CODEX || !event.name().equals("SessionEnd"))
                        .toList();
            case CURSOR ->
                Stream.of("sessionStart", "beforeSubmitPrompt", "postToolUse", "preCompact", "stop", "sessionEnd")
                        .map(name -> new Event(name, name.equals("postToolUse") ? "Read|Write|Delete|Shell" : ""))
                        .toList();
        };
    }

    /// Takes Precedent's entries out, and returns whether there were any.
    private static boolean strip(ObjectNode settings, Editor editor) {
        Predicate<JsonNode> ours = entry -> entry.path("command")
                .asText()
                .matches("(?is).*precedent.* hook %s( \\|\\| true)?".formatted(Words.of(editor)));
        ObjectNode original = settings.deepCopy();
        for (JsonNode entries : settings.path("hooks")) {
            ((ArrayNode) entries)
                    .removeIf(entry -> ours.test(entry)
                            || (entry.path("hooks") instanceof ArrayNode group
                                    && !group.isEmpty()
                                    && group.removeIf(ours).isEmpty()));
        }
        boolean found = !settings.equals(original);
        if (found) {
            withoutEmptyHooks(settings);
        }
        return found;
    }

    private static ObjectNode withoutEmptyHooks(ObjectNode settings) {
        if (settings.path("hooks") instanceof ObjectNode hooks
                && hooks.removeIf(JsonNode::isEmpty).isEmpty()) {
            settings.remove("hooks");
        }
        return settings;
    }

    private ObjectNode parse(Path file, String text) {
        try {
            JsonNode tree = json.readTree(TextFile.clean(text).isBlank() ? "{}" : TextFile.clean(text));
            JsonNode hooks = tree.path("hooks");
            if (tree instanceof ObjectNode settings
                    && (hooks.isMissingNode()
                            || (hooks.isObject() && hooks.valueStream().allMatch(JsonNode::isArray)))) {
                return settings;
            }
            throw PrecedentException.badInput(
                    "%s must be an object whose \"hooks\" has a list for each event. Nothing was changed."
                            .formatted(file));
        } catch (JsonProcessingException e) {
            throw PrecedentException.badInput(
                    "%s, line %d, is not plain JSON (%s). Nothing was changed: mend it, or take its comments out."
                            .formatted(file, e.getLocation().getLineNr(), Words.shorten(e.getOriginalMessage(), 80)));
        }
    }

    /// With the indentation and the line ends that it had.
    private String written(ObjectNode settings, String earlier) {
        String end = earlier.contains("\r\n") ? "\r\n" : "\n";
        var indenter = new DefaultIndenter(
                INDENT.matcher(earlier)
                        .results()
                        .findFirst()
                        .map(line -> line.group(1))
                        .orElse("  "),
                end);
        var layout = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withArrayEmptySeparator("")
                .withObjectEmptySeparator(""));
        try {
            return json.writer(layout.withObjectIndenter(indenter).withArrayIndenter(indenter))
                            .writeValueAsString(settings)
                    + end;
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    private Optional<String> read(Path file) {
        new RepositoryFiles(root).refuseEscape(file);
        try {
            return Optional.of(Files.readString(file));
        } catch (NoSuchFileException _) {
            return Optional.empty();
        } catch (IOException e) {
            throw PrecedentException.badInput("%s cannot be read as UTF-8 text (%s).".formatted(file, e.getMessage()));
        }
    }

    private static Path write(Path file, String text) {
        try {
            TextFile.replace(file, text.getBytes(UTF_8));
            return file;
        } catch (IOException e) {
            throw PrecedentException.badInput(
                    "%s cannot be written (%s). Check its permissions.".formatted(file, e.getMessage()));
        }
    }

    private Path before(Editor editor) {
        return kept.folder().resolve(Words.of(editor) + ".before.json");
    }
}
