package dev.precedent.engine.docs;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.app.DocsWiring;
import dev.precedent.app.WorkspaceWiring;
import dev.precedent.engine.port.Embedder;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.Sha256;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.docs.DocState;
import dev.precedent.model.docs.LineRange;
import dev.precedent.model.docs.Passage;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.docs.Receipt;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.mongo.Database;
import dev.precedent.testing.TestMongo;
import dev.precedent.testing.TestRepo;
import dev.precedent.testing.TestSearch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DocLibraryTest {
    private static final AgentId THEME = new AgentId("theme-system-agent");
    private static final String TASK = "Make the checkout button blue";
    private static final String COLOUR =
            "## Colour\n\nButtons take their colour from `$brand`, never from a hex value.\n";

    @AutoClose
    private static final Database DATABASE = TestMongo.freshDatabase();

    @TempDir
    Path folder;

    private final Set<DecisionId> stored = new HashSet<>();
    private TestRepo repo;
    private DocLibrary library;

    @BeforeEach
    void openARepository() {
        repo = TestRepo.in(folder.resolve("repo"))
                .write("README.md", folder.toString())
                .commit("Start");
        library = open(TestSearch.EMBEDDER);
    }

    private DocLibrary open(Embedder embedder) {
        var workspace = new WorkspaceWiring(folder.resolve("home"), TestSearch.VOCABULARY);
        return DocsWiring.library(
                workspace.settings(repo.root()),
                workspace.checkout(repo.root()),
                DATABASE,
                TestSearch.VOCABULARY,
                embedder,
                stored::contains,
                List::of);
    }

    @Test
    void aDocThatFitsGoesInWholeWithARelevanceForEachPassage() {
        String text = COLOUR + "\n## Backups\n\nThe database is copied every night.\n";
        require("design.md").write("design.md", text);
        Reading reading = read(300).getFirst();
        assertThat(reading.receipt())
                .extracting(Receipt::sha256, Receipt::ranges, Receipt::coverage, Receipt::mode)
                .containsExactly(Sha256.of(text), List.of(new LineRange(1, 7)), 1.0, Receipt.Mode.WHOLE);
        assertThat(reading.passages())
                .extracting(Passage::heading, passage -> passage.relevance() >= ScoredPart.RELEVANT)
                .containsExactly(tuple("Colour", true), tuple("Backups", false));
    }

    @Test
    void aRuleOnTheLastPageOfALongGuideIsFoundByItsMeaningAlone() {
        require("guide.md")
                .write("guide.md", Guides.filler(0, 200_000) + "## Motion\n\nTransitions last 150ms and ease out.\n");
        Reading reading = library.read(THEME, "Animate the dropdown so that it fades in smoothly", List.of(), 250)
                .getFirst();
        assertThat(reading.passages()).extracting(Passage::heading).containsExactly("Motion");
        assertThat(reading.receipt().mode()).isEqualTo(Receipt.Mode.EXCERPTED);
        assertThat(reading.receipt().coverage()).isStrictlyBetween(0.0, 0.01);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 20, 100, 250, 600, 5_000})
    void theBudgetIsKeptAndEveryNamedDocGetsATrueReceipt(int budget) {
        require("a.md, b.md, c.scss")
                .write("a.md", Guides.filler(0, 3_000) + COLOUR)
                .write("b.md", Guides.filler(20, 3_000))
                .write("c.scss", "$brand: blue;\n")
                .write("AGENTS.md", Guides.filler(40, 1_000));
        List<Reading> readings = read(budget);
        assertThat(Tokens.estimate(sent(readings))).isLessThanOrEqualTo(budget);
        assertThat(paths(readings)).startsWith("a.md", "b.md", "c.scss");
        assertThat(readings).filteredOn(reading -> !reading.receipt().builtIn()).allSatisfy(reading -> {
            List<String> lines = repo.read(reading.receipt().path()).lines().toList();
            String claimed = reading.receipt().ranges().stream()
                    .flatMap(range -> lines.subList(range.first() - 1, range.last()).stream())
                    .collect(joining());
            assertThat(sent(List.of(reading))).isEqualToIgnoringWhitespace(claimed);
        });
    }

    @Test
    void ofAFolderOnlyTheDocsThatBearOnTheTaskAreSent() {
        require("docs/")
                .write("docs/ui/colour.md", COLOUR)
                .write("docs/logo.png", new byte[] {0, 1})
                .write("docs/.env", "KEY=1")
                .write("docs/font.woff", new byte[] {0});
        IntStream.range(0, 8).forEach(at -> repo.write("docs/%d.md".formatted(at), Guides.filler(at * 3, 600)));
        assertThat(library.paths(THEME)).hasSize(9);
        assertThat(read(300))
                .filteredOn(reading -> !reading.receipt().builtIn())
                .extracting(reading -> reading.receipt().path())
                .containsExactly("docs/ui/colour.md");
    }

    @Test
    void globsTakeWhatTheyNameAndAnIgnoredFolderIsReadWhenAskedFor() {
        require("'Docs/**/*.md', built").write(".gitignore", "built/\n").write("built/api.md", "A.");
        repo.write("docs/a.md", "B.")
                .write("docs/x/b.md", "C.")
                .write("docs/c.txt", "D.")
                .write("other/docs/d.md", "E.");
        assertThat(library.paths(THEME)).containsExactly("docs/a.md", "docs/x/b.md", "built/api.md");
    }

    @Test
    void aLaterProcessEmbedsOnlyTheTaskAndWhatWasEdited() {
        require("design.md").write("design.md", Guides.filler(0, 1_000) + COLOUR);
        library.index(Progress.SILENT);
        repo.write("design.md", Guides.filler(0, 1_000) + COLOUR.replace("hex", "raw"));
        List<String> embedded = watchEmbedding();
        assertThat(sent(read(100))).contains("raw value");
        assertThat(embedded).containsExactly(TASK, COLOUR.replace("hex", "raw").strip());
    }

    @Test
    void aTaskDoesNotWaitForTheRestOfAGuideThatHasAnswered() {
        require("guide.md").write("guide.md", Guides.filler(5_000, 40_000) + COLOUR);
        List<String> embedded = watchEmbedding();
        assertThat(sent(library.read(THEME, "Give the button the brand colour", List.of(), 250)))
                .contains("$brand");
        assertThat(embedded)
                .filteredOn(text -> text.contains(", part ") && text.contains("\n"))
                .hasSizeBetween(1, 48);
    }

    @Test
    void aLongPassageLeavesRoomForTheOtherNamedDocs() {
        require("a.md, b.md, c.md")
                .write("a.md", "Make the checkout button blue.\n")
                .write(
                        "b.md",
                        "# Buttons\n\n" + "A blue button stands out. ".repeat(12) + "\n\n# Links\n\nUnderline them.\n")
                .write("c.md", "Release notes are written down by the team that owns them, before the work starts.\n");
        IntStream.rangeClosed(9, 12)
                .forEach(tens -> assertThat(read(tens * 10).subList(0, 3))
                        .allMatch(reading -> reading.receipt().coverage() > 0));
    }

    @Test
    void anExpertWithNoDocsRunsOnItsBuiltInGuide() {
        assertThat(read(300)).singleElement().satisfies(reading -> {
            assertThat(reading.receipt().builtIn()).isTrue();
            assertThat(reading.passages()).isNotEmpty();
        });
        assertThat(read(0)).hasSize(1);
    }

    @Test
    void anExpertWithNoGuideReadsItsOwnFile() {
        repo.write(
                "agent-docs/sql-agent/agent.md",
                "---\ndomain: sql\ndescription: Queries\nexamples: [Add an index]\n---\nName every column.\n");
        assertThat(sent(library.read(new AgentId("sql-agent"), TASK, List.of(), 300)))
                .isEqualTo("Name every column.");
    }

    @Test
    void rulesComeBeforeTheBuiltInGuideAndTheSameTextIsSentOnce() {
        repo.write("AGENTS.md", COLOUR)
                .write("CLAUDE.md", COLOUR)
                .write(".cursor/rules/go.mdc", "---\nglobs: *.go\n---\nButtons are blue.");
        assertThat(paths(read(40))).containsExactly("AGENTS.md");
    }

    @Test
    void anExportedDecisionIsSentOnlyIfTheStoreLacksIt() {
        stored.add(new DecisionId("ours"));
        repo.write("AGENTS.md", """
                Use tabs.

                <!-- precedent:begin -->
                <!-- precedent:decision ours -->
                Buttons are green.
                <!-- precedent:decision theirs -->
                Links are red.
                <!-- precedent:end -->
                """);
        assertThat(sent(read(300).subList(0, 1))).isEqualTo("Use tabs.\nLinks are red.");
    }

    @Test
    void howAPathIsTypedOrAFileIsSavedChangesNothing() {
        require("'.\\DOCS\\design system.MD'").write("docs/Design System.md", COLOUR);
        Reading clean = read(300).getFirst();
        repo.write("docs/Design System.md", "\uFEFF" + COLOUR.replace("\n", "\r\n"));
        assertThat(library.states(THEME))
                .containsExactly(new DocState("docs/Design System.md", DocState.State.FOUND, false, ""));
        assertThat(read(300).getFirst().passages()).isEqualTo(clean.passages());
    }

    @Test
    void accentsMatchHoweverTheyAreEncoded() {
        Assumptions.assumeTrue("UTF-8".equals(System.getProperty("sun.jnu.encoding")));
        require("'Thème/a.md', 'thème/b*.md'").write("the\u0300me/a.md", "A.").write("the\u0300me/b.md", "B.");
        assertThat(library.paths(THEME)).hasSize(2);
    }

    @Test
    void anEditShowsAsChangedUntilTheAgentHasReadIt() {
        require("design.md").write("design.md", COLOUR);
        read(300);
        repo.write("design.md", COLOUR.replace("brand", "prime"));
        assertThat(library.states(THEME)).extracting(DocState::state).containsExactly(DocState.State.CHANGED);
        assertThat(sent(read(300))).contains("$prime");
        assertThat(library.states(THEME)).extracting(DocState::state).containsExactly(DocState.State.FOUND);
    }

    @Test
    void aCitedPassageStandsWhereverItMovesAndFallsWhenItChanges() {
        require("design.md").write("design.md", COLOUR + "\n" + Guides.filler(0, 2_000));
        Receipt receipt = read(100).getFirst().receipt();
        repo.write("design.md", Guides.filler(5, 900) + COLOUR.replace(", never", ",\n  never") + "\nSo do links.\n");
        assertThat(library.stillStands(receipt)).isTrue();
        repo.write("design.md", COLOUR.replace("value.", "value. Except in mail."));
        assertThat(library.stillStands(receipt)).isFalse();
        repo.delete("design.md");
        assertThat(library.stillStands(receipt)).isFalse();
    }

    @Test
    void aLongDocIsSummarisedOncePerContentAtABoundedCost() {
        String text = Guides.filler(0, 9_000) + COLOUR;
        require("guide.md, short.md").write("guide.md", text).write("short.md", "Be kind.");
        Receipt awaiting = library.awaitingSummary().getFirst();
        assertThat(library.summaryRequest(awaiting).orElseThrow().tokens()).isLessThan(550);

        library.keepSummary(awaiting, new Reply("How the team works. It also", 0, 0, 0, true));
        assertThat(library.awaitingSummary()).isEmpty();
        assertThat(read(250).getFirst())
                .extracting(Reading::summary, reading -> reading.receipt().mode())
                .containsExactly("How the team works.", Receipt.Mode.SUMMARISED);

        repo.write("guide.md", text + "\nOne more line.");
        assertThat(read(250).getFirst().summary()).isNull();
        assertThat(library.awaitingSummary()).extracting(Receipt::path).containsExactly("guide.md");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            docs/desing.md => "docs/desing.md" does not exist. The nearest existing name is "docs/design.md"
            design.md => The nearest existing name is "docs/design.md"
            docs/*.scss => "docs/*.scss" matches no text file
            logo.png => "logo.png" is binary
            huge.md => "huge.md" is larger than the limit of 2 MB
            link.md => "link.md" is outside the repository
            .git/config => ".git/config" is outside the repository
            """)
    void aDocThatCannotBeReadIsBadInputThatSaysWhy(String entry, String message) throws IOException {
        require("'" + entry + "'")
                .write("docs/design.md", COLOUR)
                .write("logo.png", new byte[] {0})
                .write("huge.md", "word ".repeat(500_000));
        Files.createSymbolicLink(
                repo.root().resolve("link.md"), Files.writeString(folder.resolve("outside.md"), "Not ours."));
        assertThatThrownBy(library::verify)
                .hasMessageContainingAll(THEME.value(), message)
                .isInstanceOfSatisfying(
                        PrecedentException.class,
                        e -> assertThat(e.kind()).isEqualTo(PrecedentException.Kind.BAD_INPUT));
        assertThat(library.states(THEME))
                .singleElement()
                .extracting(DocState::detail)
                .asString()
                .contains(message);
    }

    /// Opens the library anew, and returns the texts that it embeds from here on.
    private List<String> watchEmbedding() {
        var embedded = new CopyOnWriteArrayList<String>();
        library = open(new Embedder() {
            @Override
            public double unreadShare(String text) {
                return TestSearch.EMBEDDER.unreadShare(text);
            }

            @Override
            public int dimensions() {
                return TestSearch.EMBEDDER.dimensions();
            }

            @Override
            public String name() {
                return TestSearch.EMBEDDER.name();
            }

            @Override
            public Embedding embed(String text) {
                embedded.add(text);
                return TestSearch.EMBEDDER.embed(text);
            }
        });
        return embedded;
    }

    private TestRepo require(String docs) {
        return repo.write("precedent.yaml", "requiredDocs:\n  theme-system-agent: [%s]\n".formatted(docs));
    }

    private List<Reading> read(int budget) {
        return library.read(THEME, TASK, List.of("src/Checkout.tsx"), budget);
    }

    private static List<String> paths(List<Reading> readings) {
        return readings.stream().map(reading -> reading.receipt().path()).toList();
    }

    private static String sent(List<Reading> readings) {
        return readings.stream()
                .flatMap(reading -> reading.passages().stream())
                .map(Passage::text)
                .collect(joining("\n"));
    }
}
