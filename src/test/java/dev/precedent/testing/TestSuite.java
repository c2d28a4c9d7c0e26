package dev.precedent.testing;

import dev.precedent.formats.TextFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.Function;

/// A small suite on disk, and a model that does its task right only when a prompt states the rule.
public record TestSuite(Path folder) {
    public static final String RULE = "Corners are rounded with the $curve variable.";
    public static final String OUTDATED = "Corners are rounded with the $legacy variable.";
    public static final String SECRET = "only-the-hidden-check-says-this";
    public static final String OBVIOUS = ".button {\n  padding: $space;\n  border-radius: 4px;\n}\n";
    public static final String RIGHT = OBVIOUS.replace("4px", "$curve");

    /// All but what was taught.
    public static final String CASE = """
            repository: shop
            task: Give styles/button.scss rounded corners
            checks: [grep -q padding styles/button.scss]
            hidden:
              - {file: styles/button.scss, lacks: '\\d+px'}
              - run: sh secret.sh
                files:
                  secret.sh: |
                    # only-the-hidden-check-says-this
                    grep -q curve styles/button.scss
            lesson: $curve variable
            mistake: '\\dpx'
            rule: Corners are rounded with the $curve variable.
            obvious:
              styles/button.scss: |
                .button {
                  padding: $space;
                  border-radius: 4px;
                }
            right:
              styles/button.scss: |
                .button {
                  padding: $space;
                  border-radius: $curve;
                }
            """;

    public static final String AMENDED = CASE + """
            kind: amended
            superseded: $legacy
            taught:
              - decision: {question: "How are corners rounded?", chosen: "%s"}
              - decision: {question: "How are corners rounded now?", chosen: "%s", supersedes: 1}
            """.formatted(OUTDATED, RULE);

    public static final String CORRECTED = CASE + """
            kind: correction
            heldOut: true
            taught:
              - run:
                  task: Give the card rounded corners
                  edit: {file: styles/card.scss, before: ".card {\\n}\\n", after: ".card {\\n  border-radius: 6px;\\n}\\n"}
                  verdict: failed
                  note: %s
                  retry: ".card {\\n  border-radius: $curve;\\n}\\n"
            """.formatted(RULE);

    /// With no cases yet.
    public static TestSuite in(Path folder) {
        return new TestSuite(folder)
                .write("suite.yaml", "name: Shop\nbackground: known.jsonl\n")
                .write(
                        "known.jsonl",
                        "{\"question\": \"Which database holds orders?\", \"chosen\": \"Orders are kept in Postgres.\"}\n")
                .write("repos/shop/styles/button.scss", TestApp.ORIGINAL)
                .write("repos/shop/docs/design.md", "# Design\n\nThe shop looks calm.\n")
                .write(
                        "repos/shop/precedent.yaml",
                        "checks: [exit 1]\nrequiredDocs:\n  theme-system-agent: [docs/design.md]\n");
    }

    public static Function<ScriptedOllama.Chat, ScriptedReply> obedient(ScriptedAgents others) {
        return chat -> ScriptedAgents.isEdit(chat)
                ? ScriptedReply.text(
                        "```\n" + (chat.messages().getLast().content().contains(RULE) ? RIGHT : OBVIOUS) + "```")
                : others.apply(chat);
    }

    public TestSuite withCase(String id, String yaml) {
        return write("cases/" + id + ".yaml", yaml);
    }

    public TestSuite write(String path, String text) {
        try {
            TextFile.replace(folder.resolve(path), text.getBytes(StandardCharsets.UTF_8));
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
