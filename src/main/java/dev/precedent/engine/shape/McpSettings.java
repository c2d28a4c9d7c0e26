package dev.precedent.engine.shape;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/// Ready-made settings with which a client starts `precedent mcp` on one project.
///
/// Clients start a server in a folder of their own choosing and with few of the user's variables, so everything is
/// spelled out.
///
/// @param launcher the command that starts Precedent, without arguments of its own
/// @param environment the variables that Precedent was started with
public record McpSettings(List<String> launcher, Path project, Path home, Map<String, String> environment) {
    private static final String NAME = "precedent";
    private static final String MONGO = "PRECEDENT_MONGO_URI";
    private static final String OLLAMA = "OLLAMA_HOST";
    private static final List<String> PASSED_ON = List.of("XDG_CACHE_HOME", OLLAMA, "PRECEDENT_MODEL", MONGO);

    /// Settings that start the same program as this process, on the same data.
    public static McpSettings of(Path project, Path home, Map<String, String> environment) {
        return new McpSettings(ownLauncher(), project, home, environment);
    }

    /// What to put in the client's [McpClient#file].
    public String text(McpClient client) {
        return switch (client) {
            case CLAUDE_CODE -> json("mcpServers", "${%s}");
            case CURSOR -> json("mcpServers", "${env:%s}");
            case VSCODE -> json("servers", "${env:%s}");
            case CODEX -> toml();
        };
    }

    /// The script and an installed app each say where they are. Otherwise Java was started by hand.
    public static List<String> ownLauncher() {
        String named = System.getProperty("precedent.launcher", System.getProperty("jpackage.app-path"));
        if (named != null) {
            return List.of(named);
        }
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                        .map(entry -> new File(entry).getAbsolutePath())
                        .collect(joining(File.pathSeparator)),
                "dev.precedent.app.Main");
    }

    private List<String> arguments() {
        return Stream.concat(launcher.stream().skip(1), Stream.of("mcp", "--project", project.toString()))
                .toList();
    }

    private Map<String, String> variables() {
        var variables = new LinkedHashMap<>(Map.of("PRECEDENT_HOME", home.toString()));
        PASSED_ON.stream()
                .filter(name -> isSet(name) && !isSecret(name))
                .forEach(name -> variables.put(name, environment.getOrDefault(name, "")));
        return variables;
    }

    /// These may hold a password, and settings get committed, so the client is told to pass on its own values.
    private List<String> secrets() {
        return PASSED_ON.stream().filter(name -> isSet(name) && isSecret(name)).toList();
    }

    private boolean isSecret(String variable) {
        return variable.equals(MONGO)
                || (variable.equals(OLLAMA)
                        && environment.getOrDefault(OLLAMA, "").matches("(?s).*[@?].*"));
    }

    private boolean isSet(String variable) {
        return !environment.getOrDefault(variable, "").isBlank();
    }

    private String json(String servers, String reference) {
        record Server(String type, String command, List<String> args, Map<String, String> env) {}
        Map<String, String> variables = variables();
        secrets().forEach(name -> variables.put(name, reference.formatted(name)));
        var server = new Server("stdio", launcher.getFirst(), arguments(), variables);
        return Json.writeIndented(Map.of(servers, Map.of(NAME, server))) + "\n";
    }

    /// JSON's strings and arrays are TOML's too.
    private String toml() {
        return """
                [mcp_servers.%s]
                command = %s
                args = %s
                startup_timeout_sec = 60
                %s
                [mcp_servers.%1$s.env]
                %s""".formatted(
                        NAME,
                        Json.write(launcher.getFirst()),
                        Json.write(arguments()),
                        secrets().isEmpty() ? "" : "env_vars = " + Json.write(secrets()) + "\n",
                        variables().entrySet().stream()
                                .map(variable -> variable.getKey() + " = " + Json.write(variable.getValue()) + "\n")
                                .collect(joining()));
    }
}
