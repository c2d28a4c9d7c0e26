package dev.precedent.formats.eval;

import dev.precedent.formats.TextFile;
import dev.precedent.formats.project.ConfigFile;
import dev.precedent.formats.project.YamlValue;
import dev.precedent.model.Words;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/// The keys of one mapping in a suite's YAML.
record Fields(YamlValue mapping, Map<String, YamlValue> values) {
    static Fields of(YamlValue mapping, String... allowed) {
        var values = mapping.entries("key", List.of(allowed));
        values.values().removeIf(YamlValue::isEmpty);
        return new Fields(mapping, values);
    }

    Optional<YamlValue> find(String key) {
        return Optional.ofNullable(values.get(key));
    }

    YamlValue require(String key) {
        return find(key).orElseThrow(() -> mapping.failure("\"%s\" is missing. Add it.".formatted(key)));
    }

    /// An empty string if it is missing.
    String text(String key) {
        return find(key).map(YamlValue::text).orElse("");
    }

    /// Likewise, with its spaces and line ends kept.
    String verbatim(String key) {
        return find(key).map(YamlValue::verbatim).orElse("");
    }

    List<YamlValue> items(String key) {
        return find(key).map(YamlValue::items).orElse(List.of());
    }

    boolean flag(String key) {
        return find(key)
                .map(value -> switch (TextFile.fold(value.text())) {
                    case "true", "yes" -> true;
                    case "false", "no" -> false;
                    default -> throw value.failure("expected true or false.");
                })
                .orElse(false);
    }

    /// Paths, each with a file's whole text.
    Map<String, String> files(String key) {
        var files = new LinkedHashMap<String, String>();
        find(key)
                .ifPresent(value -> value.pairs().forEach(pair -> {
                    if (files.put(path(pair.getKey()), pair.getValue().verbatim()) != null) {
                        throw pair.getKey()
                                .failure("\"%s\" appears twice. Keep one."
                                        .formatted(pair.getKey().text()));
                    }
                }));
        return Collections.unmodifiableMap(files);
    }

    static String path(YamlValue value) {
        String path = value.text().replace('\\', '/').replaceFirst("^(\\./)+", "");
        if (ConfigFile.leavesRepository(path) || path.endsWith("/")) {
            throw value.failure("\"%s\" must be a file inside the repository, such as src/cart.js."
                    .formatted(Words.shorten(path, 80)));
        }
        return path;
    }
}
