package dev.precedent.engine.implement;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Runs;
import dev.precedent.engine.shape.RunShape;
import dev.precedent.model.RunId;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunStatus;
import dev.precedent.testing.ScriptedAgents;
import dev.precedent.testing.ScriptedOllama;
import dev.precedent.testing.ScriptedOllama.Chat;
import dev.precedent.testing.ScriptedReply;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestRepo;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlannedImplementerTest {
    private static final String TAX = "def calc_tax(x):\n    return x / 5\n";
    private static final String CART = "from shop.tax import calc_tax\n\n\ndef total(x):\n    return x + calc_tax(x)\n";
    private static final String UNTAXED = "def total(x):\n    return x\n";
    private static final String BIG = TAX
            + IntStream.range(0, 150)
                    .mapToObj("\n\ndef price_%d(x):\n    return calc_tax(x) + 1\n"::formatted)
                    .collect(joining());

    @AutoClose
    private final Scene scene;

    private final TestApp app;

    PlannedImplementerTest(@TempDir Path scratch) {
        scene = new Scene(scratch);
        app = scene.app;
        app.ollama.uninstallAll().install(ScriptedOllama.Model.chat(ScriptedOllama.SMALL_MODEL, 1_000_000_000));
        app.repo.write("shop/tax.py", TAX).write("shop/cart.py", CART).commit("Add the cart");
    }

    @Test
    void codeRenamesEveryUseInEveryFileWithNoEditByTheModel() {
        app.repo.write("shop/tax.py", BIG);
        IntStream.range(0, 6).forEach(i -> app.repo.write("shop/user%d.py".formatted(i), CART));
        app.agents.plan("rename | #calc_tax | compute_tax");

        Run run = scene.applied("Rename `calc_tax` to `compute_tax` everywhere");

        assertThat(run.summary().status()).isEqualTo(RunStatus.VERIFIED);
        assertThat(run.summary().changedFiles()).hasSize(8);
        assertThat(app.repo.read("shop/tax.py")).isEqualTo(BIG.replace("calc_tax", "compute_tax"));
        assertThat(app.repo.read("shop/user5.py")).isEqualTo(CART.replace("calc_tax", "compute_tax"));
        assertThat(app.editRequests()).isEmpty();
        assertThat(run.trace().warnings()).isEmpty();
    }

    @Test
    void aRenameByHandThatLeavesCallsBehindIsNotVerified() {
        Run run = renamedByHand("def calc_tax", "def compute_tax");

        assertThat(run.summary().status()).isEqualTo(RunStatus.REJECTED);
        assertThat(run.summary().message()).contains("`calc_tax` is gone, but is still used on");
    }

    @Test
    void aRenameByHandGoesOnToEveryPartThatHasACall() {
        Run run = renamedByHand("calc_tax", "compute_tax");

        assertThat(run.summary().status()).isEqualTo(RunStatus.VERIFIED);
        assertThat(app.repo.read("big.py")).isEqualTo(BIG.replace("calc_tax", "compute_tax"));
    }

    private Run renamedByHand(String old, String replacement) {
        app.repo.write("big.py", BIG);
        app.agents.fill("task", "remove");
        app.ollama.answer(
                chat -> ScriptedAgents.isEdit(chat) ? rewriting(chat, old, replacement) : app.agents.apply(chat));
        return scene.applied("Rename `calc_tax` to `compute_tax` everywhere in big.py");
    }

    @Test
    void aMoveCorrectsTheImportsAndALaterEditFollowsTheFile() {
        app.agents
                .fill("kind", "move")
                .plan("move | shop/tax.py | shop/money/vat.py", "edit | shop/tax.py | A quarter")
                .edit(TAX.replace("5", "4"));

        Run run = scene.applied("Move the tax module and make it a quarter");

        assertThat(run.summary().changedFiles()).contains("shop/tax.py", "shop/money/vat.py", "shop/cart.py");
        assertThat(app.repo.exists("shop/tax.py")).isFalse();
        assertThat(app.repo.read("shop/money/vat.py")).isEqualTo(TAX.replace("5", "4"));
        assertThat(app.repo.read("shop/cart.py")).contains("from shop.money.vat import calc_tax");
    }

    @Test
    void aFileThatStillUsesWhatWasDeletedGetsAnEditOfItsOwn() {
        app.agents.plan("delete | shop/tax.py").edit(UNTAXED);

        Run run = scene.applied("Lösche tax.py");

        assertThat(run.summary().status()).isEqualTo(RunStatus.VERIFIED);
        assertThat(Scene.done(run)).containsExactly("delete shop/tax.py", "edit shop/cart.py");
        assertThat(app.editRequests().getFirst().lastMessage())
                .contains("- delete shop/tax.py", "no longer exists", "return x + calc_tax(x)");
        assertThat(app.repo.read("shop/cart.py")).isEqualTo(UNTAXED);
    }

    @Test
    void inALongFileCodeKnowsWhichPartsStillUseWhatWasDeleted() {
        String filler = BIG.substring(TAX.length()).replace("calc_tax", "abs");
        app.repo.write("shop/cart.py", CART.replace("\n\n\n", "\n" + filler + "\n\n"));
        app.agents.plan("delete | shop/tax.py");
        app.ollama.answer(chat -> !ScriptedAgents.isEdit(chat)
                ? app.agents.apply(chat)
                : chat.lastMessage().contains("def total")
                        ? rewriting(chat, " + calc_tax(x)", "")
                        : rewriting(chat, "from shop.tax import calc_tax", "import math"));

        Run run = scene.applied("Delete tax.py");

        assertThat(run.summary().status()).isEqualTo(RunStatus.VERIFIED);
        assertThat(app.repo.read("shop/cart.py")).isEqualTo("import math\n" + filler + "\n\n" + UNTAXED);
        assertThat(app.editRequests())
                .satisfiesExactly(
                        use -> assertThat(use.lastMessage()).doesNotContain("import calc_tax"),
                        top -> assertThat(top.lastMessage()).doesNotContain("calc_tax(x)"));
        assertThat(app.ollama.chats()).noneMatch(chat -> chat.asksFor("parts"));
    }

    @Test
    void workLeftHalfDoneCountsAgainstNoDecision() {
        app.agents.plan("delete | shop/tax.py");

        Run run = app.run("Delete tax.py");

        assertThat(run.summary().message()).contains("Left to do", "still used");
        assertThat(app.session().decisions().list(Decisions.Filter.ALL, 0, 20))
                .isNotEmpty()
                .allMatch(decision -> decision.evidence().failures() == 0);
    }

    @Test
    void aFailedCheckCanChangeThePlan() {
        app.repo.write("old.txt", "old\n").write("precedent.yaml", "checks: ['test -f shop/cart.py']\n");
        app.trust();
        app.agents.plan("delete | shop/cart.py").plan("revert | shop/cart.py", "delete | old.txt");

        Run run = app.run("Delete cart.py or old.txt, whichever is not needed");

        assertThat(run.summary().status()).isEqualTo(RunStatus.VERIFIED);
        assertThat(run.summary().changedFiles()).containsExactly("old.txt");
    }

    @Test
    void aStepThatCannotBeDoneIsNamedAndTheRunIsNotVerified() {
        app.agents.plan("edit | shop/tax.py", "edit | shop/cart.py").edit(TAX.replace("5", "4"));

        Run run = app.run("Make tax a quarter, and round the total");

        assertThat(run.summary().status()).isEqualTo(RunStatus.REJECTED);
        assertThat(run.summary().message())
                .contains("Left to do: edit shop/cart.py", "no code block", "The check passes");
        assertThat(RunShape.of(run).left()).singleElement().asString().startsWith("edit shop/cart.py");
    }

    @Test
    void aRefusedEditIsStillLeftWhenARenameTouchesItsFile() {
        app.agents.plan("edit | shop/cart.py", "rename | #calc_tax | vat");

        assertThat(app.run("Round the total, and rename calc_tax to vat")
                        .summary()
                        .message())
                .contains("Left to do: edit shop/cart.py");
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

        Chat plan = app.ollama.chats().stream()
                .filter(chat -> chat.asksFor("steps"))
                .findFirst()
                .orElseThrow();
        assertThat(ScriptedAgents.offered(plan, "delete", "file")).containsExactly("shop/cart.py");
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
    void aSmallModelsLossNeedsMoreThanItsWord() {
        String both = TAX + "\n\ndef spare():\n    return 1\n";
        app.repo.write("shop/tax.py", both);
        app.agents.fill("task", "other").edit(TAX, both.replace("5", "4"));
        assertThat(Scene.refusals(app.run("Make it a quarter in tax.py")))
                .singleElement()
                .asString()
                .contains("`spare`");

        app.agents.fill("task", "remove").edit(TAX);
        assertThat(app.run("Entferne spare aus tax.py").trace().warnings())
                .containsExactly("shop/tax.py loses `spare`.");
    }

    @Test
    void mostOfOnePartOfALongFileCannotVanishUnasked() {
        app.repo.write(
                "app.toml",
                IntStream.range(0, 400).mapToObj("key_%d = 1\n"::formatted).collect(joining()));
        app.agents.fill("task", "other").edit("key_7 = 2", "key_7 = 2", "key_7 = 2");

        Run run = app.run("Set key_7 to 2 in app.toml");

        assertThat(run.summary().status()).isEqualTo(RunStatus.ERROR);
        assertThat(Scene.refusals(run))
                .hasSize(3)
                .allMatch(reason -> reason.matches(".*left out \\d+ of \\d+ lines.*"));
    }

    @Test
    void aFollowUpKeepsTheWarningsOfTheChangeBeforeItAndCanTakeItBack() {
        app.agents
                .plan("delete | #total")
                .plan("edit | shop/tax.py")
                .plan("revert | shop/cart.py")
                .edit(TAX.replace("5", "4"));
        Runs runs = app.session().runs();
        RunId first = app.run("Delete total from cart.py").summary().runId();

        Run more = runs.await(
                runs.followUp(first, "A quarter in tax.py", List.of(), "cli").runId(), TestApp.PATIENCE);
        Run back =
                runs.await(runs.followUp(first, "Put it back", List.of(), "cli").runId(), TestApp.PATIENCE);

        assertThat(more.trace().warnings()).containsExactly("shop/cart.py loses `total`.");
        assertThat(back.summary().message()).contains("takes the earlier change back");
    }

    @Test
    void aSmallModelMustTakeATaskForAQuestionTwice() {
        app.agents.fill("kind", "explain").edit(TAX.replace("5", "4"));
        assertThat(app.run("What does tax.py take?").summary().status()).isEqualTo(RunStatus.ANSWERED);

        app.ollama.answer(chat -> chat.asksFor("kind") && choices(chat).size() == 2
                ? ScriptedReply.text("{\"kind\":\"change\"}")
                : app.agents.apply(chat));
        assertThat(app.run("tax.py should take a quarter").summary().status()).isEqualTo(RunStatus.VERIFIED);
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
    void aTaskThatNeedsNoChangeIsAnswered() {
        app.agents.plan("nothing | Tax is a fifth already.").edit(TAX, TAX);

        assertThat(app.run("Make tax a fifth").trace().answer()).contains("Tax is a fifth already.");
        assertThat(app.run("Make tax a fifth in tax.py").summary().status()).isEqualTo(RunStatus.ANSWERED);
        assertThat(app.editRequests()).hasSize(2);
    }

    @Test
    void aLongFileIsRewrittenOnlyInThePartThatIsPicked() {
        app.repo.write("big.py", BIG);
        app.ollama.answer(chat -> ScriptedAgents.isEdit(chat)
                ? rewriting(chat, "price_117(x)", "price_117(x, y)")
                : app.agents.apply(chat));

        scene.applied("Give price_117 in big.py a second parameter");

        assertThat(app.repo.read("big.py")).isEqualTo(BIG.replace("price_117(x)", "price_117(x, y)"));
        assertThat(app.editRequests())
                .singleElement()
                .matches(chat -> !chat.text().contains("price_10("));
    }

    @Test
    void everyPartOfAVeryLongFileCanBeReached() {
        String file =
                IntStream.range(0, 4_000).mapToObj("key_%d = 1\n"::formatted).collect(joining());
        app.repo.write("app.toml", file);
        app.ollama.answer(chat -> {
            if (chat.asksFor("parts")) {
                app.agents.fill("parts", choices(chat).getLast());
            }
            return ScriptedAgents.isEdit(chat)
                    ? rewriting(chat, "key_3999 = 1", "key_3999 = 2")
                    : app.agents.apply(chat);
        });

        scene.applied("Double the last value in app.toml");

        assertThat(app.ollama.chats()).filteredOn(chat -> chat.asksFor("parts")).hasSizeGreaterThan(1);
        assertThat(app.repo.read("app.toml")).isEqualTo(file.replace("key_3999 = 1", "key_3999 = 2"));
    }

    @ParameterizedTest
    @CsvSource({"true, VERIFIED", "false, ERROR"})
    void aFunctionMayMoveToALowerPartButNotBeCopiedThere(boolean moves, RunStatus status) {
        app.repo.write("big.py", BIG);
        String last = "def price_149(x):";
        app.ollama.answer(chat -> {
            if (chat.asksFor("parts")) {
                List<String> parts = choices(chat).stream()
                        .sorted(Comparator.comparingInt(label -> Integer.parseInt(label.split("-", -1)[0])))
                        .toList();
                app.agents.fill("parts", parts.getFirst(), parts.getLast());
            }
            return !ScriptedAgents.isEdit(chat)
                    ? app.agents.apply(chat)
                    : chat.lastMessage().contains(last)
                            ? rewriting(chat, last, TAX + "\n\n" + last)
                            : rewriting(chat, TAX + "\n\n", moves ? "" : TAX + "\n\n");
        });

        assertThat(app.run("Put calc_tax near the end of big.py").summary().status())
                .isEqualTo(status);
    }

    private static List<String> choices(Chat question) {
        return question.format()
                .findPath("enum")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    private static ScriptedReply rewriting(Chat edit, String old, String replacement) {
        return ScriptedReply.text(
                edit.lastMessage().replaceAll("(?s).*?(```\\w.*\n```).*", "$1").replace(old, replacement));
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

        Chat plan = app.ollama.chats().stream()
                .filter(chat -> chat.asksFor("steps"))
                .findFirst()
                .orElseThrow();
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

    @Test
    void aRunResumesAtTheStepThatItWasAtHoweverOftenItDies() {
        app.agents.plan("move | shop/tax.py | shop/vat.py", "create | a.txt", "create | b.txt");
        app.agents
                .edit(ScriptedReply.diesAfter("```"))
                .edit("a")
                .edit(ScriptedReply.diesAfter("```"))
                .edit("b");

        Run run = scene.resumed(scene.resumed(app.run("Move tax.py, and add two files")));

        assertThat(run.summary().status()).isEqualTo(RunStatus.VERIFIED);
        assertThat(Scene.done(run)).containsExactly("move shop/tax.py to shop/vat.py", "create a.txt", "create b.txt");
        assertThat(run.summary().changedFiles())
                .containsExactlyInAnyOrder("shop/tax.py", "shop/vat.py", "shop/cart.py", "a.txt", "b.txt");
    }

    @Test
    void aSmallModelsFollowUpKeepsToTheFilesInHand() {
        IntStream.range(0, 40).forEach(i -> app.repo.write("lib/part%d.py".formatted(i), "more = 1\n"));
        app.agents.edit(TAX.replace("5", "4"), TAX.replace("5", "3"));
        Runs runs = app.session().runs();
        RunId first = app.run("Make it a quarter in tax.py").summary().runId();

        runs.await(runs.followUp(first, "Even more", List.of(), "cli").runId(), TestApp.PATIENCE);

        Chat plan = app.ollama.chats().stream()
                .filter(chat -> chat.asksFor("steps"))
                .toList()
                .getLast();
        assertThat(ScriptedAgents.offered(plan, "edit", "file")).containsExactly("shop/tax.py");
        assertThat(ScriptedAgents.offered(plan, "search", "text")).isEmpty();
    }

    @Test
    void aFollowUpIsToldOfTheTaskBeforeItAndStartsFromItsFiles() {
        app.agents.edit(TAX.replace("5", "4"), TAX.replace("5", "3"));
        Runs runs = app.session().runs();
        RunId first = app.run("Make it a quarter in tax.py").summary().runId();

        Run second =
                runs.await(runs.followUp(first, "Even more", List.of(), "cli").runId(), TestApp.PATIENCE);

        assertThat(app.ollama.chats())
                .filteredOn(chat -> chat.asksFor("steps"))
                .last()
                .matches(plan -> plan.lastMessage().matches("(?s).*Make it a quarter.*Task: Even more.*"));
        assertThat(app.editRequests().getLast().lastMessage())
                .containsSubsequence("x / 4", "Task: Even more")
                .doesNotContain("quarter");
        assertThat(second.trace().diff()).contains("-    return x / 5", "+    return x / 3");
    }
}
