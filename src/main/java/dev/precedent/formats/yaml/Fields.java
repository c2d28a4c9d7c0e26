package dev.precedent.formats.yaml;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/// One mapping whose keys are known beforehand.
public record Fields(YamlValue mapping, Map<String, YamlValue> values) {
    /// Refuses any other key. One without a value counts as missing.
    public static Fields of(YamlValue mapping, String... allowed) {
        var values = mapping.entries("key", List.of(allowed));
        values.values().removeIf(YamlValue::isEmpty);
        return new Fields(mapping, values);
    }

    public Optional<YamlValue> find(String key) {
        return Optional.ofNullable(values.get(key));
    }

    public YamlValue require(String key) {
        return find(key).orElseThrow(() -> mapping.failure("\"%s\" is missing. Add it.".formatted(key)));
    }

    /// An empty string if it is missing.
    public String text(String key) {
        return find(key).map(YamlValue::text).orElse("");
    }

    /// Likewise, with its spaces and line ends kept.
    public String verbatim(String key) {
        return find(key).map(YamlValue::verbatim).orElse("");
    }

    public List<YamlValue> items(String key) {
        return find(key).map(YamlValue::items).orElse(List.of());
    }

    public List<String> texts(String key) {
        return find(key).map(YamlValue::texts).orElse(List.of());
    }

    public boolean flag(String key) {
        return find(key).map(YamlValue::flag).orElse(false);
    }

    /// Paths, each with a file's whole text.
    public Map<String, String> files(String key) {
        var files = new LinkedHashMap<String, String>();
        find(key)
                .ifPresent(value -> value.pairs().forEach(pair -> {
                    if (files.put(pair.getKey().filePath(), pair.getValue().verbatim()) != null) {
                        throw pair.getKey()
                                .failure("\"%s\" appears twice. Keep one."
                                        .formatted(pair.getKey().text()));
                    }
                }));
        return Collections.unmodifiableMap(files);
    }
}
