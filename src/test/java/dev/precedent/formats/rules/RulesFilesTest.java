package dev.precedent.formats.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.engine.docs.DocSource;
import dev.precedent.formats.TextFile;
import dev.precedent.formats.docs.RepositoryDocs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RulesFilesTest {
    @TempDir
    Path folder;

    @Test
    void agentsFilesAddUpWithTheNearestLast() throws IOException {
        write("AGENTS.md", "Use tabs.");
        write("web/agents.md", "Use spaces.");
        assertThat(applying("web/src/new.ts")).containsExactly("AGENTS.md", "web/agents.md");
        assertThat(applying("api/main.go")).containsExactly("AGENTS.md");
        assertThat(applying("api/main.go", "web/a.ts")).containsExactly("AGENTS.md", "web/agents.md");
        assertThat(applying()).containsExactly("AGENTS.md");
    }

    @Test
    void otherToolsFilesApplyAndAnOverrideStandsForItsAgentsFile() throws IOException {
        write("AGENTS.md", "Use tabs.");
        write("AGENTS.override.md", "Use spaces.");
        write("GEMINI.md", "One.");
        write(".clinerules", "Two.");
        write("web/.clinerules/style.md", "Three.");
        write(".windsurf/rules/ts.md", "---\ntrigger: glob\nglobs: *.ts\n---\nFour.");
        write(".windsurf/rules/go.md", "---\ntrigger: glob\nglobs: *.go\n---\nFive.");
        write(".windsurf/rules/named.md", "---\ntrigger: manual\n---\nSix.");

        assertThat(applying("web/a.ts"))
                .containsExactlyInAnyOrder(
                        "AGENTS.override.md",
                        "GEMINI.md",
                        ".clinerules",
                        "web/.clinerules/style.md",
                        ".windsurf/rules/ts.md");
    }

    @Test
    void claudeFilesAddUpFromEveryFolderAbove() throws IOException {
        write("CLAUDE.md", "One.");
        write("CLAUDE.local.md", "Two.");
        write("web/CLAUDE.md", "Three.");
        write("api/CLAUDE.md", "Four.");
        assertThat(applying("web/a.ts")).containsExactly("CLAUDE.local.md", "CLAUDE.md", "web/CLAUDE.md");
    }

    @Test
    void importsAreFollowedFourHopsFromTheirOwnFileAndACycleEnds() throws IOException {
        write("CLAUDE.md", "See @docs/1.md.");
        for (int hop = 1; hop <= 5; hop++) {
            write("docs/%d.md".formatted(hop), "Hop @%d.md and back @../CLAUDE.md".formatted(hop + 1));
        }
        assertThat(applying()).containsExactly("CLAUDE.md", "docs/1.md", "docs/2.md", "docs/3.md", "docs/4.md");
    }

    @Test
    void codeAndMailAddressesImportNothing() throws IOException {
        write("CLAUDE.md", "Run `x @a.md` or mail me@a.md\n\n```\n@a.md\n```\n");
        write("a.md", "Never sent.");
        assertThat(applying()).containsExactly("CLAUDE.md");
    }

    @Test
    void anImportOfSecretsIsNotFollowed() throws IOException {
        write("CLAUDE.md", "Settings are in @.env");
        write(".env", "KEY=1");
        assertThat(applying()).containsExactly("CLAUDE.md");
    }

    @Test
    void aFileThatOnlyImportsStandsForWhatItImports() throws IOException {
        write("CLAUDE.md", "@AGENTS.md\n");
        write("AGENTS.md", "Use tabs.");
        assertThat(applying()).containsExactly("AGENTS.md");
    }

    @Test
    void nothingOutsideTheRepositoryIsFollowed() throws IOException {
        Path outside = Files.writeString(folder.resolve("outside.md"), "Not ours.");
        write("CLAUDE.md", "See @../outside.md @%s @~/outside.md @link.md".formatted(outside));
        Files.createSymbolicLink(folder.resolve("repo/link.md"), outside);
        Files.createSymbolicLink(folder.resolve("repo/AGENTS.md"), outside);
        assertThat(applying()).containsExactly("CLAUDE.md");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "globs: *.{ts,tsx},docs/**",
                "globs: \"**/*.tsx, docs/**\"",
                "globs: [\"*.tsx\", 'docs/**']",
                "Globs:\n  - **/*.tsx # views\n  - docs/**",
                "description: Views: all of them\r\nglobs: *.tsx, docs/**\r\nalwaysApply: false"
            })
    void cursorGlobsWorkHoweverTheyAreWritten(String settings) throws IOException {
        write(".cursor/rules/ui/views.mdc", "\uFEFF---\n" + settings + "\n---\nUse hooks.");
        assertThat(applying("App.tsx")).containsExactly(".cursor/rules/ui/views.mdc");
        assertThat(applying("docs/a/b.md")).hasSize(1);
        assertThat(applying("main.go")).isEmpty();
    }

    @Test
    void cursorRulesAreAlwaysOnRequestOrManual() throws IOException {
        write(".cursor/rules/always.mdc", "---\nglobs: *.py\nalwaysApply: true\n---\nA.");
        write(".cursor/rules/asked.mdc", "---\ndescription: Releases\nglobs:\n---\nB.");
        write(".cursor/rules/manual.mdc", "---\ndescription:\nglobs:\n---\nC.");
        write(".cursorrules", "D.");
        assertThat(rules("main.go"))
                .extracting(rule -> rule.doc().parts().getFirst().text(), DocSource.Rule::onRequest)
                .containsExactly(tuple("A.", false), tuple("B.", true), tuple("D.", false));
    }

    @Test
    void aNestedCursorFolderRulesOnlyItsOwnFiles() throws IOException {
        write("site/.cursor/rules/pages.mdc", "---\nglobs: pages/*.mdx\n---\nBe brief.");
        assertThat(applying("site/pages/a.mdx")).hasSize(1);
        assertThat(applying("pages/a.mdx")).isEmpty();
    }

    @Test
    void copilotAndClaudeRulesApplyToTheirPaths() throws IOException {
        write(".github/copilot-instructions.md", "A.");
        write(".github/instructions/css.instructions.md", "---\napplyTo: '**/*.css,**/*.scss'\n---\nB.");
        write(".github/instructions/none.instructions.md", "C.");
        write(".claude/rules/api.md", "---\npaths:\n  - \"api/**\"\n---\nD.");
        write(".claude/rules/all.md", "E.");
        assertThat(applying("a.scss"))
                .containsExactlyInAnyOrder(
                        ".github/copilot-instructions.md",
                        ".github/instructions/css.instructions.md",
                        ".claude/rules/all.md");
        assertThat(applying("api/a.go")).contains(".claude/rules/api.md").hasSize(3);
    }

    @Test
    void aBinaryRulesFileIsLeftOut() throws IOException {
        write("AGENTS.md", "\0\1");
        assertThat(applying()).isEmpty();
    }

    @Test
    void listsTheRulesFilesAmongARepositorysFiles() {
        List<String> rules = List.of(
                "AGENTS.md",
                "web/CLAUDE.md",
                "web/.cursor/rules/a/b.mdc",
                ".cursorrules",
                ".github/instructions/a.instructions.md");
        assertThat(RulesFiles.among(Stream.concat(rules.stream(), Stream.of("README.md", "rules/a.mdc"))
                        .toList()))
                .isEqualTo(rules);
    }

    private void write(String path, String text) throws IOException {
        TextFile.replace(folder.resolve("repo").resolve(path), text.getBytes(StandardCharsets.UTF_8));
    }

    private List<DocSource.Rule> rules(String... files) {
        return new RepositoryDocs(folder.resolve("repo"), List::of).rulesFor(List.of(files));
    }

    private List<String> applying(String... files) {
        return rules(files).stream().map(rule -> rule.doc().path()).toList();
    }
}
