package dev.precedent.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/// Runs ESLint, Stylelint or Ruff with only the given rules, whatever the repository asks for.
///
/// @param tools holds `node_modules` and `venv`
record Linters(Path tools) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Duration LIMIT = Duration.ofMinutes(5);

    /// Lines count from 1, and `endLine` is included.
    record Finding(String check, String path, int line, int endLine) {}

    Linters {
        // The linters start in the repository, where a relative path would mean something else.
        tools = tools.toAbsolutePath();
    }

    /// @param checks each rule's id, with its options or a missing or null node
    List<Finding> run(String language, Path repository, Map<String, JsonNode> checks)
            throws IOException, InterruptedException {
        Path root = repository.toRealPath();
        Path scratch = Files.createTempDirectory("linters");
        try {
            List<Finding> findings = switch (language) {
                case "javascript", "typescript" -> eslint(language, root, checks, scratch);
                case "css", "scss" -> stylelint(language, root, checks, scratch);
                case "python" -> ruff(root, checks, scratch);
                default -> throw new IllegalArgumentException("No linter for " + language);
            };
            return findings.stream()
                    .sorted(Comparator.comparing(Finding::path)
                            .thenComparingInt(Finding::line)
                            .thenComparing(Finding::check))
                    .toList();
        } finally {
            try (Stream<Path> files = Files.list(scratch)) {
                for (Path file : files.toList()) {
                    Files.delete(file);
                }
            }
            Files.delete(scratch);
        }
    }

    /// Start it in the repository. It prints JSON, and exits with 1 if it finds anything.
    List<String> eslintCommand(Path config, List<String> files) {
        String path = config.toAbsolutePath().toString();
        List<String> command = new ArrayList<>(List.of(nodeTool("eslint"), "--config", path));
        command.addAll(List.of("--no-inline-config", "--format", "json"));
        // No cache is written, but ESLint would delete the repository's own.
        command.addAll(List.of("--cache-location", path + ".cache", "--"));
        command.addAll(files);
        return command;
    }

    /// A temporary file, which the caller deletes.
    Path eslintConfig(String language, Map<String, JsonNode> checks) throws IOException {
        ObjectNode rules = JSON.createObjectNode();
        for (var check : checks.entrySet()) {
            ArrayNode rule = rules.putArray(check.getKey()).add("error");
            JsonNode setting = setting(check.getValue());
            if (setting instanceof ArrayNode several) {
                rule.addAll(several);
            } else if (!setting.equals(BooleanNode.TRUE)) {
                rule.add(setting);
            }
        }
        String text = switch (language) {
            case "javascript" -> """
                        module.exports = [{
                          files: ["**/*.js"],
                          languageOptions: { sourceType: "commonjs" },
                          rules: %s,
                        }];
                        """.formatted(rules);
            case "typescript" -> """
                        const ts = require("node:module").createRequire(%s)("typescript-eslint");
                        module.exports = [{
                          files: ["**/*.ts"],
                          languageOptions: { parser: ts.parser },
                          plugins: { "@typescript-eslint": ts.plugin },
                          rules: %s,
                        }];
                        """.formatted(quoted(tools.resolve("package.json")), rules);
            default -> throw new IllegalArgumentException("ESLint does not read " + language);
        };
        return Files.writeString(Files.createTempFile("eslint", ".config.cjs"), text);
    }

    private List<Finding> eslint(String language, Path root, Map<String, JsonNode> checks, Path scratch)
            throws IOException, InterruptedException {
        Path config = Files.move(eslintConfig(language, checks), scratch.resolve("eslint.config.cjs"));
        String files = language.equals("javascript") ? "**/*.js" : "**/*.ts";
        List<Finding> findings = new ArrayList<>();
        for (JsonNode file : report(eslintCommand(config, List.of(files)), root, scratch, 1)) {
            String path = relative(root, file.path("filePath"));
            for (JsonNode message : file.path("messages")) {
                String check = asked(checks, message.path("ruleId"), path, message);
                findings.add(finding(check, path, message.path("line"), message.path("endLine")));
            }
        }
        return findings;
    }

    private List<Finding> stylelint(String language, Path root, Map<String, JsonNode> checks, Path scratch)
            throws IOException, InterruptedException {
        ObjectNode settings = JSON.createObjectNode();
        if (language.equals("scss")) {
            Path syntax = tools.resolve("node_modules/postcss-scss/lib/scss-syntax.js");
            settings.put("customSyntax", syntax.toString());
        }
        ObjectNode rules = settings.putObject("rules");
        for (var check : checks.entrySet()) {
            rules.set(check.getKey(), setting(check.getValue()));
        }
        Path config = Files.writeString(scratch.resolve("stylelint.json"), settings.toString());
        List<String> command = List.of(
                nodeTool("stylelint"),
                "**/*." + language,
                "--config=" + config,
                "--ignore-disables",
                "--ignore-path=" + Files.createFile(scratch.resolve("nothing-ignored")),
                "--cache-location=" + scratch.resolve("cache"),
                "--formatter=json",
                "--output-file=" + reportIn(scratch));
        List<Finding> findings = new ArrayList<>();
        for (JsonNode file : report(command, root, scratch, 2)) {
            String path = relative(root, file.path("source"));
            for (String trouble : List.of("parseErrors", "invalidOptionWarnings")) {
                if (!file.path(trouble).isEmpty()) {
                    throw new IOException("Could not lint " + path + ": " + file.path(trouble));
                }
            }
            for (JsonNode warning : file.path("warnings")) {
                // A rule that does not exist is reported as a finding of that rule.
                if (warning.path("text").asText().startsWith("Unknown rule")) {
                    throw new IOException(warning.path("text").asText());
                }
                String check = asked(checks, warning.path("rule"), path, warning);
                findings.add(finding(check, path, warning.path("line"), warning.path("endLine")));
            }
        }
        return findings;
    }

    private List<Finding> ruff(Path root, Map<String, JsonNode> checks, Path scratch)
            throws IOException, InterruptedException {
        for (var check : checks.entrySet()) {
            if (!setting(check.getValue()).equals(BooleanNode.TRUE)) {
                throw new IllegalArgumentException("Ruff's rules take no options: " + check.getKey());
            }
        }
        Path config = Files.writeString(
                scratch.resolve("ruff.toml"), """
                exclude = []
                respect-gitignore = false
                lint.select = %s
                """.formatted(JSON.writeValueAsString(checks.keySet())));
        List<String> command = List.of(
                tools.resolve("venv/bin/ruff").toString(),
                "check",
                "--config=" + config,
                "--ignore-noqa",
                "--no-cache",
                "--output-format=json",
                ".");
        List<Finding> findings = new ArrayList<>();
        for (JsonNode message : report(command, root, scratch, 1)) {
            String path = relative(root, message.path("filename"));
            String check = asked(checks, message.path("code"), path, message);
            findings.add(finding(check, path, message.at("/location/row"), message.at("/end_location/row")));
        }
        return findings;
    }

    /// @param found the exit code by which this linter says that it has findings
    private static JsonNode report(List<String> command, Path root, Path scratch, int found)
            throws IOException, InterruptedException {
        Path output = scratch.resolve("output.txt");
        Path errors = scratch.resolve("errors.txt");
        Process process = new ProcessBuilder(command)
                .directory(root.toFile())
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile())
                .start();
        try {
            process.getOutputStream().close();
            if (!process.waitFor(LIMIT)) {
                throw new IOException(command.getFirst() + " did not end within " + LIMIT.toMinutes() + " minutes");
            }
        } finally {
            process.destroyForcibly();
        }
        int code = process.exitValue();
        // Stylelint prints its report among its errors, so it is asked for a file.
        Path report = Files.exists(reportIn(scratch)) ? reportIn(scratch) : output;
        if ((code != 0 && code != found) || Files.size(report) == 0) {
            throw new IOException(command.getFirst() + " exited with " + code + ": " + Files.readString(errors));
        }
        return JSON.readTree(report.toFile());
    }

    /// All three linters report a syntax error as a finding of no rule that was asked for.
    private static String asked(Map<String, JsonNode> checks, JsonNode rule, String path, JsonNode message)
            throws IOException {
        if (!checks.containsKey(rule.asText())) {
            throw new IOException("Could not lint " + path + ": " + message);
        }
        return rule.asText();
    }

    /// `true` stands for a rule that is simply on. A list or an object may come as a JSON string.
    private static JsonNode setting(JsonNode options) throws IOException {
        if (options == null || options.isMissingNode() || options.isNull()) {
            return BooleanNode.TRUE;
        }
        String text = options.asText();
        return text.startsWith("[") || text.startsWith("{") ? JSON.readTree(text) : options;
    }

    private static Finding finding(String check, String path, JsonNode line, JsonNode endLine) {
        return new Finding(check, path, line.asInt(), endLine.asInt(line.asInt()));
    }

    private static String relative(Path root, JsonNode file) {
        return root.relativize(root.resolve(file.asText())).toString().replace('\\', '/');
    }

    private static String quoted(Path path) throws IOException {
        return JSON.writeValueAsString(path.toString());
    }

    private static Path reportIn(Path scratch) {
        return scratch.resolve("report.json");
    }

    private String nodeTool(String name) {
        return tools.resolve("node_modules/.bin").resolve(name).toString();
    }
}
