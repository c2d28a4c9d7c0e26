package dev.precedent.eval.suite;

import dev.precedent.formats.yaml.YamlValue;
import dev.precedent.model.eval.Sources;
import dev.precedent.model.project.ProjectConfig;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.Yaml;

/// The `precedent.yaml` of a case's repository, whether its folder or one of its commits brings it.
///
/// @param name the case's file, for messages
/// @param inFolder the text that the folder has, or an empty string
record CaseSettings(String name, String inFolder, List<Sources.Step> commits) {
    private static final String CHECKS = "checks";

    /// The checks that the repository ends up with by itself.
    List<String> checks() {
        String text = inFolder;
        for (Sources.Step commit : commits) {
            text = commit.files().getOrDefault(ProjectConfig.FILE_NAME, text);
        }
        return parsed(text).pairs().stream()
                .filter(CaseSettings::isChecks)
                .flatMap(pair -> pair.getValue().texts().stream())
                .toList();
    }

    /// The commits, with these checks in place of the repository's own.
    List<Sources.Step> with(List<String> checks) {
        var steps = new ArrayList<Sources.Step>();
        for (Sources.Step commit : commits) {
            var files = new LinkedHashMap<>(commit.files());
            if (steps.isEmpty()) {
                files.putIfAbsent(ProjectConfig.FILE_NAME, inFolder);
            }
            files.computeIfPresent(ProjectConfig.FILE_NAME, (_, text) -> replaced(text, checks));
            steps.add(new Sources.Step(commit.message(), files));
        }
        return List.copyOf(steps);
    }

    private String replaced(String text, List<String> checks) {
        var settings = new LinkedHashMap<String, Object>(Map.of(CHECKS, checks));
        parsed(text).pairs().stream()
                .filter(pair -> !isChecks(pair))
                .forEach(pair ->
                        settings.put(pair.getKey().text(), pair.getValue().plain()));
        return new Yaml().dumpAsMap(settings);
    }

    private YamlValue parsed(String text) {
        return YamlValue.parse("The %s of %s".formatted(ProjectConfig.FILE_NAME, name), text);
    }

    private static boolean isChecks(Map.Entry<YamlValue, YamlValue> pair) {
        return YamlValue.isSameKey(CHECKS, pair.getKey().text());
    }
}
