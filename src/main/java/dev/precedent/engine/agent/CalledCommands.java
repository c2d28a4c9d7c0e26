package dev.precedent.engine.agent;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.precedent.engine.port.CodeBase;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Follows commands into the package scripts, make targets and shell scripts that they name.
record CalledCommands(CodeBase code) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern MAKEFILE = Pattern.compile("(?i)(.*/)?((gnu)?makefile|justfile)");
    private static final Pattern RULE =
            Pattern.compile("(?m)^(?<targets>\\w[^:=\\n]*+):(?!=)(?<needs>.*+)(?<recipe>(?:\\n[\\t ].*+)*+)");

    /// The commands, with all that they lead to.
    List<String> from(List<String> commands) {
        var all = new LinkedHashSet<>(commands);
        for (int before = 0; before < all.size(); ) {
            before = all.size();
            List<String> known = List.copyOf(all);
            Set<String> words = known.stream().flatMap(CalledCommands::words).collect(toSet());
            CheckFiles files = CheckFiles.of(known);
            code.files().forEach(path -> all.addAll(calledIn(path, words, files)));
        }
        return List.copyOf(all);
    }

    private List<String> calledIn(String path, Set<String> words, CheckFiles files) {
        if (("/" + path).endsWith("/package.json")) {
            return Stream.of("npm", "pnpm", "yarn", "bun").anyMatch(words::contains)
                    ? scripts(text(path), words)
                    : List.of();
        }
        if (MAKEFILE.matcher(path).matches()) {
            return words.contains("make") || words.contains("just") ? recipes(text(path), words) : List.of();
        }
        boolean isShell = path.endsWith("sh") || !path.contains(".");
        return isShell && files.runsAsScript(path) ? text(path).lines().toList() : List.of();
    }

    private static List<String> scripts(String manifest, Set<String> words) {
        try {
            return JSON.readTree(manifest).path("scripts").properties().stream()
                    .filter(script -> words.contains(script.getKey())
                            || words.contains(script.getKey().replaceFirst("^(pre|post)", ""))
                            || words.contains(script.getKey().replaceFirst(":.*", ":*")))
                    .map(script -> script.getValue().asText())
                    .toList();
        } catch (JsonProcessingException _) {
            // Then no package manager runs them either.
            return List.of();
        }
    }

    /// The first rule is the one that a bare `make` runs.
    private static List<String> recipes(String makefile, Set<String> words) {
        var commands = new ArrayList<String>();
        Matcher rule = RULE.matcher(makefile.replace("\\\n", " "));
        for (boolean first = true; rule.find(); first = false) {
            if (first || words(rule.group("targets")).anyMatch(words::contains)) {
                commands.add("make" + rule.group("needs"));
                rule.group("recipe").lines().forEach(line -> commands.add(line.replaceFirst("^[\\s@-]+", "")));
            }
        }
        return commands;
    }

    private static Stream<String> words(String command) {
        return Stream.of(command.split("[\\s;&|()'\"]+", -1)).filter(word -> !word.isEmpty());
    }

    private String text(String path) {
        return code.text(path).orElse("");
    }
}
