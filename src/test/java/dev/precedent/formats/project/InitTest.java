package dev.precedent.formats.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.model.AgentId;
import dev.precedent.model.project.ProjectConfig;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InitTest extends SettingsFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pom.xml                              | mvn -B -q test
            pom.xml mvnw                         | ./mvnw -B -q test
            build.gradle.kts gradlew             | ./gradlew --no-daemon --console=plain test
            Cargo.toml                           | cargo test
            go.mod                               | go vet ./...;go test ./...
            test_sum.py                          | python3 -m pytest -q
            setup.py src/a.py tests/test_a.py    | PYTHONPATH=src:$PYTHONPATH python3 -m pytest -q
            setup.py test_a.py .venv/pyvenv.cfg  | .venv/bin/python -m pytest -q
            Makefile                             | make test
            Makefile Cargo.toml                  | cargo test
            server/pom.xml examples/Cargo.toml   | cd server && mvn -B -q test
            requirements.txt                     | ''
            """)
    void proposesTheChecksOfEachBuild(String files, String checks) {
        Stream.of(files.split(" ")).forEach(file -> repo.write(file, "test: all\n"));

        assertThat(String.join(";", settings.propose().config().checks())).isEqualTo(checks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'test': 'jest', 'lint': 'eslint .'                           | package-lock.json | npm run lint;npm test
            'test': 'echo Error: no test specified && exit 1'            | package-lock.json | ``
            'test': 'jest --watch', 'test:ci': 'jest'                    | yarn.lock         | yarn run test:ci
            'test': 'npm run unit', 'unit': 'jest --watchAll'            | package-lock.json | ``
            'test': 'vitest'                                             | package-lock.json | npm test -- --run
            'test': 'vitest run', 'typecheck': 'tsc'                     | pnpm-lock.yaml    | pnpm run typecheck;pnpm test
            'test': 'react-scripts test'                                 | yarn.lock         | yarn test --watchAll=false
            'test': 'jest --watchAll=false'                              | package-lock.json | npm test
            'lint': 'run-p lint:*', 'lint:js': 'x --fix', 'build': 'tsc' | package-lock.json | npm run build
            'lint': 'pnpm run /^lint:.*$/', 'lint:js': 'x --write .'     | pnpm-lock.yaml    | ``
            not json                                                     | package-lock.json | ``
            """)
    void proposesOnlyScriptsThatEndByThemselvesAndRewriteNothing(String scripts, String lockFile, String checks) {
        repo.write("package.json", "{\"scripts\": {%s}}".formatted(scripts.replace('\'', '"')))
                .write(lockFile, "");

        ProjectConfig config = settings.propose().config();

        assertThat(String.join(";", config.checks())).isEqualTo(checks);
        assertThat(config.link()).isEqualTo(checks.isEmpty() ? List.of() : List.of("node_modules"));
    }

    @Test
    void givesEachDocToItsExpert() {
        Stream.of(
                        "docs/DesignSystem.md",
                        "ARCHITECTURE.md",
                        "docs/api/README.md",
                        "AGENTS.md",
                        "CHANGELOG.md",
                        "docs/why-styling-broke-our-release-build.md")
                .forEach(path -> repo.write(path, "Text.\n"));
        repo.write("docs/07.md", "# State management\n")
                .write("styles/_variables.scss", "$gap: 8px;\n")
                .write("styles/theme.scss", "a {}\n");
        repo.write("docs/adr/0001-styling.md", "# Styling\n\n## Status\n\nAccepted\n\n## Decision\n\nUse SCSS.\n");

        ProjectSettings.Proposal proposal = settings.propose();

        assertThat(proposal.config().requiredDocs())
                .isEqualTo(Map.of(
                        THEME,
                        List.of("docs/DesignSystem.md", "styles/_variables.scss"),
                        AgentId.ARCHITECTURE,
                        List.of("ARCHITECTURE.md"),
                        new AgentId("state-agent"),
                        List.of("docs/07.md"),
                        API,
                        List.of("docs/api/README.md")));
        assertThat(proposal.adrFolders()).containsExactly("docs/adr");
        assertThat(proposal.rulesFiles()).containsExactly("AGENTS.md");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .claude/skills/acme-web-shop-styles/SKILL.md | Text.                              | theme-system-agent
            .claude/commands/styles.md                   | Text.                              | ''
            docs/Charte graphique.md                     | Texte.                             | theme-system-agent
            docs/les-composants.md                       | Texte.                             | component-agent
            docs/Architektur.md                          | Text.                              | architecture-agent
            docs/ulkoasu.md                              | 4px, 8px, 1rem, #00ff00, var(--a)  | theme-system-agent
            DESIGN.md                                    | Colours and spacing are tokens.    | theme-system-agent
            DESIGN.md                                    | The queue feeds the workers.       | ''
            CONTRIBUTING.md                              | ## Styling                         | theme-system-agent
            tailwind.config.ts                           | 4px, 8px, 1rem, #00ff00, rgb(0 0 0)| theme-system-agent
            src/auth/tokens.ts                           | export const lifetime = 60;        | ''
            """)
    void findsADocWhereverAndHoweverItIsWritten(String path, String text, String agent) {
        repo.write("README.md", "# Acme Web Shop\n").write(path, text + "\n");

        assertThat(settings.propose().config().requiredDocs())
                .isEqualTo(agent.isEmpty() ? Map.of() : Map.of(new AgentId(agent), List.of(path)));
    }

    @Test
    void writesWhatItProposedAndNothingElseAndOverwritesNothing() {
        repo.write("web/package.json", "{\"scripts\": {\"test\": \"jest\"}}")
                .write("docs/#1 [styling].md", "Text.\n")
                .commit("Add");
        ProjectSettings.Proposal proposal = settings.propose();
        assertThat(repo.git("status", "--porcelain")).isEmpty();

        assertThat(settings.write(proposal)).isTrue();
        assertThat(settings.config())
                .isEqualTo(proposal.config())
                .extracting(ProjectConfig::link)
                .isEqualTo(List.of("web/node_modules"));
        assertThat(settings.trusted()).isFalse();
        assertThat(repo.git("status", "--porcelain")).isEqualTo("?? precedent.yaml");

        repo.write("precedent.yaml", "broken: [");
        assertThat(settings.propose().exists()).isTrue();
        assertThat(settings.write(proposal)).isFalse();
        assertThat(repo.read("precedent.yaml")).isEqualTo("broken: [");
    }
}
