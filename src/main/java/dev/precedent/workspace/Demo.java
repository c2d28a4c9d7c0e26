package dev.precedent.workspace;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/// Makes copies of the sample storefront in `resources/demo`.
public final class Demo {
    private static final String FOLDER = "demos";
    private static final String AUTHOR = "Precedent demo";
    private static final Instant FIRST_COMMIT = Instant.parse("2026-01-05T09:00:00Z");

    /// The first commit is empty and always the same, even when a later release changes the files.
    private static final List<Step> HISTORY = List.of(
            new Step("Start the storefront"),
            new Step(
                    "Add the design system and a button\n\nColours and spacing are variables, so that a rebrand is one edit.",
                    ".gitignore",
                    "README.md",
                    "docs/design-system.md",
                    "styles/_variables.scss",
                    "src/components/Button.js",
                    "src/components/Button.scss"),
            new Step(
                    "Fetch products through one client\n\nIt holds the base address and the error handling.",
                    "docs/architecture.md",
                    "src/api/client.js",
                    "src/api/products.js"),
            new Step(
                    "Keep the cart in a store\n\nPrices are whole cents, because sums of decimals drift.",
                    "src/store/createStore.js",
                    "src/store/cart.js",
                    "src/format.js"),
            new Step(
                    "Show the products and the cart",
                    "index.html",
                    "src/main.js",
                    "styles/main.scss",
                    "docs/components.md",
                    "src/components/ProductCard.js",
                    "src/components/ProductCard.scss",
                    "src/components/CartBadge.js",
                    "src/components/CartBadge.scss"),
            new Step(
                    "Check styles and modules\n\nThe checks need only a JDK.",
                    "checks/StyleCheck.java",
                    "checks/ModuleCheck.java",
                    "AGENTS.md",
                    "precedent.yaml"));

    private record Step(String message, List<String> files) {
        Step(String message, String... files) {
            this(message, List.of(files));
        }
    }

    private Demo() {}

    /// A new repository under the home. Earlier copies stay, since they may hold the developer's edits.
    public static Path create(Path home) {
        try {
            Path root = newFolder(Files.createDirectories(home.resolve(FOLDER)));
            Git git = Git.isolated(root);
            git.init("sha1");
            for (int day = 0; day < HISTORY.size(); day++) {
                commit(root, git, HISTORY.get(day), FIRST_COMMIT.plus(Duration.ofDays(day)));
            }
            return root.toRealPath();
        } catch (IOException e) {
            throw ScratchFolders.failure("copy the sample project", e);
        }
    }

    static boolean isCopy(Path root, Path home) {
        try {
            return root.startsWith(home.resolve(FOLDER).toRealPath());
        } catch (IOException _) {
            return false;
        }
    }

    private static Path newFolder(Path demos) throws IOException {
        for (int number = 1; ; number++) {
            try {
                Path copy = Files.createDirectory(demos.resolve(Integer.toString(number)));
                return Files.createDirectory(copy.resolve("storefront"));
            } catch (FileAlreadyExistsException _) {
                // An earlier copy has this number.
            }
        }
    }

    private static void commit(Path root, Git git, Step step, Instant at) throws IOException {
        for (String path : step.files()) {
            try (InputStream content = requireNonNull(Demo.class.getResourceAsStream("/demo/" + path), path)) {
                Files.createDirectories(requireNonNull(root.resolve(path).getParent()));
                Files.copy(content, root.resolve(path));
            }
        }
        git.feed(step.files(), "update-index", "--add", "-z", "--stdin").orThrow();
        git.commit(AUTHOR, "demo", at, step.message());
    }
}
