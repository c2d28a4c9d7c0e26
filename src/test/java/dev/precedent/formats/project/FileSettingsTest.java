package dev.precedent.formats.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.project.Confinement;
import dev.precedent.model.project.ProjectConfig;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FileSettingsTest extends SettingsFixture {
    private static final String YAML = """
            checks:  # in order
              - npm test
            link: [node_modules]
            requiredDocs:
              theme-system-agent: [docs/design.md, docs/ui/**/*.md]
            checkTimeout: 90s
            """;

    @Test
    void readsTheSameSettingsHoweverTheyWereSavedOrTyped() {
        var expected = new ProjectConfig(
                List.of("npm test"),
                List.of("node_modules"),
                Map.of(THEME, List.of("docs/design.md", "docs/ui/**/*.md")),
                Duration.ofSeconds(90));

        assertThat(List.of(
                        YAML,
                        "\uFEFF---\n\n" + YAML.replace("\n", "  \r\n"),
                        YAML.replace("checks", "CHECKS").replace("requiredDocs", "required_docs"),
                        YAML.replace("# in order\n  - ", "").replace("[node_modules]", "./node_modules/"),
                        YAML.replace("90s", "1.5 minutes")))
                .extracting(this::configOf)
                .containsOnly(expected);
    }

    @Test
    void noFileAndAnEmptyOneMeanNoSettings() {
        assertThat(settings.config()).isEqualTo(ProjectConfig.EMPTY);
        assertThat(List.of("", "# later\n", "checks:\nrequiredDocs:\ncheckTimeout:\n"))
                .extracting(this::configOf)
                .containsOnly(ProjectConfig.EMPTY);
    }

    @Test
    void aMistakeIsReportedWithItsLineAndKey() {
        Map.ofEntries(
                        Map.entry("link: []\ncheks: [a]", "line 2: unknown key \"cheks\". Did you mean \"checks\"?"),
                        Map.entry(
                                "requiredDocs:\n  theme: a.md",
                                "line 2, requiredDocs: unknown agent \"theme\". Did you mean \"theme-system-agent\"?"),
                        Map.entry(
                                "requiredDocs: [a.md]",
                                "line 1, requiredDocs: expected lines of the form `agent: value`"),
                        Map.entry(
                                "requiredDocs:\n  api-agent:\n    - *.md",
                                "line 3, requiredDocs: this is not valid YAML"),
                        Map.entry("checks:\n  - \"a\n  - b\nlink: []", "line 2, checks: this is not valid YAML"),
                        Map.entry("checks:\n\t- a", "line 2, checks: this is not valid YAML"),
                        Map.entry("checks:\n  - a\n  - echo a: b", "line 3, checks: expected text. Quote"),
                        Map.entry("checks:\n  - ! grep TODO a", "line 2, checks: YAML drops a leading \"!\""),
                        Map.entry("checks: \"a\\rb\"", "line 1, checks: the value holds an invisible"),
                        Map.entry("confine: maybe", "line 1, confine: \"maybe\" is neither true nor false"),
                        Map.entry(
                                "confine:\n  netwrk: true",
                                "line 2, confine: unknown key \"netwrk\". Did you mean \"network\""),
                        Map.entry(
                                "confine:\n  writable: $HOME/a",
                                "line 2, confine.writable: \"$HOME/a\" is not one plain"),
                        Map.entry(
                                "confine:\n  variables: A=b", "line 2, confine.variables: give only a variable's name"),
                        Map.entry(
                                "confine:\n  variables: PRECEDENT_MONGO_URI",
                                "line 2, confine.variables: checks never get"),
                        Map.entry("checks: a\nChecks: b", "line 2: \"checks\" appears twice"),
                        Map.entry("link:\n  - ../shared", "line 2, link: \"../shared\" must be a path inside"),
                        Map.entry("checkTimeout: 10", "line 1, checkTimeout: \"10\" is not a time with a unit"),
                        Map.entry("checkTimeout: 0s", "line 1, checkTimeout: give a time between"))
                .forEach((yaml, message) -> assertThatThrownBy(() -> configOf(yaml), "%s", yaml)
                        .isInstanceOf(PrecedentException.class)
                        .hasMessageStartingWith("precedent.yaml, " + message));
    }

    @Test
    void theOtherExtensionIsNotPassedOverInSilence() {
        repo.write("precedent.yml", YAML);

        assertThatThrownBy(settings::config).hasMessage("Rename precedent.yml to precedent.yaml.");
    }

    @Test
    void eachLooseningIsShownAndNeedsTrustOfItsOwn() {
        settings.trust(configOf("checks: a"));
        assertThat(configOf("checks: a\nconfine: On").confinement()).isEqualTo(Confinement.STRICT);
        assertThat(settings.trusted()).isTrue();

        Map.of(
                        "off", "not confined, because precedent.yaml has `confine: false`",
                        "{Network: yes}", "may use the network",
                        "{writable: ~/.gradle}", "may also change ~/.gradle",
                        "{writable: [~/.gradle, out]}", "may also change ~/.gradle, out",
                        "{variables: DATABASE_URL}", "also get your DATABASE_URL")
                .forEach((loosening, words) -> {
                    ProjectConfig shown = configOf("checks: a\r\nconfine: " + loosening);
                    assertThat(shown.confinement().describe(Optional.empty())).contains(words);
                    assertThat(settings.trusted()).isFalse();
                    settings.trust(shown);
                    assertThat(settings.trusted()).isTrue();
                });
    }

    @Test
    void trustHoldsForExactlyTheChecksAndLinksShownInThisCheckout() {
        assertThat(settings.trusted()).isTrue();
        ProjectConfig shown = configOf(YAML);
        assertThat(settings.trusted()).isFalse();

        settings.trust(shown);
        repo.commit("Configure").git("clone", "--quiet", ".", "../clone");

        assertThat(settingsOf(repo.root()).trusted()).isTrue();
        assertThat(settingsOf(folder.resolve("clone")).trusted()).isFalse();
        assertThat(List.of(
                        YAML.replace("npm test", "npm  test"),
                        YAML.replace("node_modules", ".env"),
                        YAML.replace("design", "other")))
                .extracting(yaml -> !configOf(yaml).checks().isEmpty() && settings.trusted())
                .containsExactly(false, false, true);
    }

    @Test
    void settingDocsLeavesTheRestOfTheFileAsItIs() {
        Map.ofEntries(
                        Map.entry("# 🙂\n", "# 🙂\nrequiredDocs:\n  api-agent: [a.md, '*.md']\n"),
                        Map.entry(
                                "\uFEFFchecks: x\r\nlink: y",
                                "\uFEFFchecks: x\r\nlink: y\r\nrequiredDocs:\r\n  api-agent: [a.md, '*.md']\r\n"),
                        Map.entry(
                                "requiredDocs: # none\nlink: y\n",
                                "requiredDocs: # none\n  api-agent: [a.md, '*.md']\nlink: y\n"),
                        Map.entry("requiredDocs: {}\n", "requiredDocs: {api-agent: [a.md, '*.md']}\n"),
                        Map.entry(
                                "# 🙂\nrequiredDocs:\n  api-agent: old.md # why\n",
                                "# 🙂\nrequiredDocs:\n  api-agent: [a.md, '*.md'] # why\n"),
                        Map.entry(
                                "requiredDocs:\n    verify:\n    - v.md\n\n# Links\nlink: y\n",
                                "requiredDocs:\n    verify:\n    - v.md\n    api-agent: [a.md, '*.md']\n\n# Links\nlink: y\n"),
                        Map.entry(
                                "requiredDocs:\n  api-agent: # ours\n    - old.md\n    # Main\n    - a.md # keep\n  verify: v.md\n",
                                "requiredDocs:\n  api-agent: # ours\n    # Main\n    - a.md # keep\n    - '*.md'\n  verify: v.md\n"))
                .forEach((before, after) -> {
                    repo.write("precedent.yaml", before);
                    settings.setRequiredDocs(API, List.of("a.md", "*.md"));
                    assertThat(repo.read("precedent.yaml")).isEqualTo(after);
                });
    }

    @Test
    void anyNameSurvivesBeingSetAndCleared() {
        var names = List.of("it's #1: a.md", "docs/*.{md,mdx}", "null", "é ü.md", "[id].md", "a:", "- b");

        settings.setRequiredDocs(API, names);
        assertThat(settings.config().requiredDocs()).containsEntry(API, names);
        settings.setRequiredDocs(API, List.of());
        assertThat(settings.config().requiredDocs()).containsEntry(API, List.of());
    }

    @Test
    void anEditThatAnAliasWouldSpreadIsRefused() {
        String yaml = "requiredDocs:\n  api-agent: &docs [a.md]\n  verify: *docs\n";
        repo.write("precedent.yaml", yaml);

        assertThatThrownBy(() -> settings.setRequiredDocs(API, List.of("b.md"))).hasMessageContaining("by hand");
        assertThat(repo.read("precedent.yaml")).isEqualTo(yaml);
    }
}
