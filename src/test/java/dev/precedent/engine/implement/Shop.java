package dev.precedent.engine.implement;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.testing.ScriptedOllama;
import dev.precedent.testing.ScriptedOllama.Chat;
import dev.precedent.testing.ScriptedReply;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/// A shop of two Python modules, and what a scripted small model does with them.
final class Shop {
    static final String TAX = "def calc_tax(x):\n    return x / 5\n";
    static final String CART = "from shop.tax import calc_tax\n\n\ndef total(x):\n    return x + calc_tax(x)\n";
    static final String UNTAXED = "def total(x):\n    return x\n";
    static final String BIG = TAX
            + IntStream.range(0, 150)
                    .mapToObj("\n\ndef price_%d(x):\n    return calc_tax(x) + 1\n"::formatted)
                    .collect(joining());

    private Shop() {}

    static Scene withSmallModel(Path scratch) {
        var scene = new Scene(scratch);
        scene.app.ollama.uninstallAll().install(ScriptedOllama.Model.chat(ScriptedOllama.SMALL_MODEL, 1_000_000_000));
        scene.app.repo.write("shop/tax.py", TAX).write("shop/cart.py", CART).commit("Add the cart");
        return scene;
    }

    static List<String> choices(Chat question) {
        return question.format()
                .findPath("enum")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    static ScriptedReply rewriting(Chat edit, String old, String replacement) {
        return ScriptedReply.text(
                edit.lastMessage().replaceAll("(?s).*?(```\\w.*\n```).*", "$1").replace(old, replacement));
    }
}
