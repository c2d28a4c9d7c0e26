package dev.precedent.engine.implement;

import static dev.precedent.engine.implement.Shop.CART;
import static dev.precedent.engine.implement.Shop.TAX;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunStatus;
import dev.precedent.prompt.PlanPrompt;
import dev.precedent.testing.ScriptedAgents;
import dev.precedent.testing.ScriptedOllama.Chat;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestRepo;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanningTest {
    @AutoClose
    private final Scene scene;

    private final TestApp app;

    PlanningTest(@TempDir Path scratch) {
        scene = Shop.withSmallModel(scratch);
        app = scene.app;
    }

    @Test
    void theFileThatDeclaresANameIsFoundAmongItsManyUsers() {
        IntStream.range(0, 40).forEach(i -> app.repo.write("shop/calc_tax_user%d.py".formatted(i), CART));
        app.repo.write(
                "shop/old.py", "# caf\u00e9\nfrom shop.tax import calc_tax\n".getBytes(StandardCharsets.ISO_8859_1));
        app.agents.fill("kind", "rename").plan("rename | #calc_tax | vat");

        Run run = app.run("Rename calc_tax to vat");

        assertThat(run.summary().changedFiles()).hasSize(42);
        assertThat(run.trace().warnings()).singleElement().asString().contains("shop/old.py");
    }

    @Test
    void aSmallModelMayDeleteOnlyWhatTheTaskPointsTo() {
        app.agents.fill("kind", "delete");

        app.run("Nobody needs the cart");

        Chat plan = firstPlanRequest();
        assertThat(ScriptedAgents.offered(plan, "delete", "file")).containsExactly("shop/cart.py");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Make calc_tax round up                   | shop/tax.py shop/cart.py
            Make calc_tax round up, and louden bells | shop/tax.py shop/cart.py shop/bell.py
            Give fee in tax.py a rate | shop/tax.py shop/till.py
            Make tax.py round up                     | shop/tax.py
            """)
    void aSmallModelThatIsGivenThePlaceIsOfferedOnlyWhatIsNearItAndMaySearchForMore(String task, String near) {
        app.repo
                .write("shop/tax.py", TAX + "\n\nclass Duty:\n    def fee(self):\n        return 1\n")
                .write("shop/till.py", "def ring(duty):\n    return duty.fee()\n")
                .write("shop/bell.py", "LOUD = 1\n")
                .write("shop/door.py", "def rounded():\n    return True\n");

        app.run(task);

        Chat plan = firstPlanRequest();
        assertThat(ScriptedAgents.offered(plan, "edit", "file")).containsExactlyInAnyOrder(near.split(" ", -1));
        assertThat(ScriptedAgents.offered(plan, "search", "text")).isNotEmpty();
    }

    @Test
    void aStepThatNamesBothAFileAndASymbolDeletesNeither() {
        app.ollama.answer(chat -> chat.asksFor("steps")
                ? ScriptedAgents.planOf(
                        List.of(Map.of("action", "delete", "file", "shop/tax.py", "symbol", "calc_tax")))
                : app.agents.apply(chat));

        assertThat(app.run("Delete calc_tax from tax.py").summary().status()).isEqualTo(RunStatus.ERROR);
    }

    @Test
    void aSmallModelRenamesOnlyToANameThatTheTaskGives() {
        app.agents
                .fill("kind", "rename")
                .plan("rename | #calc_tax | round(calc_tax)")
                .edit(CART.replace("x + ", "x - "));

        Run run = app.run("Use round(calc_tax) in cart.py");

        assertThat(Scene.done(run)).containsExactly("edit shop/cart.py");
    }

    @Test
    void aBugReportLeadsToTheClassThatItNames() {
        app.repo
                .write(".gitignore", "__pycache__/\ntest_stock.log\n")
                .write("shop/stock.py", "class Stock:\n    size = 0\n")
                .write("tests/test_stock.py", "from shop.stock import Stock\n\nassert Stock.size == 1\n")
                .write("precedent.yaml", "checks: ['grep -q 1 shop/*k.py || ! echo FAILED tests/test_stock.py']\n");
        app.trust();
        app.agents.fill("kind", "bug").edit("class Stock:\n    size = 1");

        Run run = app.run("Stock is always empty, so test_stock fails");

        assertThat(run.summary().changedFiles()).containsExactly("shop/stock.py");
    }

    @Test
    void aPlanCanSearchForAFileThatResearchMissed() {
        IntStream.range(0, 40).forEach(i -> app.repo.write("lib/part%d.py".formatted(i), "N%d = 1\n".formatted(i)));
        app.agents.plan("search | N37").plan("edit | lib/part37.py").edit("N37 = 2");

        scene.applied("把那个常量改成二");

        assertThat(app.repo.read("lib/part37.py")).isEqualTo("N37 = 2\n");
    }

    @Test
    void aSearchThatFindsNoNewFileIsTheLast() {
        app.agents.plan("search | x / 5").edit(TAX.replace("5", "4"));

        app.run("Make tax.py a quarter");

        assertThat(app.ollama.chats())
                .filteredOn(chat -> chat.asksFor("steps"))
                .map(chat -> ScriptedAgents.offered(chat, "search", "text").isEmpty())
                .containsExactly(false, true);
    }

    @Test
    void aFileThatWasNotListedIsEditedWhenTheModelWouldCreateIt() {
        app.repo.write("shop/all.py", "N = 1\n");
        app.agents
                .plan("create | shop/all.py")
                .plan("create | shop/all.py")
                .edit("N = 1\nfrom shop.tax import calc_tax");

        assertThat(Scene.done(app.run("Export calc_tax from the package"))).containsExactly("edit shop/all.py");
    }

    @Test
    void aPinnedFileIsOfferedFirst() {
        app.agents.edit(CART.replace("x + ", "x - "));

        Run run = app.run(new RunRequest("Change the tax", true, "cli", null, List.of("shop/cart.py"), null, null));

        assertThat(run.summary().changedFiles()).containsExactly("shop/cart.py");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Add app/items/[id]/page.tsx with a Product heading | app/items/[id]/page.tsx
            Implement src/cache.py with an LRU cache           | src/cache.py
            新建 slug.py，写一个 slug 函数                          | slug.py
            Fix the NPE from Cart.java                         | src/Cart.java
            NPE at shop.Cart.total(Cart.java:12)               | src/Cart.java
            """)
    void theFileThatATaskSpellsOutIsOfferedFirst(String task, String path) {
        app.repo
                .write("app/page.tsx", "export default 1;\n")
                .write("src/app.py", "cache = {}\n")
                .write("src/Cart.java", "class Cart {}\n")
                .write(".gitignore", "cache\n");

        app.run(task);

        Chat plan = firstPlanRequest();
        assertThat(ScriptedAgents.offered(plan, "edit", "file")).startsWith(path);
    }

    @Test
    void aPlanMayNotCreateAFileOverOneThatExists() {
        app.agents.plan("create | shop/tax.py").plan("create | shop/duty.py").edit("DUTY = 1");

        Run run = app.run("Add a module for duty");

        assertThat(run.summary().changedFiles()).containsExactly("shop/duty.py");
    }

    @Test
    void aFileInASubmoduleIsRefusedWithTheReason(@TempDir Path elsewhere) {
        TestRepo library =
                TestRepo.in(elsewhere).write("util.py", "LIMIT = 1\n").commit("Start");
        app.repo.git(
                "-c",
                "protocol.file.allow=always",
                "submodule",
                "add",
                library.root().toString(),
                "vendor/lib");
        app.agents.edit("LIMIT = 2");

        Run run = app.run("Set LIMIT to 2 in vendor/lib/util.py");

        assertThat(run.summary().status()).isEqualTo(RunStatus.ERROR);
        assertThat(run.summary().message()).contains("vendor/lib/util.py", "submodule");
        assertThat(run.trace().diff()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Make tax a quarter             | edit README.md    | extra | false
            Make tax a quarter, and say so | edit README.md    | asked | true
            Make tax a quarter             | create notes.txt  | extra | false
            Make tax a quarter             | edit shop/cart.py | extra | true
            Make tax.py a quarter of carts | edit shop/cart.py | extra | false
            Give calc_tax in tax.py a rate | edit shop/cart.py | extra | true
            Make tax a quarter             | edit README.md    | maybe | true
            Make tax.py a quarter in total | edit shop/cart.py | extra | true
            """)
    void aFurtherWriteNeedsATieOrTheModelsSecondWord(String task, String step, String answer, boolean stands) {
        app.repo.write("README.md", "See calc_tax in tax.\n").commit("Explain");
        app.agents
                .fill("step", answer)
                .plan("edit | shop/tax.py", step.replace(" ", " | "))
                .edit(TAX.replace("5", "4"), CART.replace("x + ", "x - "));

        Run run = app.run(task);

        assertThat(Scene.done(run)).isEqualTo(stands ? List.of("edit shop/tax.py", step) : List.of("edit shop/tax.py"));
        assertThat(run.trace().warnings())
                .filteredOn(warning -> warning.contains("planned to " + step))
                .hasSize(stands ? 0 : 1);
    }

    @Test
    void aNewFileAndItsWiringStandTogether() {
        app.agents
                .fill("step", "extra")
                .plan("create | shop/duty.py", "edit | shop/tax.py")
                .edit("DUTY = 1", "from shop.duty import DUTY\n\n\n" + TAX.replace("5", "5 + DUTY"));

        assertThat(Scene.done(app.run("Add a levy, and use it in tax.py")))
                .containsExactly("create shop/duty.py", "edit shop/tax.py");
    }

    @Test
    void deletingTheOldFileAfterAMoveKeepsTheNewOne() {
        app.agents.fill("kind", "move").plan("move | shop/tax.py | shop/vat.py", "delete | shop/tax.py");

        scene.applied("Move tax.py to shop/vat.py and remove the old file");

        assertThat(app.repo.read("shop/vat.py")).isEqualTo(TAX);
    }

    @Test
    void aFileNeverTakesTheNameOfTheFolderThatItShouldGoTo() {
        IntStream.range(0, ModelCalls.TRIES).forEach(_ -> app.agents.plan("move | shop/tax.py | shop/money"));

        Run run = app.run("Move tax.py into the money package");

        assertThat(run.trace().diff()).isEmpty();
        assertThat(run.summary().message()).contains("a folder's path");
    }

    @Test
    void aFullPlanIsUnfinishedEvenIfItsStepsAreMerged() {
        app.agents
                .plan(IntStream.range(0, PlanPrompt.MOST_STEPS)
                        .mapToObj("edit | shop/tax.py | Change %d"::formatted)
                        .toArray(String[]::new))
                .edit(TAX.replace("5", "4"));

        assertThat(app.run("Make many changes").summary().message()).contains("steps that a plan can hold");
    }

    @Test
    void creatingAFileAgainAfterHearingThatItExistsIsAnEdit() {
        String more = TAX + "\n\nDUTY = 1\n";
        app.agents.plan("create | shop/tax.py").plan("create | shop/tax.py").edit(more);

        Run run = scene.applied("Add a constant for duty");

        assertThat(Scene.done(run)).containsExactly("edit shop/tax.py");
        assertThat(app.repo.read("shop/tax.py")).isEqualTo(more);
    }

    @Test
    void noSymbolIsOfferedInPlaceOfTheLocalNameThatTheTaskSpells() {
        app.repo.write("shop/tax.py", TAX.replace("x)", "net_sum)").replace("x /", "net_sum /"));
        app.agents.fill("kind", "rename");

        app.run("Rename net_sum to net");

        assertThat(app.ollama.chats())
                .filteredOn(chat -> chat.asksFor("steps"))
                .isNotEmpty()
                .allMatch(
                        plan -> ScriptedAgents.offered(plan, "rename", "symbol").isEmpty());
    }

    @Test
    void aMethodOfTheObjectThatAFactoryReturnsCanBeRenamed() {
        app.repo
                .write("store.js", "export function createStore() {\n  return { getAll() { return []; } };\n}\n")
                .write("notes.js", "export const notes = (store) => store.getAll();\n");
        app.agents.fill("kind", "rename").plan("rename | #getAll | list");

        scene.applied("Rename getAll to list");

        assertThat(app.repo.read("store.js")).contains("{ list() {");
        assertThat(app.repo.read("notes.js")).contains("store.list()");
    }

    @ParameterizedTest
    @CsvSource({"move", "rename"})
    void aFunctionIsMovedWithoutItsFileAndWithoutAMadeUpRename(String takenFor) {
        app.repo.write("shop/tax.py", TAX + "\n\ndef spare():\n    return 1\n");
        app.agents.fill("kind", takenFor).plan("move | #calc_tax | shop/vat.py", "rename | #calc_tax | levy");

        Run run = app.run("Move calc_tax to shop/vat.py");

        assertThat(Scene.done(run)).containsExactly("move calc_tax in shop/tax.py to shop/vat.py");
        assertThat(app.ollama.chats())
                .filteredOn(chat -> chat.asksFor("steps"))
                .singleElement()
                .satisfies(plan -> assertThat(ScriptedAgents.offered(plan, "move", "file"))
                        .doesNotContain("shop/tax.py", "shop/vat.py"));
    }

    @Test
    void aMethodThatReturnsAnObjectStillBelongsToItsClass() {
        String cart = "export class Cart {\n  netSum() {}\n  api() { return { pay: () => this.netSum() }; }\n}\n";
        app.repo.write("cart.js", cart);
        app.agents.fill("kind", "rename").plan("rename | #netSum | net");

        scene.applied("Rename netSum to net");

        assertThat(app.repo.read("cart.js")).isEqualTo(cart.replace("netSum", "net"));
    }

    private Chat firstPlanRequest() {
        return app.ollama.chats().stream()
                .filter(chat -> chat.asksFor("steps"))
                .findFirst()
                .orElseThrow();
    }
}
