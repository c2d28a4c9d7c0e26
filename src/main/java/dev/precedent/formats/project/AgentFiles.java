package dev.precedent.formats.project;

import static java.util.Objects.requireNonNull;

import dev.precedent.formats.yaml.Fields;
import dev.precedent.formats.yaml.YamlValue;
import dev.precedent.model.AgentId;
import dev.precedent.model.Glob;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.project.Roster;
import dev.precedent.model.project.Secrets;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Reads agents from `agent-docs/<id>/agent.md`, each with an optional `guide.md` beside it.
public final class AgentFiles {
    private static final String FOLDER = "agent-docs";

    /// Listed, because a jar's folders cannot be, and because this is the order that people see them in.
    private static final List<String> BUILT_IN_IDS = List.of(
            "research",
            "theme-system-agent",
            "architecture-agent",
            "component-agent",
            "state-agent",
            "api-agent",
            "implement",
            "verify");

    private static final List<String> KEYS = List.of("domain", "description", "examples", "files", "requiredDocs");
    private static final Pattern FRONT_MATTER =
            Pattern.compile("(?s)(\\s*+---[ \t]*\n.*?)(?<=\n)---[ \t]*(?:\n|\\z)(.*)");

    /// An id also names a view in the database, and a part of a URL.
    private static final Pattern ID = Pattern.compile("[a-z][a-z0-9_-]{0,47}");

    private static final Roster BUILT_IN =
            new Roster(BUILT_IN_IDS.stream().map(AgentFiles::builtIn).toList());

    private AgentFiles() {}

    public static Roster builtIn() {
        return BUILT_IN;
    }

    /// The built-in agents, with the repository's own added. One that overrides another keeps what it does not state.
    static Roster of(ProjectFolder project) {
        var agents = new LinkedHashMap<AgentId, AgentDefinition>();
        BUILT_IN.agents().forEach(agent -> agents.put(agent.id(), agent));
        for (String name : project.namesIn(FOLDER)) {
            String folder = FOLDER + "/" + name;
            var id = new AgentId(name.toLowerCase(Locale.ROOT));
            AgentDefinition inherited = agents.get(id);
            Optional<String> file = project.text(folder + "/agent.md");
            if (file.isPresent() || inherited != null) {
                requireUsable(id, folder);
                AgentDefinition.Guide guide = project.text(folder + "/guide.md")
                        .map(text -> new AgentDefinition.Guide(folder + "/guide.md", Secrets.mask(text), false))
                        .orElse(inherited == null ? null : inherited.guide());
                agents.put(
                        id,
                        parse(folder + "/agent.md", file.orElse(""), inherited == null ? blank(id) : inherited, guide));
            }
        }
        return new Roster(List.copyOf(agents.values()));
    }

    private static AgentDefinition builtIn(String id) {
        String folder = FOLDER + "/" + id;
        var guide = new AgentDefinition.Guide(folder + "/guide.md", resource(folder + "/guide.md"), true);
        return parse(folder + "/agent.md", resource(folder + "/agent.md"), blank(new AgentId(id)), guide);
    }

    private static AgentDefinition blank(AgentId id) {
        return new AgentDefinition(
                id, id.value().replaceFirst("[-_]agent$", ""), "", List.of(), List.of(), List.of(), "", null);
    }

    static AgentDefinition parse(
            String path, String text, AgentDefinition defaults, AgentDefinition.@Nullable Guide guide) {
        Matcher parts = FRONT_MATTER.matcher(text);
        boolean hasFrontMatter = parts.matches();
        if (!hasFrontMatter
                && text.lines().anyMatch(line -> line.matches("(?i)(%s):.*".formatted(String.join("|", KEYS))))) {
            throw PrecedentException.badInput(
                    "%s must start with its settings, between two lines of `---`.".formatted(path));
        }
        YamlValue settings = YamlValue.parse(path, hasFrontMatter ? parts.group(1) : "");
        // A key without a value is kept, so that an override can clear what it inherits.
        var fields = new Fields(settings, settings.entries("key", KEYS));
        String role = (hasFrontMatter ? parts.group(2) : text).strip();
        var agent = new AgentDefinition(
                defaults.id(),
                fields.find("domain")
                        .map(AgentFiles::masked)
                        .filter(domain -> !domain.isEmpty())
                        .orElse(defaults.domain()),
                fields.find("description").map(AgentFiles::masked).orElse(defaults.description()),
                fields.find("examples")
                        .map(tasks -> tasks.texts().stream().map(Secrets::mask).toList())
                        .orElse(defaults.examples()),
                fields.find("files")
                        .map(globs -> globs.texts().stream().map(Glob::new).toList())
                        .orElse(defaults.files()),
                fields.find("requiredDocs").map(YamlValue::texts).orElse(defaults.requiredDocs()),
                role.isEmpty() ? defaults.role() : Secrets.mask(role),
                guide);
        require(
                !agent.description().isEmpty(),
                path,
                "a `description` in its front matter, by which tasks are routed to it");
        require(!agent.examples().isEmpty(), path, "at least one typical task under `examples` in its front matter");
        require(!agent.role().isEmpty(), path, "a role: a sentence or two under its front matter");
        return agent;
    }

    private static String masked(YamlValue value) {
        return Secrets.mask(value.text());
    }

    private static void requireUsable(AgentId id, String folder) {
        require(
                ID.matcher(id.value()).matches() && !id.equals(AgentId.ORCHESTRATOR),
                folder,
                "another name: up to 48 of a-z, digits, - and _, starting with a letter, and not \"orchestrator\"");
    }

    private static void require(boolean met, String path, String what) {
        if (!met) {
            throw PrecedentException.badInput("%s needs %s.".formatted(path, what));
        }
    }

    private static String resource(String path) {
        try (InputStream in = requireNonNull(AgentFiles.class.getResourceAsStream("/" + path), path)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
