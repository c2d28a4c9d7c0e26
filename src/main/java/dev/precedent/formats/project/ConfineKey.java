package dev.precedent.formats.project;

import dev.precedent.formats.yaml.Fields;
import dev.precedent.formats.yaml.YamlValue;
import dev.precedent.model.project.Confinement;
import org.yaml.snakeyaml.nodes.ScalarNode;

/// Reads the `confine` key of a `precedent.yaml`: a switch, or what to loosen.
final class ConfineKey {
    private static final String NETWORK = "network";
    private static final String WRITABLE = "writable";
    private static final String VARIABLES = "variables";

    private ConfineKey() {}

    static Confinement parse(YamlValue value) {
        if (value.node() instanceof ScalarNode) {
            return value.flag() ? Confinement.STRICT : Confinement.OFF;
        }
        Fields fields = Fields.of(value, NETWORK, WRITABLE, VARIABLES);
        return new Confinement(
                true,
                fields.flag(NETWORK),
                fields.items(WRITABLE).stream().map(ConfineKey::path).toList(),
                fields.items(VARIABLES).stream().map(ConfineKey::variable).toList());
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
