package dev.precedent.engine.implement;

import static dev.precedent.engine.implement.Shop.BIG;
import static dev.precedent.engine.implement.Shop.CART;
import static dev.precedent.engine.implement.Shop.TAX;
import static dev.precedent.engine.implement.Shop.UNTAXED;
import static dev.precedent.engine.implement.Shop.choices;
import static dev.precedent.engine.implement.Shop.rewriting;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunStatus;
import dev.precedent.testing.ScriptedAgents;
import dev.precedent.testing.TestApp;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LongFileEditTest {
    @AutoClose
    private final Scene scene;

    private final TestApp app;

    LongFileEditTest(@TempDir Path scratch) {
        scene = Shop.withSmallModel(scratch);
        app = scene.app;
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
}
