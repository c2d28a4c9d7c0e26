package dev.precedent.formats.project;

import dev.precedent.model.project.Confinement;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.yaml.snakeyaml.nodes.ScalarNode;

/// Reads the `confine` key of a `precedent.yaml`: a switch, or what to loosen.
final class ConfineKey {
    private static final String NETWORK = "network";
    private static final String WRITABLE = "writable";
    private static final String VARIABLES = "variables";

    private ConfineKey() {}

    static Confinement parse(YamlValue value) {
        if (value.node() instanceof ScalarNode) {
            return isOn(value) ? Confinement.STRICT : Confinement.OFF;
        }
        Map<String, YamlValue> keys = value.entries("key", List.of(NETWORK, WRITABLE, VARIABLES));
        YamlValue network = keys.get(NETWORK);
        return new Confinement(
                true,
                network != null && !network.isEmpty() && isOn(network),
                items(keys, WRITABLE).stream().map(ConfineKey::path).toList(),
                items(keys, VARIABLES).stream().map(ConfineKey::variable).toList());
    }

    private static List<YamlValue> items(Map<String, YamlValue> keys, String key) {
        YamlValue list = keys.get(key);
        return list == null ? List.of() : list.items();
    }

    private static boolean isOn(YamlValue value) {
        return switch (value.text().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw value.failure("\"%s\" is neither true nor false.".formatted(value.text()));
        };
    }

    private static String path(YamlValue item) {
        if (item.text().matches("(?s).*([*$\n]|, ).*|~[^/].*")) {
            throw item.failure("\"%s\" is not one plain path, such as ~/.gradle. List each on a line of its own."
                    .formatted(item.text()));
        }
        return item.text();
    }

    private static String variable(YamlValue item) {
        if (!item.text().matches("[A-Za-z_]\\w*")) {
            // Not quoted back, since it may hold the value.
            throw item.failure(
                    "give only a variable's name, such as DATABASE_URL. Its value comes from your environment.");
        }
        if (item.text().matches("(PRECEDENT|GIT)_.*")) {
            throw item.failure("checks never get %s. Take it off the list.".formatted(item.text()));
        }
        return item.text();
    }
}
