package dev.precedent.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.precedent.engine.port.Worktree;
import dev.precedent.model.project.Confinement;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.setup.SearchPath;
import dev.precedent.workspace.check.CheckRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/// A check that nothing confines must still see the changed code, and leave the developer's folders alone.
class UnconfinedLinksTest extends WorkspaceFixture {
    private static final Duration LIMIT = Duration.ofMinutes(1);

    @Test
    void aWorkspacesPackagesLeadToTheirChangedSiblings() throws IOException {
        repo.write("packages/lib/index.js", "old\n").write("packages/app/package.json", "{}");
        link("node_modules/@shop/lib", Path.of("../../packages/lib"));
        link("node_modules/absolute", repo.root().resolve("packages/lib"));
        link("packages/app/node_modules/lib", Path.of("../../lib"));

        for (String text : List.of("new\n", "newer\n")) {
            try (Worktree worktree = worktree("node_modules")) {
                worktree.write("packages/lib/index.js", text);

                assertThat(unconfined(
                                worktree,
                                "cat node_modules/@shop/lib/* node_modules/absolute/* packages/app/node_modules/lib/*"))
                        .isEqualTo(text.repeat(3));
            }
        }
    }

    @Test
    void whatACheckWritesThroughALinkReachesNeitherTheCheckoutNorTheNextCheck() {
        repo.write("node_modules/a/one.js", "1\n")
                .write("node_modules/a/two.js", "2\n")
                .write("build/local.cfg", "3\n");
        try (Worktree worktree = worktree("node_modules", "build/local.cfg")) {
            unconfined(
                    worktree,
                    "cd node_modules/a; echo x >> one.js; rm two.js; touch new; echo x >> ../../build/local.cfg");
            repo.write("node_modules/a/three.js", "installed\n");

            assertThat(unconfined(worktree, "cat node_modules/a/* build/*; ls node_modules/a | wc -l"))
                    .isEqualToIgnoringWhitespace("1 installed 2 3 3");
            unconfined(worktree, "rm -rf node_modules/ build/");
            assertThat(output(worktree, "cat node_modules/a/one.js")).isEqualTo("1\n");
        }
        assertThat(List.of("node_modules/a/one.js", "node_modules/a/two.js", "build/local.cfg"))
                .map(repo::read)
                .containsExactly("1\n", "2\n", "3\n");
        assertThat(repo.exists("node_modules/a/new")).isFalse();
    }

    @Test
    void anEditableInstallImportsTheChangedCodeFromAnEnvironmentInsideOrOutsideTheCheckout() throws IOException {
        assumeTrue(SearchPath.of(System.getenv()).find("python3").isPresent(), "needs Python");
        repo.write("src/shop.py", "print('old')\n");
        Path outside = folder.resolve("outside");
        for (Path environment : List.of(repo.root().resolve("build/venv"), outside)) {
            CheckResult installed = CheckRunner.run(
                    "python3 -m venv --without-pip '%1$s' && cd '%1$s'/lib/*/site-packages && echo '%2$s/src' > shop.pth"
                            .formatted(environment, repo.root()),
                    folder,
                    LIMIT);
            assertThat(installed.passed()).as(installed.output()).isTrue();
        }

        try (Worktree worktree = worktree("build/venv")) {
            worktree.write("src/shop.py", "print('new')\n");

            assertThat(unconfined(worktree, "PYTHONPATH= build/venv/bin/python -c 'import shop'"))
                    .isEqualTo("new\n");
            assertThat(unconfined(worktree, "'%s/bin/python' -c 'import shop'".formatted(outside)))
                    .isEqualTo("new\n");
        }
    }

    @Test
    void aLinkBringsBackNoFileThatTheRunDeleted() {
        repo.write(".gitignore", "local.yml\n")
                .write("config/default.yml", "1\n")
                .write("config/local.yml", "2\n");
        try (Worktree worktree = worktree("config")) {
            worktree.delete("config/default.yml");
            worktree.restore(worktree.diff());

            assertThat(List.of(output(worktree, "ls config"), unconfined(worktree, "ls config")))
                    .containsOnly("local.yml\n");
        }
    }

    private void link(String path, Path target) throws IOException {
        Files.createDirectories(repo.root().resolve(path).getParent());
        Files.createSymbolicLink(repo.root().resolve(path), target);
    }

    private static String unconfined(Worktree worktree, String command) {
        CheckResult result = worktree.run(command, LIMIT, Confinement.OFF);
        assertThat(result.passed()).as(result.output()).isTrue();
        return result.output();
    }
}
