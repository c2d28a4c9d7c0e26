package dev.precedent.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.run.FoundFile;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FindTest extends WorkspaceFixture {
    @BeforeEach
    void addFiles() {
        repo.write("src/cart/total.js", "export function cartTotal(items) { return sum(items); }\n")
                .write("src/cart/total.test.js", "test('cartTotal', () => expect(cartTotal([])).toBe(0));\n")
                .write("src/cart/index.js", "// The cart: its items, and a total.\n")
                .write("src/ui/index.js", "export * from './Button';\n")
                .write("src/ui/Button.jsx", "export const Button = () => null;\n")
                .write("src/ui/RadioButtonGroup.jsx", "export const RadioButtonGroup = () => null;\n")
                .write("docs/my café notes.md", "The button is blue.\n")
                .write("check", "#!/bin/sh\n");
    }

    @Test
    void anIdentifierFindsItsDefinitionBeforeItsTestAndItsParts() {
        assertThat(paths("cartTotal ignores discounts"))
                .startsWith("src/cart/total.js")
                .contains("src/cart/index.js");
        assertThat(checkout.find("cartTotal", 1).getFirst().reason()).contains("mentions cartTotal");
    }

    @Test
    void theClosestNameComesFirst() {
        assertThat(paths("style the buttons")).startsWith("src/ui/Button.jsx");
    }

    @Test
    void testsRiseWhenTheTextIsAboutThem() {
        assertThat(paths("add a test of cartTotal")).startsWith("src/cart/total.test.js");
    }

    @Test
    void aFileIsNamedByAnyPathThatCanMeanOnlyIt() {
        Map<String, List<String>> named = Map.ofEntries(
                Map.entry("Fix button.jsx.", List.of("src/ui/Button.jsx")),
                Map.entry("ui/index.js and ./check", List.of("src/ui/index.js", "check")),
                Map.entry("at f (file:///work/app/src/cart/total.js:3:9)", List.of("src/cart/total.js")),
                Map.entry("error in src\\ui\\index.js(4,2)", List.of("src/ui/index.js")),
                Map.entry("from '../cart/total.js'", List.of("src/cart/total.js")),
                Map.entry("see docs/my café notes.md", List.of("docs/my café notes.md")),
                Map.entry("check index.js", List.of()),
                Map.entry("create src/orders/total.js and total.json and subtotal.js", List.of()),
                Map.entry("at node_modules/lib/src/ui/index.js:1", List.of()));

        named.forEach((text, paths) -> assertThat(checkout.find(text, 10))
                .as(text)
                .filteredOn(file -> file.score() == 1)
                .extracting(FoundFile::path)
                .containsExactlyInAnyOrderElementsOf(paths));
    }

    @Test
    void secretsAndWhatNobodyWroteByHandAreNeverFound() {
        Stream.of(".env", "deploy.pem", "package-lock.json", "yarn.lock", "app.min.js", "build/out.js", ".env.example")
                .forEach(path -> repo.write(path, "zebra\n"));
        repo.write("types.ts", "// @generated\nzebra\n")
                .write("packed.js", "zebra;".repeat(500))
                .write("data.bin", "zebra\0");

        assertThat(paths("zebra in .env")).containsExactly(".env.example");
    }

    @Test
    void followsEditsAndDeletions() {
        assertThat(paths("zebra")).isEmpty();
        repo.write("src/ui/index.js", "// zebra\n");
        assertThat(paths("zebra")).containsExactly("src/ui/index.js");
        repo.delete("src/ui/index.js");
        assertThat(paths("zebra")).isEmpty();
    }

    private List<String> paths(String text) {
        return checkout.find(text, 10).stream().map(FoundFile::path).toList();
    }
}
