package dev.precedent.engine.implement;

import static dev.precedent.engine.implement.Shop.BIG;
import static dev.precedent.engine.implement.Shop.CART;
import static dev.precedent.engine.implement.Shop.TAX;
import static dev.precedent.engine.implement.Shop.UNTAXED;
import static dev.precedent.engine.implement.Shop.choices;
import static dev.precedent.engine.implement.Shop.rewriting;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.shape.RunShape;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunStatus;
import dev.precedent.testing.ScriptedAgents;
import dev.precedent.testing.ScriptedReply;
import dev.precedent.testing.TestApp;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlannedImplementerTest {
    @AutoClose
    private final Scene scene;

    private final TestApp app;

    PlannedImplementerTest(@TempDir Path scratch) {
        scene = Shop.withSmallModel(scratch);
        app = scene.app;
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
    void aSmallModelMustTakeATaskForAQuestionTwice() {
        app.agents.fill("kind", "explain").edit(TAX.replace("5", "4"));
        assertThat(app.run("What does tax.py take?").summary().status()).isEqualTo(RunStatus.ANSWERED);

        app.ollama.answer(chat -> chat.asksFor("kind") && choices(chat).size() == 2
                ? ScriptedReply.text("{\"kind\":\"change\"}")
                : app.agents.apply(chat));
        assertThat(app.run("tax.py should take a quarter").summary().status()).isEqualTo(RunStatus.VERIFIED);
    }

    @Test
    void aTaskThatNeedsNoChangeIsAnswered() {
        app.agents.plan("nothing | Tax is a fifth already.").edit(TAX, TAX);

        assertThat(app.run("Make tax a fifth").trace().answer()).contains("Tax is a fifth already.");
        assertThat(app.run("Make tax a fifth in tax.py").summary().status()).isEqualTo(RunStatus.ANSWERED);
        assertThat(app.editRequests()).hasSize(2);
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
    void mendingAFileDoesNotMakeUpForItsRefusedEdit() {
        IntStream.range(0, ModelCalls.TRIES).forEach(_ -> app.agents.edit(ScriptedReply.text("No.")));
        app.agents.plan("delete | shop/tax.py", "edit | shop/cart.py | Round").edit(UNTAXED);

        Run run = app.run("Delete tax.py and round the total");

        assertThat(Scene.done(run)).containsExactly("delete shop/tax.py", "edit shop/cart.py");
        assertThat(run.summary().message()).contains("Left to do: edit shop/cart.py");
    }

    @Test
    void mentioningAFunctionDoesNotLetASmallModelDropIt() {
        String alone = "def duty(x):\n    return x / 9\n";
        app.agents.fill("task", "other").edit(alone, alone, TAX + "\n\n" + alone);

        scene.applied("Add duty next to calc_tax in tax.py");

        assertThat(app.repo.read("shop/tax.py")).isEqualTo(TAX + "\n\n" + alone);
        assertThat(app.editRequests().get(2).lastMessage()).contains("it left out `calc_tax`");
    }

    @Test
    void codeTakesOutTheUsesThatAreToGoHoweverManyFilesHaveThem() {
        app.repo.write("shop/log.py", "def say(x):\n    print(x)\n");
        String user = "from shop.log import say\n\n\ndef sell(x):\n    say(x)\n    return x\n";
        IntStream.range(0, 14).forEach(i -> app.repo.write("shop/user%d.py".formatted(i), user));
        app.agents.fill("kind", "delete").fill("uses", "drop").plan("delete | shop/log.py");

        Run run = scene.applied("Delete log.py with its calls");

        assertThat(run.summary().status()).isEqualTo(RunStatus.VERIFIED);
        assertThat(app.repo.read("shop/user13.py")).isEqualTo("def sell(x):\n    return x\n");
        assertThat(app.editRequests()).isEmpty();
    }

    @Test
    void usesThatAreToBeReplacedGoToTheModel() {
        app.repo
                .write("shop/log.py", "def say(x):\n    print(x)\n")
                .write("shop/user.py", "from shop.log import say\nsay(1)\n");
        app.agents
                .fill("kind", "delete")
                .fill("uses", "replace")
                .plan("delete | shop/log.py")
                .edit("print(1)");

        scene.applied("Delete log.py and print instead");

        assertThat(app.repo.read("shop/user.py")).isEqualTo("print(1)\n");
    }

    @Test
    void aSmallModelMayNotEmptyAFunctionThatTheTaskDoesNotName() {
        String abridged = "def total(x):\n    # ...\n    pass\n";
        app.agents.fill("task", "remove").plan("delete | shop/tax.py").edit(abridged, abridged, UNTAXED, UNTAXED);

        scene.applied("Delete tax.py");

        assertThat(app.repo.read("shop/cart.py")).isEqualTo(UNTAXED);
    }

    @Test
    void newCodeThatNothingMentionsGetsAWarning() {
        app.agents.plan("create | shop/duty.py").edit("def levy(x):\n    return x / 9");

        assertThat(app.run("Charge a levy").trace().warnings())
                .singleElement()
                .asString()
                .startsWith("No other file mentions the new shop/duty.py");
    }

    @Test
    void aFurtherFileThatComesBackUnchangedIsLeftWithAWarning() {
        app.agents.plan("edit | shop/tax.py", "edit | shop/cart.py").edit(TAX.replace("5", "4"), CART);

        Run run = app.run("Make tax a quarter");

        assertThat(app.editRequests()).hasSize(2);
        assertThat(run.trace().warnings()).singleElement().asString().startsWith("The plan was to edit shop/cart.py");
    }
}
