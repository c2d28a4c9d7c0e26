package dev.precedent.formats.project;

import static java.util.stream.Collectors.joining;

import dev.precedent.formats.RepositoryFiles;
import dev.precedent.formats.yaml.Fields;
import dev.precedent.formats.yaml.YamlText;
import dev.precedent.formats.yaml.YamlValue;
import dev.precedent.model.AgentId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.project.Confinement;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.project.Roster;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// The content of a `precedent.yaml`.
record ConfigFile(ProjectConfig config, List<String> suggestedTasks) {
    private static final String CHECKS = "checks";
    private static final String LINK = "link";
    private static final String REQUIRED_DOCS = "requiredDocs";
    private static final String CHECK_TIMEOUT = "checkTimeout";
    private static final String SUGGESTED_TASKS = "suggestedTasks";
    private static final String CONFINE = "confine";
    private static final Pattern DURATION =
            Pattern.compile("(?i)(\\d{1,6}(?:\\.\\d{1,3})?) *(?:(s|secs?|seconds?)|(m|mins?|minutes?)|h|hours?)");
    private static final Duration LONGEST_TIMEOUT = Duration.ofHours(24);

    static ConfigFile parse(String text, Roster roster) {
        Fields fields = Fields.of(
                YamlValue.parse(ProjectConfig.FILE_NAME, text),
                CHECKS,
                LINK,
                REQUIRED_DOCS,
                CHECK_TIMEOUT,
                SUGGESTED_TASKS,
                CONFINE);
        return new ConfigFile(
                new ProjectConfig(
                        fields.texts(CHECKS),
                        fields.items(LINK).stream().map(ConfigFile::link).toList(),
                        fields.find(REQUIRED_DOCS)
                                .map(docs -> requiredDocs(docs, roster))
                                .orElse(Map.of()),
                        fields.find(CHECK_TIMEOUT).map(ConfigFile::duration).orElse(ProjectConfig.EMPTY.checkTimeout()),
                        fields.find(CONFINE).map(ConfineKey::parse).orElse(Confinement.STRICT)),
                fields.texts(SUGGESTED_TASKS));
    }

    /// A new file, with a comment on each key.
    static String render(ProjectConfig config) {
        var yaml = new StringBuilder(
                        "# Run in order in a private copy of the repository, once `precedent trust` allows them.\n")
                .append(list("", CHECKS, config.checks()))
                .append("\n# Ignored paths that the checks need in that copy.\n")
                .append(list("", LINK, config.link()))
                .append("\n# Files, folders or globs that each agent reads before it decides.\n")
                .append(REQUIRED_DOCS + ":\n");
        config.requiredDocs().forEach((agent, docs) -> yaml.append(list("  ", agent.value(), docs)));
        return yaml.toString();
    }

    /// The file with one agent's docs changed, and all else as it was.
    static String withRequiredDocs(String text, Roster roster, AgentId agent, List<String> docs) {
        var expected = new HashMap<>(parse(text, roster).config().requiredDocs());
        expected.put(agent, docs);
        String edited = new YamlText(YamlValue.parse(ProjectConfig.FILE_NAME, text))
                .withList(REQUIRED_DOCS, agent.value(), docs);
        var refusal = PrecedentException.badInput("The docs of %s cannot be changed in place. Edit `%s` in %s by hand."
                .formatted(agent, REQUIRED_DOCS, ProjectConfig.FILE_NAME));
        try {
            // Anchors and aliases can make an edit in one place mean something else.
            if (parse(edited, roster).config().requiredDocs().equals(expected)) {
                return edited;
            }
        } catch (PrecedentException e) {
            refusal.addSuppressed(e);
        }
        throw refusal;
    }

    private static String list(String indent, String key, List<String> items) {
        return indent + key + ":"
                + (items.isEmpty()
                        ? " []"
                        : items.stream()
                                .map(item -> "\n" + indent + "  - " + YamlText.scalar(item))
                                .collect(joining()))
                + "\n";
    }

    private static String link(YamlValue item) {
        String path = item.text().replace('\\', '/');
        if (RepositoryFiles.leavesRepository(path)) {
            throw item.failure("\"%s\" must be a path inside the repository, such as node_modules.".formatted(path));
        }
        if (path.contains("*") || path.contains(", ")) {
            throw item.failure("\"%s\" is not one path. List each on a line of its own.".formatted(path));
        }
        return path.replaceAll("^\\./|/+$", "");
    }

    private static Map<AgentId, List<String>> requiredDocs(YamlValue mapping, Roster roster) {
        var docs = new LinkedHashMap<AgentId, List<String>>();
        mapping.entries(
                        "agent",
                        roster.agents().stream()
                                .map(agent -> agent.id().value())
                                .toList())
                .forEach((agent, list) -> docs.put(new AgentId(agent), list.texts()));
        return Collections.unmodifiableMap(docs);
    }

    private static Duration duration(YamlValue value) {
        Matcher typed = DURATION.matcher(value.text());
        if (!typed.matches()) {
            throw value.failure(
                    "\"%s\" is not a time with a unit. Write it like 90s, 10m or 1h.".formatted(value.text()));
        }
        int unitSeconds = typed.group(2) != null ? 1 : typed.group(3) != null ? 60 : 3600;
        Duration duration = Duration.ofSeconds(Math.round(Double.parseDouble(typed.group(1)) * unitSeconds));
        if (duration.isZero() || duration.compareTo(LONGEST_TIMEOUT) > 0) {
            throw value.failure("give a time between 1s and 24h.");
        }
        return duration;
    }
}
