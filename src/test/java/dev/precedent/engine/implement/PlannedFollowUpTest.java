package dev.precedent.engine.implement;

import static dev.precedent.engine.implement.Shop.CART;
import static dev.precedent.engine.implement.Shop.TAX;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.engine.api.Runs;
import dev.precedent.model.RunId;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunStatus;
import dev.precedent.testing.ScriptedAgents;
import dev.precedent.testing.ScriptedOllama.Chat;
import dev.precedent.testing.ScriptedReply;
import dev.precedent.testing.TestApp;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlannedFollowUpTest {
    @AutoClose
    private final Scene scene;

    private final TestApp app;

    PlannedFollowUpTest(@TempDir Path scratch) {
        scene = Shop.withSmallModel(scratch);
        app = scene.app;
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

    @Test
    void aFollowUpResumesOnTopOfTheChangeBeforeIt() {
        app.agents
                .edit(TAX.replace("5", "4"))
                .edit(ScriptedReply.diesAfter("```"))
                .edit(CART.replace("x + ", "x - "));
        Runs runs = app.session().runs();
        RunId first = app.run("Make it a quarter in tax.py").summary().runId();
        Run died = runs.await(
                runs.followUp(first, "Subtract it in cart.py", List.of(), "cli").runId(), TestApp.PATIENCE);

        assertThat(died.summary().status()).isEqualTo(RunStatus.ERROR);
        assertThat(scene.resumed(died).trace().diff()).contains("+    return x / 4", "+    return x - calc_tax(x)");
    }
}
