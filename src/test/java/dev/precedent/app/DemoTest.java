package dev.precedent.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.engine.port.Worktree;
import dev.precedent.model.RunId;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.run.CheckResult;
import dev.precedent.prompt.NamedFiles;
import dev.precedent.testing.TestRepo;
import dev.precedent.testing.TestSearch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
    @TempDir
    Path home;

    private WorkspaceWiring wiring;
    private TestRepo demo;

    @BeforeEach
    void createDemo() {
        wiring = new WorkspaceWiring(home, TestSearch.VOCABULARY);
        demo = new TestRepo(wiring.createDemo());
    }

    @Test
    void everyCopyIsFreshTrustedAndTheSameProject() throws IOException {
        demo.write("README.md", "mine\n");
        Path second = wiring.createDemo();

        assertThat(demo.read("README.md")).isEqualTo("mine\n");
        assertThat(new TestRepo(second).git("status", "--porcelain")).isEmpty();
        assertThat(wiring.settings(second).trusted()).isTrue();
        assertThat(wiring.settings(second).project().id().value())
                .isEqualTo("78803bfcbbd762ce1119c0aca9933c417ec1ffae");
        Path source = Path.of("resources/demo");
        try (Stream<Path> files = Files.walk(source)) {
            assertThat(wiring.checkout(second).files().stream().map(source::resolve))
                    .containsExactlyInAnyOrderElementsOf(
                            files.filter(Files::isRegularFile).toList());
        }
    }

    @Test
    void eachSuggestedTaskLeadsToItsComponent() {
        assertThat(wiring.settings(demo.root()).suggestedTasks())
                .extracting(task -> NamedFiles.bareName(
                        wiring.checkout(demo.root()).find(task, 1).getFirst().path()))
                .containsExactly("Button", "cart", "ProductCard");
    }

    @Test
    void theChecksPassWithTheSuggestedChangesMade() {
        edit("src/components/Button.scss", "border: none;", "border: none;\n  border-radius: $radius;");
        edit(
                "src/store/cart.js",
                "export function add",
                "export function clearCart() {\n  cart.set({ items: [] });\n}\n\nexport function add");
        edit("src/components/ProductCard.js", "imageUrl;", "imageUrl;\n  image.alt = product.name;");

        assertThat(check()).hasSize(2).allMatch(CheckResult::passed);
    }

    @Test
    void theChecksNameEachMistakeWithItsLine() {
        edit("src/components/Button.scss", "$color-primary", "#00f");
        edit("src/components/Button.scss", "none;", "none");
        edit("src/components/CartBadge.scss", "$space-sm", "$gap");
        edit("src/components/ProductCard.scss", "}", "");
        edit("src/components/ProductCard.js", "import { Button } from \"./Button.js\";", "");
        edit("src/components/CartBadge.js", "textContent", "innerHTML");
        edit("src/store/cart.js", "export function addToCart", "function addToCart");
        edit("src/format.js", "\n}", "\n");

        assertThat(check())
                .noneMatch(CheckResult::passed)
                .flatExtracting(result -> result.output()
                        .lines()
                        .map(line -> line.replaceFirst(" of \\$.*", ""))
                        .toList())
                .containsExactlyInAnyOrder(
                        "src/components/Button.scss:5: end the declaration with ;",
                        "src/components/Button.scss:6: replace #00f with a $color- variable",
                        "src/components/CartBadge.scss:4: replace $gap with one",
                        "src/components/ProductCard.scss:6: add the missing }",
                        "src/components/ProductCard.js:13: import Button from src/components/Button.js",
                        "src/components/CartBadge.js:4: use textContent, not innerHTML",
                        "src/store/cart.js:1: export addToCart, which src/main.js imports",
                        "src/format.js:1: close the { that opens here");
    }

    private void edit(String path, String old, String replacement) {
        assertThat(demo.read(path)).contains(old);
        demo.write(path, demo.read(path).replace(old, replacement));
    }

    private List<CheckResult> check() {
        ProjectConfig config = wiring.settings(demo.root()).config();
        try (Worktree worktree = wiring.checkout(demo.root()).createWorktree(RunId.random(), config.link())) {
            return config.checks().stream()
                    .map(check -> worktree.run(check, config.checkTimeout()))
                    .toList();
        }
    }
}
